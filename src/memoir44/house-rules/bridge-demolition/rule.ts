import table from '../../../../data/memoir44/house-rules/bridge-demolition.json';
import type { Hex } from '../../../core/hex.js';
import type {
  DemolitionAction,
  DemolitionSeams,
} from '../../expansions/special/blowing-bridges/rule.js';
import { blowBridge, bridgesToBlow, hasBridge } from '../../expansions/special/bridges.js';
import {
  saboteurs,
  type SabotageSeams,
  type SaboteursTerms,
} from '../../expansions/special/saboteurs/rule.js';
import { otherCar } from '../../expansions/units/trains/cars.js';
import { refusal, type Refusal } from '../../refusals.js';
import { actorWith, schedule, type Field } from '../../rules/field.js';
import { defineHandler } from '../../rules/handler.js';
import { makeRule } from '../../rules/rule.js';
import { bridgesOf } from '../../scenario/pieces.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Side } from '../../side.js';
import { NOBODY, unitAt, type Unit } from '../../state.js';
import { enterHex } from '../../turn/movement.js';
import { isHex, NO_SUCH_HEX } from '../../turn/moves.js';
import { spelt } from '../shared/amounts.js';

export type BridgeDemolitionAction = {
  /** The saboteur steps off a bridge that is about to fall. */
  type: 'leave-bridge';
  /** An empty, adjacent hex. */
  to: Hex;
};

/** A bridge that has its stars, and falls once the saboteur is off it. */
interface Fuse {
  readonly type: 'leave-bridge';
  readonly side: Side;
  readonly hex: Hex;
  readonly medals: number;
}

const id = 'bridge-demolition';

const ownRefusal = (code: BridgeDemolitionTerms['refusal'], reason: string): Refusal =>
  Object.freeze({ code, reason, rule: id });

const BY_CARD: string = 'blow-bridge' satisfies DemolitionAction['type'];

const BY_SABOTAGE = ownRefusal('sabotage-only', 'A bridge is blown by sabotage, not with a card');
const NO_WAY_OFF = ownRefusal('no-way-off', 'The saboteur could not step off the bridge');
const NOT_ADJACENT = refusal('not-adjacent', 'The saboteur steps to a hex next to the bridge');
const BARRED = refusal<BridgeDemolitionTerms>(
  'step-barred',
  'The saboteur needs a free hex that it may enter',
);

/** Whether a plain order would let a unit leave its hex empty. A train's other car would follow. */
function isFreeToGo(field: Field, unit: Unit): boolean {
  const order = field.rules.makeOrder(field, unit, null);
  if (!order.mayMove || otherCar(field, unit)) return false;
  return field.rules.moveAllowance(actorWith(field, unit, order)) > 0;
}

/** The hexes to which the unit on a bridge may step. */
function waysOff(field: Field, bridge: Hex): Hex[] {
  const { state, board, rules } = field;
  const unit = unitAt(state, bridge);
  if (!unit || !isFreeToGo(field, unit)) return [];
  const saboteur = actorWith(field, unit, null);
  return board.neighbours[bridge]!.filter(
    (to) =>
      state.occupants[to] === NOBODY &&
      rules.entry(saboteur, bridge, to) !== 'no' &&
      rules.mayStop(saboteur, to),
  );
}

function explode(field: Field, fuse: Fuse): void {
  if (!field.state.outcome && hasBridge(field, fuse.hex)) blowBridge(field, fuse, id);
}

const leaveHandler = defineHandler<Fuse, BridgeDemolitionTerms>({
  type: 'leave-bridge',
  fields: (is) => ({ side: is.side, hex: is.hex, medals: is.count }),
  options(field, { hex }, out) {
    for (const to of waysOff(field, hex)) out.push({ type: 'leave-bridge', to });
  },
  perform(field, fuse, action) {
    if (action.type !== 'leave-bridge') return;
    enterHex(actorWith(field, unitAt(field.state, fuse.hex)!, null), action.to, 'move', id);
    explode(field, fuse);
  },
  run: explode,
  refuse(field, { hex }, action) {
    if (action.type !== 'leave-bridge') return null;
    if (!isHex(field, action.to)) return NO_SUCH_HEX;
    if (!field.board.neighbours[hex]!.includes(action.to)) return NOT_ADJACENT;
    return waysOff(field, hex).includes(action.to) ? null : BARRED;
  },
});

function hasBridgeToBlow(scenario: Scenario): boolean {
  const { bridgeDemolition: terms, sabotage: sites = [] } = scenario.specialRules ?? {};
  return terms !== undefined || sites.some(({ hex }) => bridgesOf(scenario).includes(hex));
}

export interface BridgeDemolitionTerms {
  id: 'bridge-demolition';
  settings: { stars: number };
  needs: SaboteursTerms;
  action: BridgeDemolitionAction;
  decision: 'leave-bridge';
  refusal: 'no-way-off' | 'sabotage-only' | 'step-barred';
  question: Fuse;
  /** @internal */
  seams: SabotageSeams & DemolitionSeams;
}

/** House rule 17: Blowing up a bridge. */
export const bridgeDemolition = makeRule<BridgeDemolitionTerms>({
  id,
  number: 17,
  title: 'Blowing up a bridge',
  summary: ({ stars }) =>
    `A bridge is blown by sabotage, on ${spelt(stars)} star${stars === 1 ? '' : 's'}, by a unit that stands on it and steps off.`,
  settings: table,
  limits: { stars: [1, 9] },
  matters: hasBridgeToBlow,
  needs: [saboteurs],
  actions: { 'leave-bridge': { to: 'hex' } },
  handlers: [leaveHandler],
  amend: (below, { stars }) => ({
    blowsBridgesByCard: () => false,

    sabotageSites: (field, side) => [
      ...below
        .sabotageSites(field, side)
        .map((site) => (hasBridge(field, site.hex) ? { ...site, stars } : site)),
      ...bridgesToBlow(field, side).map(({ hex, medals }) => ({
        side,
        hex,
        stars,
        medals,
      })),
    ],

    sabotageBan: (field, site, saboteur) =>
      hasBridge(field, site.hex) && waysOff(field, site.hex).length === 0
        ? NO_WAY_OFF
        : below.sabotageBan(field, site, saboteur),

    destroySite(field, site, saboteur) {
      const { side, hex, medals } = site;
      if (hasBridge(field, hex)) schedule<Fuse>(field, { type: 'leave-bridge', side, hex, medals });
      else below.destroySite(field, site, saboteur);
    },

    refuse: (field, action) =>
      action.type === BY_CARD ? BY_SABOTAGE : below.refuse(field, action),
  }),
});
