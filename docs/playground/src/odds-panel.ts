import { element } from './dom.js';
import type { Odds } from './kit.js';
import { language } from './labels.js';

function chanceTable({ heading, odds }: Odds['chances'][number]): HTMLElement {
  const rows = odds.map((chance, losses) =>
    element(
      'tr',
      {},
      element('th', {}, String(losses)),
      element('td', {}, element('meter', { value: chance })),
      element('td', {}, chance.toLocaleString(language(), { style: 'percent' })),
    ),
  );
  const last = odds.findLastIndex((chance) => chance > 0);
  return element('table', {}, element('caption', {}, heading), ...rows.slice(0, last + 1));
}

/** An attack's terms and chances, under its name. */
export const oddsPanel = (title: string, attacks: readonly Odds[]): HTMLElement[] => [
  element('h3', {}, title),
  ...attacks.flatMap(({ reasons, chances }) => [
    ...reasons.flatMap(({ heading, terms }) => [
      element('p', {}, heading),
      element('ul', {}, ...terms.map((term) => element('li', {}, term))),
    ]),
    ...chances.map(chanceTable),
  ]),
];
