import { chartLines, type Chart, type ChartRow } from '../../render/chart.js';
import type { Report, VariantResult } from './report.js';
import * as words from './words.js';

type Plot = Omit<Chart, 'title' | 'subtitles'>;

function winRates({ plan, variants }: Report): Plot {
  const names = words.sideNames(plan);
  return {
    rows: variants[0]!.sides.map(({ winRate }, i) => ({
      label: names[i]!,
      note: winRate ? words.percent(winRate.value) : 'no result',
      mark: winRate && { value: winRate.value, interval: winRate.interval!, isStrong: true },
    })),
    axis: { title: 'Win rate', centre: 0.5, reach: 0.5, tick: (x) => `${Math.round(100 * x)}%` },
    notes: [...words.settingLines(plan), 'Bar: 95% interval.'],
  };
}

function effects({ plan, variants }: Report): Plot {
  const [official, ...compared] = variants;
  const [side] = words.sideNames(plan);
  const rowOf = ({ rules, effect }: VariantResult): ChartRow => ({
    label: words.variantName(rules),
    note: `${effect ? `${words.points(effect.winRate.value)}, ` : ''}${words.verdictText(plan, effect)}`,
    mark: effect && {
      value: effect.winRate.value,
      interval: effect.winRate.interval!,
      whisker: effect.jointInterval,
      isStrong: effect.verdict !== 'noise',
    },
  });
  const baseline = words.estimateText(official!.sides[0]!.winRate, words.percent);
  return {
    rows: compared.map(rowOf),
    axis: {
      title: `Change in the win rate of the ${side}, in percentage points`,
      centre: 0,
      tick: (x) => `${x > 0 ? '+' : ''}${Math.round(100 * x)}`,
    },
    notes: [
      `Each rule against the official game, in which the ${side} win ${baseline}.`,
      'Bar: 95% interval. Thin line: the same, allowing for the number of comparisons.',
      'Where the thin line crosses zero, chance could explain the change, and the row is grey.',
    ],
  };
}

export function svgLines(report: Report): string[] {
  const { plan } = report;
  const plot = words.isComparison(plan) ? effects(report) : winRates(report);
  return chartLines({
    ...plot,
    title: plan.name,
    subtitles: [`Play between bots: ${words.botsText(plan)}`, words.seedsText(report)],
    notes: [...plot.notes, ...words.caveats(report)],
  });
}
