import type { Interval } from '../../bots/statistics.js';
import { counted, entry } from '../../render/text.js';
import { descriptionOf, type Plan } from './plan.js';
import { totalOf, type Effect, type Estimate, type Report } from './report.js';

export const sideNames = (plan: Plan): string[] => {
  const description = descriptionOf(plan);
  return description.game.sides.map((side) => description.sideName(side));
};

export const isComparison = (plan: Plan): boolean => plan.variants.length > 1;

type Style = (value: number) => string;

export const plain: Style = (value) => value.toFixed(1).replace(/^-(?=0\.0$)/, '');
export const signed: Style = (value) => (Number(plain(value)) > 0 ? '+' : '') + plain(value);
export const percent: Style = (value) => `${plain(100 * value)}%`;
export const points: Style = (value) => signed(100 * value);

const rangeText = ([low, high]: Interval, style: Style): string =>
  `(${style(low)} to ${style(high)})`;

export function estimateText(estimate: Estimate | null, style: Style): string {
  if (!estimate) return '-';
  const { value, interval } = estimate;
  return interval ? `${style(value)} ${rangeText(interval, style)}` : style(value);
}

/** A compared variant is one rule, or all of them. */
export const variantName = (rules: string): string =>
  rules.includes(',') ? 'all of these' : rules;

export function verdictText(plan: Plan, effect: Effect | null): string {
  if (!effect) return 'no pairs';
  const { verdict } = effect;
  if (verdict === 'noise') return 'noise';
  return `${verdict === 'raises' ? 'helps' : 'hurts'} ${sideNames(plan)[0]}`;
}

export const botsText = (plan: Plan): string =>
  sideNames(plan)
    .map((name, i) => `${plan.bots[i]} bot as ${name}`)
    .join(', ');

export function seedsText({ plan, played, planned }: Report): string {
  const { games, seed } = plan;
  const seeds = games === 1 ? `seed ${seed}` : `seeds ${seed} to ${seed + games - 1}`;
  const each = isComparison(plan) ? ' of each variant' : '';
  return `${played < planned ? 'Planned: ' : ''}${counted(games, 'game')}${each}, ${seeds}`;
}

/** How the first variant was played. */
export const settingLines = (plan: Plan): string[] =>
  descriptionOf(plan).ownOptions.includes('rules')
    ? entry('House rules', plan.variants[0]!.split(','))
    : [`Set-up: ${plan.setUp}`];

/** What a reader must know before trusting the figures. */
export function caveats(report: Report): string[] {
  const { played, planned } = report;
  const [endless, threw] = [totalOf(report, 'endless'), totalOf(report, 'threw')];
  return [
    ...(played < planned ? [`Stopped early: ${played} of ${planned} games were played.`] : []),
    ...(endless + threw > 0
      ? [
          `Left out of the figures: ${counted(endless, 'game')} without an end, ${threw} that threw.`,
        ]
      : []),
  ];
}
