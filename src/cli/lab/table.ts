import { capitalise, counted, entry } from '../../render/text.js';
import { paragraph } from '../help.js';
import { descriptionOf } from './plan.js';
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
        'Turns',
        'Verdict',
      ],
      ...compared.map(({ rules, sides, effect }) => [
        words.variantName(rules),
        sides[0]!.winRate ? words.percent(sides[0]!.winRate.value) : '-',
        estimateText(effect && effect.winRate, words.points),
        effect ? words.signed(effect.turns.value) : '-',
        words.verdictText(plan, effect),
      ]),
    ]),
    '',
    ...paragraph(
      'A change is in percentage points, against the official game on the same seeds. ' +
        `"Noise" means that chance could explain it${allowance}. More games show smaller effects.`,
    ),
    ...entry('Cannot come into play here', plan.idleRules),
  ];
}

function troubleLines(report: Report, kind: 'threw' | 'endless'): string[] {
  const unlisted = totalOf(report, kind) - report[kind].length;
  return [
    ...report[kind].flatMap(({ seed, error, repeat }) => [
      kind === 'threw'
        ? `Seed ${seed} threw ${error}`
        : `Seed ${seed} did not end within ${counted(report.plan.maxTurns, 'turn')}.`,
      `  To repeat it: ${repeat}`,
    ]),
    ...(unlisted > 0 ? [`And ${unlisted} more.`] : []),
  ];
}

export function tableLines(report: Report): string[] {
  const { plan, variants } = report;
  const isComparison = words.isComparison(plan);
  const rules = descriptionOf(plan).ownOptions.includes('rules')
    ? entry('House rules', plan.variants[0]!.split(','))
    : [`Set-up: ${plan.setUp}`];
  const notes = [
    ...words.caveats(report),
    ...troubleLines(report, 'threw'),
    ...troubleLines(report, 'endless'),
  ];
  return [
    plan.name,
    words.seedsText(plan),
    capitalise(words.botsText(plan)),
    ...(isComparison ? ['', 'The official game:'] : [...rules, '']),
    ...resultLines(report, variants[0]!),
    ...(isComparison ? effectLines(report) : []),
    ...(notes.length > 0 ? ['', ...notes] : []),
  ];
}
