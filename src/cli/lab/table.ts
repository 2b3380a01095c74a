import type { VariantResult } from '../../lab/figures.js';
import type { RuleUse } from '../../lab/use.js';
import { capitalise, entry } from '../../render/text.js';
import { paragraph } from '../help.js';
import { totalOf, type Report } from './report.js';
import * as words from './words.js';

const { estimateText } = words;

const USE_HEADINGS = ['Games changed', 'Offers taken'];

function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]!.map((_, i) => Math.max(...rows.map((row) => row[i]!.length)));
  return rows.map((row) =>
    row
      .map((cell, i) => cell.padEnd(widths[i]!))
      .join('  ')
      .trimEnd(),
  );
}

function resultLines({ plan, score }: Report, result: VariantResult): string[] {
  const names = words.sideNames(plan);
  return [
    ...columns([
      ['Side', 'Wins', 'Win rate (95% interval)', capitalise(score)],
      ...result.sides.map((side, i) => [
        names[i]!,
        String(side.wins),
        estimateText(side.winRate, words.percent),
        estimateText(side.score, words.plain),
      ]),
    ]),
    `Draws: ${result.draws}`,
    `Turns: ${estimateText(result.turns, words.plain)}`,
  ];
}

function useLines({ uses }: VariantResult): string[] {
  const isIdle = ({ changed, offered }: RuleUse): boolean => changed + offered === 0;
  const rows = uses
    .filter((use) => !isIdle(use))
    .map((use) => [
      use.rule,
      words.changedText(use),
      words.takenText(use),
      use.changed === 0 ? 'not exercised' : '',
    ]);
  return [
    ...(uses.length > 0 ? [''] : []),
    ...(rows.length > 0 ? columns([['House rule', ...USE_HEADINGS, ''], ...rows]) : []),
    ...entry(
      'Not exercised',
      uses.filter(isIdle).map(({ rule }) => rule),
    ),
  ];
}

function effectLines({ plan }: Report, compared: readonly VariantResult[]): string[] {
  return [
    '',
    ...columns([
      [
        'House rule',
        `${words.sideNames(plan)[0]} win`,
        'Change (95% interval)',
        'Verdict',
        'Change in turns',
      ],
      ...compared.map((result) => [
        words.variantName(result),
        result.sides[0]!.winRate ? words.percent(result.sides[0]!.winRate.value) : '-',
        estimateText(result.effect && result.effect.winRate, words.points),
        words.verdictText(plan, result.effect),
        estimateText(result.effect && result.effect.turns, words.signed),
      ]),
    ]),
    '',
    ...columns([
      ['House rule', 'Change in margin', ...USE_HEADINGS],
      ...compared.map((result) => {
        const { margin = null, use } = result.effect ?? {};
        return [
          words.variantName(result),
          estimateText(margin, words.fine),
          ...(use ? [words.changedText(use), words.takenText(use)] : ['-', '-']),
        ];
      }),
    ]),
  ];
}

function figureLines(report: Report, [first, ...compared]: readonly VariantResult[]): string[] {
  if (compared.length === 0) return [...resultLines(report, first!), ...useLines(first!)];
  return [
    `${capitalise(words.baselineName(report.plan))}:`,
    ...resultLines(report, first!),
    ...effectLines(report, compared),
  ];
}

function keyLines({ plan, score, variants }: Report): string[] {
  const compared = variants.length - 1;
  const allowance = compared > 1 ? `, allowing for ${compared} comparisons` : '';
  const [first, second] = words.sideNames(plan);
  return [
    '',
    ...paragraph(
      `Changes are from ${words.baselineName(plan)} on the same seeds, the win rate in percentage points. ` +
        `The margin is ${first} less ${second}, in ${score}. ` +
        `"Noise" means that chance could explain the change in win rate${allowance}. More games show smaller effects. ` +
        '"Not exercised" means that the rule changed no game, so the run says nothing of it. ' +
        'An interval covers chance only, and bots are not people.',
    ),
    ...entry('Cannot come into play here', plan.idleRules),
  ];
}

function troubleLines(report: Report, kind: 'threw' | 'endless'): string[] {
  const unlisted = totalOf(report, kind) - report[kind].length;
  return [
    ...report[kind].flatMap(({ seed, error, repeat }) => [
      kind === 'threw' ? `Seed ${seed} threw ${error}` : `Seed ${seed} was given up as endless.`,
      `  To repeat it: ${repeat}`,
    ]),
    ...(unlisted > 0 ? [`And ${unlisted} more.`] : []),
  ];
}

export function tableLines(report: Report): string[] {
  const { plan, variants } = report;
  const isComparison = words.isComparison(plan);
  const notes = [
    ...words.caveats(report),
    ...words.warningLines(plan),
    ...troubleLines(report, 'threw'),
    ...troubleLines(report, 'endless'),
  ];
  return [
    plan.name,
    words.seedsText(report),
    capitalise(words.botsText(plan)),
    ...(isComparison && !plan.leftOut ? [] : words.settingLines(plan)),
    '',
    ...figureLines(report, variants),
    ...report.byScenario.flatMap((own, i) => [
      '',
      `== ${plan.scenarios![i]!.name} ==`,
      ...figureLines(report, own.variants),
    ]),
    ...(isComparison ? keyLines(report) : []),
    ...(notes.length > 0 ? ['', ...notes] : []),
  ];
}
