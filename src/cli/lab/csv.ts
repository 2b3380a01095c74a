import { printable } from '../../render/text.js';
import { rounded } from './json.js';
import type { Estimate, Report, VariantResult } from './report.js';
import { isComparison } from './words.js';

type Cell = string | number | undefined;
type Column = readonly [name: string, cell: Cell];

function cellText(cell: Cell): string {
  if (typeof cell !== 'string') return cell === undefined ? '' : String(rounded(cell));
  // A spreadsheet runs a cell that starts like a formula, even a quoted one.
  const text = printable(cell).replace(/^(?=\s*[=+\-@])/, "'");
  return /^[\w:-]*$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
}

const estimateColumns = (name: string, estimate?: Estimate | null): Column[] => [
  [name, estimate?.value],
  [`${name}_low`, estimate?.interval?.[0]],
  [`${name}_high`, estimate?.interval?.[1]],
];

const effectColumns = ({ effect }: VariantResult): Column[] => [
  ['pairs', effect?.pairs],
  ...estimateColumns('change', effect?.winRate),
  ['change_joint_low', effect?.jointInterval[0]],
  ['change_joint_high', effect?.jointInterval[1]],
  ['verdict', effect?.verdict],
  ...estimateColumns('turns_change', effect?.turns),
];

const columnsOf = ({ plan, score }: Report, result: VariantResult): Column[] => [
  ['scenario', plan.name],
  ['rules', result.rules],
  ['seed', plan.seed],
  ['planned', plan.games],
  ...(['played', 'finished', 'draws', 'endless', 'threw'] as const).map((name): Column => [
    name,
    result[name],
  ]),
  ...result.sides.flatMap((own, i): Column[] => [
    [`${own.side}_bot`, plan.bots[i]],
    [`${own.side}_wins`, own.wins],
    ...estimateColumns(`${own.side}_win_rate`, own.winRate),
    ...estimateColumns(`${own.side}_${score.replaceAll(' ', '_')}`, own.score),
  ]),
  ...estimateColumns('turns', result.turns),
  ...(isComparison(plan) ? effectColumns(result) : []),
];

/** A heading, then a row for each variant. */
export function csvLines(report: Report): string[] {
  const rows = report.variants.map((result) => columnsOf(report, result));
  return [
    rows[0]!.map(([name]) => name).join(','),
    ...rows.map((row) => row.map(([, cell]) => cellText(cell)).join(',')),
  ];
}
