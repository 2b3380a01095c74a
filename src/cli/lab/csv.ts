import type { Estimate, VariantResult } from '../../lab/figures.js';
import type { RuleUse } from '../../lab/use.js';
import { printable } from '../../render/text.js';
import { warningText } from '../scenario.js';
import { rounded } from './json.js';
import type { Report } from './report.js';
import type { PlannedScenario } from './plan.js';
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

const useColumns = (prefix: string, use?: RuleUse | null): Column[] =>
  (['games', 'changed', 'offered', 'taken'] as const).map((name) => [
    `${prefix}_${name}`,
    use?.[name],
  ]);

/** Without a comparison, each rule of the run has its own columns. */
const ruleColumns = ({ variants }: Report, { uses }: VariantResult): Column[] =>
  variants[0]!.uses.flatMap(({ rule }) =>
    useColumns(
      rule,
      uses.find((use) => use.rule === rule),
    ),
  );

const effectColumns = ({ effect, leftOut }: VariantResult): Column[] => [
  ['pairs', effect?.pairs],
  ...estimateColumns('change', effect?.winRate),
  ['change_joint_low', effect?.jointInterval[0]],
  ['change_joint_high', effect?.jointInterval[1]],
  ['verdict', effect?.verdict],
  ...estimateColumns('turns_change', effect?.turns),
  ...estimateColumns('margin_change', effect?.margin),
  ['left_out', leftOut],
  ...useColumns('rule', effect?.use),
];

function columnsOf(report: Report, result: VariantResult, scenario?: PlannedScenario): Column[] {
  const { plan, score } = report;
  const covered = scenario ? [scenario] : (plan.scenarios ?? []);
  return [
    ['scenario', (scenario ?? plan).name],
    ['rules', result.rules],
    ['seed', plan.seed],
    ['planned', plan.games * (covered.length || 1)],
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
    ...(isComparison(plan) ? effectColumns(result) : ruleColumns(report, result)),
    ['warnings', covered.flatMap(({ warnings }) => warnings.map(warningText)).join(' ')],
  ];
}

/** A heading, then a row for each variant: over all the scenarios, and then on each of several. */
export function csvLines(report: Report): string[] {
  const rows = [
    ...report.variants.map((result) => columnsOf(report, result)),
    ...report.byScenario.flatMap(({ variants }, i) =>
      variants.map((result) => columnsOf(report, result, report.plan.scenarios![i])),
    ),
  ];
  return [
    rows[0]!.map(([name]) => cellText(name)).join(','),
    ...rows.map((row) => row.map(([, cell]) => cellText(cell)).join(',')),
  ];
}
