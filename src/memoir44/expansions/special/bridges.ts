import numbers from '../../../../data/memoir44/expansions/special-rules.json';
import type { Hex } from '../../../core/hex.js';
import { addTerrain, removeTerrain, replaceTerrain } from '../../board/landscape.js';
import type { TerrainKind } from '../../board/terrain-kinds.js';
import type { RuleId } from '../../events.js';
import { emit, type Field } from '../../rules/field.js';
import type { BridgeDemolition } from '../../scenario/special-rules.js';
import type { Side } from '../../side.js';
import { playerOf, unitAt } from '../../state.js';
import { addMedals } from '../../turn/medals.js';
import { removeFigures } from '../../turn/units.js';
import type { BlowingBridgesTerms } from './blowing-bridges/rule.js';

/** A standing bridge that the scenario lets a side blow. */
export interface Bridge {
  readonly side: Side;
  readonly hex: Hex;
  readonly medals: number;
  readonly terms: BridgeDemolition;
}

/** What lies on a bridge's hex without being carried by the bridge. */
const OUTLASTS_BRIDGE: readonly TerrainKind[] = [
  'smoke',
  'minefield',
  'impassable',
  'blocks-artillery',
];

export const hasBridge = ({ state, tables }: Field, hex: Hex): boolean =>
  state.terrain[hex]!.some(({ kind }) => tables.terrain[kind].spansWater);

/** The bridges that a side may still blow. Of two terms for one bridge, the first hold. */
export function bridgesToBlow(field: Field, side: Side): Bridge[] {
  const bridges = new Map<Hex, Bridge>();
  for (const terms of field.state.scenario.specialRules?.bridgeDemolition ?? []) {
    if (terms.side !== side) continue;
    const medals = terms.medals ?? numbers.demolition.medals;
    for (const hex of terms.hexes?.map(field.plan.hexOf) ?? field.board.row.keys()) {
      if (!bridges.has(hex) && hasBridge(field, hex))
        bridges.set(hex, { side, hex, medals, terms });
    }
  }
  return [...bridges.values()];
}

/** Lays a ground in place of the one that a hex has. What lies on it stays. */
export function replaceGround(field: Field, hex: Hex, kind: TerrainKind, rule: RuleId): void {
  const ground = field.state.terrain[hex]!.find(
    (feature) => !field.tables.terrain[feature.kind].overlay,
  );
  if (ground) replaceTerrain(field, hex, ground.kind, { kind }, rule);
  else addTerrain(field, hex, { kind }, rule);
}

/** Brings a bridge down with all that stands on it, and scores it. */
export function blowBridge(
  field: Field,
  { side, hex, medals }: Omit<Bridge, 'terms'>,
  rule: RuleId,
): void {
  const { state } = field;
  emit<BlowingBridgesTerms>(field, {
    type: 'rule-applied',
    rule,
    effect: 'bridge-blown',
    side,
    hex,
  });
  const kinds = state.terrain[hex]!.map(({ kind }) => kind);
  for (const kind of kinds) {
    if (field.tables.terrain[kind].overlay && !OUTLASTS_BRIDGE.includes(kind))
      removeTerrain(field, hex, kind, rule);
  }
  if (!kinds.some((kind) => field.tables.terrain[kind].water))
    replaceGround(field, hex, 'river', rule);
  // Not judged yet: the bridge and the unit on it score at the same instant.
  playerOf(state, side).won += medals;
  const unit = unitAt(state, hex);
  if (unit) removeFigures(field, unit, unit.figures, { cause: 'demolition', rule });
  addMedals(field, side, 0);
}
