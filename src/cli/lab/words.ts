import type { Interval } from '../../bots/statistics.js';
import type { Effect, Estimate, VariantResult } from '../../lab/figures.js';
import type { RuleUse } from '../../lab/use.js';
import { scenarioCount, seedCount } from '../../lab/design.js';
import { counted, entry } from '../../render/text.js';
import { warningText } from '../scenario.js';
import { descriptionOf, isOfVersion1, type Plan } from './plan.js';
import { totalOf, type Report } from './report.js';

export const sideNames = (plan: Plan): string[] => {
  const description = descriptionOf(plan);
  return description.game.sides.map((side) => description.sideName(side));
};

export const isComparison = (plan: Plan): boolean => plan.variants.length > 1;

type Style = (value: number) => string;

export const plain: Style = (value) => value.toFixed(1).replace(/^-(?=0\.0$)/, '');
export const signed: Style = (value) => (Number(plain(value)) > 0 ? '+' : '') + plain(value);
/** A margin seldom moves by a whole medal, so it has two decimals. */
export const fine: Style = (value) => {
  const size = Math.abs(value).toFixed(2);
  return (Number(size) === 0 ? '' : value > 0 ? '+' : '-') + size;
};
export const percent: Style = (value) => `${plain(100 * value)}%`;
export const points: Style = (value) => signed(100 * value);

const rangeText = ([low, high]: Interval, style: Style): string =>
  `(${style(low)} to ${style(high)})`;

export function estimateText(estimate: Estimate | null, style: Style): string {
  if (!estimate) return '-';
  const { value, interval } = estimate;
  return interval ? `${style(value)} ${rangeText(interval, style)}` : style(value);
}

/** A compared variant is one rule, all of them, or all but one. */
export function variantName({ rules, leftOut }: VariantResult): string {
  if (leftOut !== undefined) return `all but ${leftOut}`;
  return rules.includes(',') ? 'all of these' : rules;
}

/** What the other variants are compared with. */
export const baselineName = ({ leftOut }: Plan): string =>
  leftOut ? 'the game with all the rules' : 'the official game';

export const changedText = ({ changed, games }: RuleUse): string => `${changed} of ${games}`;

export const takenText = ({ taken, offered }: RuleUse): string =>
  offered > 0 ? `${taken} of ${offered}` : '-';

/** How much a rule came into play, as a sentence. */
export function useText(name: string, use: RuleUse): string {
  const offers = use.offered > 0 ? `; its actions were taken at ${takenText(use)} offers` : '';
  const verdict = use.changed === 0 ? 'not exercised, ' : '';
  return `${name}: ${verdict}changed play in ${changedText(use)} games${offers}.`;
}

/** What was lost or assumed when the scenarios' files were read. */
export const warningLines = ({ scenarios = [] }: Plan): string[] =>
  scenarios.flatMap(({ source, warnings }) =>
    warnings.map((one) => `${scenarios.length > 1 ? `${source}: ` : ''}${warningText(one)}`),
  );

export function verdictText(plan: Plan, effect: Effect | null): string {
  if (!effect) return 'no pairs';
  const { verdict } = effect;
  if (verdict === 'not-exercised') return 'not exercised';
  if (verdict === 'noise') return 'noise';
  return `${verdict === 'raises' ? 'helps' : 'hurts'} ${sideNames(plan)[0]}`;
}

export const botsText = (plan: Plan): string =>
  sideNames(plan)
    .map((name, i) => `${plan.bots[i]} bot as ${name}`)
    .join(', ');

export function seedsText({ plan, played, planned }: Report): string {
  const { games, seed } = plan;
  const last = seed + seedCount(plan) - 1;
  const seeds = last === seed ? `seed ${seed}` : `seeds ${seed} to ${last}`;
  const where = scenarioCount(plan) > 1 ? ' on each scenario' : '';
  const each = isComparison(plan) ? ' of each variant' : '';
  return `${played < planned ? 'Planned: ' : ''}${counted(games, 'game')}${each}${where}, ${seeds}`;
}

/** How the first variant was played. */
export function settingLines(plan: Plan): string[] {
  const { ownOptions } = descriptionOf(plan);
  const hasRules = ownOptions.includes('rules') || plan.variants[0] !== 'none';
  return [
    ...(hasRules ? entry('House rules', plan.variants[0]!.split(',')) : []),
    ...(ownOptions.includes('set-up') ? [`Set-up: ${plan.setUp}`] : []),
  ];
}

/** What a reader must know before trusting the figures. */
export function caveats(report: Report): string[] {
  const { played, planned } = report;
  const isUnmeasured = isOfVersion1(report.plan) && isComparison(report.plan);
  const [endless, threw] = [totalOf(report, 'endless'), totalOf(report, 'threw')];
  return [
    ...(played < planned ? [`Stopped early: ${played} of ${planned} games were played.`] : []),
    ...(isUnmeasured
      ? [
          'These shards do not tell whether a rule came into play, so "noise" may hide one that did not.',
        ]
      : []),
    ...(endless + threw > 0
      ? [
          `Left out of the figures: ${counted(endless, 'game')} without an end, ${threw} that threw.`,
        ]
      : []),
  ];
}
