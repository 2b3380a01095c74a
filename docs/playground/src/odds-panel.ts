import { element } from './dom.js';
import type { Odds } from './kit.js';
import { label, language } from './labels.js';

function chanceTable({ heading, odds, range }: Odds['chances'][number]): HTMLElement {
  const columns = [odds, ...(range ?? [])];
  const rows = odds.map((chance, losses) =>
    element(
      'tr',
      {},
      element('th', {}, String(losses)),
      element('td', {}, element('meter', { value: chance })),
      ...columns.map((column) =>
        element('td', {}, column[losses]!.toLocaleString(language(), { style: 'percent' })),
      ),
    ),
  );
  const last = odds.findLastIndex((_, losses) => columns.some((column) => column[losses]! > 0));
  const titles = ['', '', label('assumed'), label('worst'), label('best')];
  const head = range ? [element('tr', {}, ...titles.map((title) => element('td', {}, title)))] : [];
  return element('table', {}, element('caption', {}, heading), ...head, ...rows.slice(0, last + 1));
}

/** An attack's terms and chances, under its name. */
export const oddsPanel = (title: string, attacks: readonly Odds[]): HTMLElement[] => [
  element('h3', {}, title),
  ...attacks.flatMap(({ warning, reasons, chances }) => [
    ...(warning ? [element('p', { className: 'warning' }, warning)] : []),
    ...reasons.flatMap(({ heading, terms }) => [
      element('p', {}, heading),
      element('ul', {}, ...terms.map((term) => element('li', {}, term))),
    ]),
    ...chances.map(chanceTable),
  ]),
];
