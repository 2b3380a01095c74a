import numbers from '../../../../../data/memoir44/expansions/special-rules.json';
import type { Hex } from '../../../../core/hex.js';
import { makeHexName, type Section } from '../../../board/board.js';
import { refusal, type Refusal } from '../../../refusals.js';
import { isInSection, roll, type Field } from '../../../rules/field.js';
import { defineMark } from '../../../rules/mark.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import { checkDemolition } from '../../../scenario/terms-checks.js';
import { handSize } from '../../../state.js';
import { hexesHeld } from '../../../turn/medals.js';
import { ORDERS } from '../../../turn/orders.js';
import { blowBridge, bridgesToBlow, type Bridge } from '../bridges.js';

export type DemolitionAction = {
  /** Spends the section card being played on a bridge, in place of all its orders. */
  type: 'blow-bridge';
  /** A bridge in the card's section. */
  hex: Hex;
};

export interface DemolitionSeams {
  /** Whether a section card may be spent on blowing a bridge. */
  blowsBridgesByCard: (field: Field) => boolean;
}

export const demolitionSeams = openSeams<DemolitionSeams>({ blowsBridgesByCard: () => true });

const id = 'blowing-bridges';
const NO_CARD = refusal<BlowingBridgesTerms>(
  'card-not-spare',
  'That takes a section card that has ordered no unit',
);
const NO_BRIDGE = refusal<BlowingBridgesTerms>(
  'no-bridge',
  'There is no bridge there that this side may blow',
);
const WRONG_SECTION = refusal('wrong-section', "That bridge is not in the card's section");
const NO_NEIGHBOUR = refusal<BlowingBridgesTerms>(
  'no-neighbour',
  'A unit of the side must be on or next to the bridge',
);
const LAST_CARD = refusal<BlowingBridgesTerms>('last-card', 'A side cannot give up its last card');

/** The turn whose card is not replaced. */
const cardSpent = defineMark('card-spent-on-bridge', (is) => is.turn);

/** The sections of the card being played, while it may still be spent on a bridge. */
function spareSections(field: Field): readonly Section[] | null {
  const { command, orders } = field.state;
  const unused = command && command.quotas.length > 0 && orders.every(({ quotas }) => quotas === 0);
  return unused && demolitionSeams.of(field).blowsBridgesByCard(field)
    ? field.tables.cards[command.as].sections
    : null;
}

function bridgeBan(field: Field, bridge: Bridge, sections: readonly Section[]): Refusal | null {
  const { side, hex, terms } = bridge;
  if (!sections.some((section) => isInSection(field, hex, section, side))) return WRONG_SECTION;
  if (!field.rules.cardReaches(field, hex)) return WRONG_SECTION;
  if (terms.needsNeighbour && hexesHeld(field, [hex, ...field.board.neighbours[hex]!], side) === 0)
    return NO_NEIGHBOUR;
  return terms.method === 'automatic' && handSize(field.state, side) < 2 ? LAST_CARD : null;
}

const bridgeAt = (field: Field, hex: Hex): Bridge | undefined =>
  bridgesToBlow(field, field.state.active).find((bridge) => bridge.hex === hex);

function attempt(field: Field, bridge: Bridge): void {
  const { state } = field;
  state.command = { ...state.command!, quotas: [] };
  if (bridge.terms.method === 'automatic') {
    cardSpent.set(state, state.turn);
  } else {
    const why = { side: bridge.side, purpose: 'demolition', rule: id } as const;
    if (!roll<BlowingBridgesTerms>(field, numbers.demolition.dice, why).includes('star')) return;
  }
  blowBridge(field, bridge, id);
}

export interface BlowingBridgesTerms {
  action: DemolitionAction;
  refusal: 'card-not-spare' | 'last-card' | 'no-bridge' | 'no-neighbour';
  effect: 'bridge-blown';
  purpose: 'demolition';
  cause: 'demolition';
  notes: {
    'blows-bridge': true;
    'bridge-medals': { readonly hex: string; readonly medals: number };
  };
}

/** A section card may blow a bridge instead of ordering units: on a star, or at the cost of a card. */
export const blowingBridges = makeRule<BlowingBridgesTerms>({
  id,
  checkTerms: checkDemolition,
  asks: [demolitionSeams],
  actions: { 'blow-bridge': { hex: 'hex' } },
  marks: [cardSpent],
  describe: {
    card: (field, as) => ({
      'blows-bridge':
        demolitionSeams.of(field).blowsBridgesByCard(field) &&
        bridgesToBlow(field, field.state.active).some(({ hex, side }) =>
          field.tables.cards[as].sections?.some((section) =>
            isInSection(field, hex, section, side),
          ),
        ),
    }),
    goals: (field, side) => ({
      'bridge-medals':
        demolitionSeams.of(field).blowsBridgesByCard(field) &&
        bridgesToBlow(field, side)
          .filter(({ medals }) => medals > 0)
          .map(({ hex, medals }) => ({ hex: makeHexName(field.board, hex), medals })),
    }),
  },
  amend: (below) => ({
    otherOrders(field, out) {
      below.otherOrders(field, out);
      const sections = spareSections(field);
      if (!sections) return;
      for (const bridge of bridgesToBlow(field, field.state.active)) {
        if (!bridgeBan(field, bridge, sections)) out.push({ type: 'blow-bridge', hex: bridge.hex });
      }
    },

    perform(field, action) {
      if (action.type === 'blow-bridge') attempt(field, bridgeAt(field, action.hex)!);
      else below.perform(field, action);
    },

    refuse(field, action) {
      if (action.type !== 'blow-bridge' || field.state.pending.at(-1)?.type !== ORDERS.type)
        return below.refuse(field, action);
      const sections = spareSections(field);
      if (!sections) return NO_CARD;
      const bridge = bridgeAt(field, action.hex);
      return bridge ? bridgeBan(field, bridge, sections) : NO_BRIDGE;
    },

    cardsDue(field) {
      const due = below.cardsDue(field);
      return cardSpent.get(field.state) === field.state.turn ? Math.max(0, due - 1) : due;
    },
  }),
});
