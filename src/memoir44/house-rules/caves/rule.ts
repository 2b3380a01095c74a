import { connectedGroups, type Hex } from '../../../core/hex.js';
import type { Landscape } from '../../board/ground.js';
import { openShortcuts } from '../../board/paths.js';
import type { TunnelSeams } from '../../expansions/terrain/cave-tunnels/rule.js';
import { holdsCave, isCave, isCaveKind } from '../../expansions/terrain/caves.js';
import { underLayer } from '../../rules/blame.js';
import { actorOf, emit, orderedBy, type Field } from '../../rules/field.js';
import { perContext } from '../../rules/per-context.js';
import { makeRule, type Rules } from '../../rules/rule.js';
import { usesJapaneseCaves } from '../../scenario/add-ons.js';
import type { Order } from '../../state.js';
import { MOVES } from '../../turn/moves.js';
import { findOrder } from '../../turn/orders.js';

const id = 'caves';
const OTHER_MASSIF = Object.freeze({
  code: 'other-massif',
  reason: 'No tunnel leads to a cave of another massif',
  rule: id,
});

/** Kept by the plateaus, which are worked out anew whenever a height changes. */
const massifsIn = perContext(() => new WeakMap<Landscape['plateau'], readonly number[]>());

function shareMassif(field: Field, a: Hex, b: Hex): boolean {
  const { ground, plateau } = field.land;
  const massifs = massifsIn(field);
  let massif = massifs.get(plateau);
  if (!massif) {
    massif = connectedGroups(field.board, (c, d) => ground[c]!.height > 0 && ground[d]!.height > 0);
    massifs.set(plateau, massif);
  }
  return massif[a] === massif[b];
}

/** The caves that an ordered unit could come out of, but for this rule. */
function cavesCutOff(field: Field, order: Order, below: Rules): Hex[] {
  const unit = field.state.units[order.unit]!;
  if (!order.mayMove || !holdsCave(actorOf(field, unit))) return [];
  const unbound = orderedBy(underLayer(field, { rules: below }), order);
  return openShortcuts(unbound).filter(
    (to) => isCave(field, to) && !shareMassif(field, unit.hex, to),
  );
}

export interface CavesTerms {
  refusal: 'other-massif';
  effect: 'caves-cut-off';
  /** @internal */
  seams: TunnelSeams;
}

/** House rule 14: Caves. */
export const caves = makeRule<CavesTerms>({
  id,
  number: 14,
  title: 'Caves',
  summary: 'Tunnels join only the caves of one connected group of hills and mountains.',
  matters: (scenario) =>
    usesJapaneseCaves(scenario) &&
    scenario.terrain.filter(({ kind }) => isCaveKind(kind)).length > 1,
  amend: (below) => ({
    cavesConnect: (field, from, to) =>
      shareMassif(field, from, to) && below.cavesConnect(field, from, to),

    afterOrders(field) {
      below.afterOrders(field);
      for (const order of field.state.orders) {
        const { unit } = order;
        const value = cavesCutOff(field, order, below).length;
        if (value === 0) continue;
        emit<CavesTerms>(field, {
          type: 'rule-applied',
          rule: id,
          effect: 'caves-cut-off',
          unit,
          value,
        });
      }
    },

    refuse(field, action) {
      const ban = below.refuse(field, action);
      if (ban || action.type !== 'move' || field.state.pending.at(-1)?.type !== MOVES.type)
        return ban;
      const order = findOrder(field, action.unit);
      const isCutOff = !('code' in order) && cavesCutOff(field, order, below).includes(action.to);
      return isCutOff ? OTHER_MASSIF : null;
    },
  }),
});
