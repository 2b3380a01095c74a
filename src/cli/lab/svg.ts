import type { VariantResult } from '../../lab/figures.js';
import { wrap } from '../../render/text.js';
import { chartLines, type Chart, type ChartRow } from '../../render/chart.js';
import type { Report } from './report.js';
import * as words from './words.js';

/** The characters of a note that fit across the chart. */
const NOTE_WIDTH = 115;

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
    notes: [
      ...words.settingLines(plan),
      'Bar: 95% interval.',
      ...variants[0]!.uses.map((use) => words.useText(use.rule, use)),
    ],
  };
}

function ruleNotes(result: VariantResult, score: string): string[] {
  if (!result.effect) return [];
  const { use, margin } = result.effect;
  const name = words.variantName(result);
  const change = `Margin in ${score}: ${words.estimateText(margin, words.fine)}.`;
  return [`${use ? words.useText(result.leftOut ?? name, use) : `${name}:`} ${change}`];
}

function effects({ plan, variants, score }: Report): Plot {
  const [official, ...compared] = variants;
  const [side] = words.sideNames(plan);
  function rowOf(result: VariantResult): ChartRow {
    const { effect } = result;
    const [label, verdict] = [words.variantName(result), words.verdictText(plan, effect)];
    // A bar would pass for a measurement of the rule.
    if (!effect || effect.verdict === 'not-exercised') return { label, note: verdict, mark: null };
    const { value, interval } = effect.winRate;
    return {
      label,
      note: `${words.points(value)}, ${verdict}`,
      mark: {
        value,
        interval: interval!,
        whisker: effect.jointInterval,
        isStrong: effect.verdict !== 'noise',
      },
    };
  }
  const baseline = words.estimateText(official!.sides[0]!.winRate, words.percent);
  return {
    rows: compared.map(rowOf),
    axis: {
      title: `Change in the win rate of the ${side}, in percentage points`,
      centre: 0,
      tick: (x) => `${x > 0 ? '+' : ''}${Math.round(100 * x)}`,
    },
    notes: [
      `Each row against ${words.baselineName(plan)}, in which the ${side} win ${baseline}.`,
      'Bar: 95% interval. Thin line: the same, allowing for the number of comparisons.',
      'Where the thin line crosses zero, chance could explain the change, and the row is grey.',
      ...compared.flatMap((result) => ruleNotes(result, score)),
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
    notes: [...plot.notes, ...words.caveats(report), ...words.warningLines(plan)].flatMap((note) =>
      wrap(note.split(' '), ' ', NOTE_WIDTH),
    ),
  });
}
