import { sameJson } from '../../../core/commit.js';
import { describeUnknownWord } from '../../../core/parse.js';
import { buildTown } from '../town/build.js';
import { SHEETS } from '../town/bundled.js';
import type { Sheet } from '../town/sheet.js';
import type { BuiltTown } from '../town/town.js';
import { fail } from './faults.js';
import type { Scenario } from './scenario.js';

export const sheetsOf = ({ maps }: Scenario): Sheet[] =>
  maps.map((map, i) => {
    if (typeof map !== 'string') return map;
    const found = Object.entries(SHEETS).find(([name]) => name === map);
    return found?.[1] ?? fail(describeUnknownWord(map, Object.keys(SHEETS)), `maps[${i}]`);
  });

/** Our three sheets make few towns, which are kept for good. Of other towns, only the latest are. */
const BUNDLED = Object.values(SHEETS);
const bundledTowns: Record<string, BuiltTown> = {};
const TOWNS_KEPT = 8;
const recent: { readonly sheets: readonly Sheet[]; readonly town: BuiltTown }[] = [];

/** Sheets are matched by content, so that a loaded game shares its town, and the town's caches. */
export function townOf(scenario: Scenario): BuiltTown {
  const sheets = sheetsOf(scenario);
  const bundled = sheets.map((sheet) => BUNDLED.findIndex((own) => sameJson(own, sheet)));
  if (!bundled.includes(-1)) return (bundledTowns[bundled.join()] ??= buildTown(sheets));
  const index = recent.findIndex((entry) => sameJson(entry.sheets, sheets));
  const entry = index >= 0 ? recent.splice(index, 1)[0]! : { sheets, town: buildTown(sheets) };
  if (recent.unshift(entry) > TOWNS_KEPT) recent.pop();
  return entry.town;
}
