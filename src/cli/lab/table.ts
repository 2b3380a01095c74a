import { capitalise, entry } from '../../render/text.js';
import { paragraph } from '../help.js';
import { totalOf, type Report, type VariantResult } from './report.js';
import * as words from './words.js';

const { estimateText } = words;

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

function effectLines({ plan, variants }: Report): string[] {
  const compared = variants.slice(1);
  const allowance = compared.length > 1 ? `, allowing for ${compared.length} comparisons` : '';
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
      ...compared.map(({ rules, sides, effect }) => [
        words.variantName(rules),
        sides[0]!.winRate ? words.percent(sides[0]!.winRate.value) : '-',
        estimateText(effect && effect.winRate, words.points),
        words.verdictText(plan, effect),
        estimateText(effect && effect.turns, words.signed),
      ]),
    ]),
    '',
    ...paragraph(
      'Changes are from the official game on the same seeds, the win rate in percentage points. ' +
        `"Noise" means that chance could explain the change in win rate${allowance}. More games show smaller effects.`,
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
    ...troubleLines(report, 'threw'),
    ...troubleLines(report, 'endless'),
  ];
  return [
    plan.name,
    words.seedsText(report),
    capitalise(words.botsText(plan)),
    ...(isComparison ? ['', 'The official game:'] : [...words.settingLines(plan), '']),
    ...resultLines(report, variants[0]!),
    ...(isComparison ? effectLines(report) : []),
    ...(notes.length > 0 ? ['', ...notes] : []),
  ];
}
