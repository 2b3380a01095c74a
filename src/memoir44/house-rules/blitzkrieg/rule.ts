import table from '../../../../data/memoir44/house-rules/blitzkrieg.json';
import type { CardId } from '../../cards.js';
import {
  AIR_SORTIE,
  dealSorties,
  faceUpSorties,
  makeSorties,
} from '../../expansions/air/air-sorties/sortie-cards.js';
import { emit, type Field } from '../../rules/field.js';
import { makeRule } from '../../rules/rule.js';
import { usesAirRules } from '../../scenario/add-ons.js';
import type { Side } from '../../side.js';
import type { Position } from '../../state.js';
import { spelt } from '../shared/amounts.js';

const id = 'blitzkrieg';
const side: Side = 'axis';

const hasAirRules = ({ state }: Field): boolean => usesAirRules(state.scenario);

const countSorties = (cards: readonly CardId[]): number =>
  cards.filter((card) => card === AIR_SORTIE).length;

const unspent = (state: Position, sorties: number): number => sorties - countSorties(state.removed);

function isAccountedFor(state: Position, sorties: number): boolean {
  const playing = state.command && state.active === side ? [state.command.card] : [];
  return countSorties([...state.players[side].faceUp, ...playing]) >= unspent(state, sorties);
}

export interface BlitzkriegTerms {
  id: 'blitzkrieg';
  settings: { sorties: number };
  effect: 'air-sortie-spent';
}

/** House rule 28: Blitzkrieg. */
export const blitzkrieg = makeRule<BlitzkriegTerms>({
  id,
  number: 28,
  title: 'Blitzkrieg',
  summary: ({ sorties }) =>
    `Under Blitz rules the Axis starts with ${sorties === 1 ? 'an Air Sortie' : `${spelt(sorties)} Air Sorties`} on top of its hand.`,
  settings: table,
  limits: { sorties: [1, 4] },
  matters: (scenario) => scenario.specialRules?.blitz === true,
  amend(below, { sorties }) {
    const faceUp = faceUpSorties(below);
    // The air rules already know how the card is held and played.
    const handling = (field: Field): typeof faceUp => (hasAirRules(field) ? below : faceUp);
    return {
      allCards: (field) => [...below.allCards(field), ...makeSorties(sorties)],

      deal(field) {
        dealSorties(field, side, sorties, id);
        below.deal(field);
      },

      cardOptions: (field, out) => handling(field).cardOptions(field, out),

      playCard: (field, action) => handling(field).playCard(field, action),

      cardsDue: (field) => handling(field).cardsDue(field),

      actsAs: (field, card) =>
        below.actsAs(field, card === AIR_SORTIE && !hasAirRules(field) ? 'air-power' : card),

      // Air Sorties are all alike, so the Axis plays the extra ones first.
      discard(field, player, card) {
        const { state } = field;
        if (card !== AIR_SORTIE || player !== side || unspent(state, sorties) <= 0) {
          return below.discard(field, player, card);
        }
        state.removed = [...state.removed, card];
        emit<BlitzkriegTerms>(field, {
          type: 'rule-applied',
          rule: id,
          effect: 'air-sortie-spent',
          side,
        });
      },

      checkSave(field, demand) {
        handling(field).checkSave(field, demand);
        demand(
          isAccountedFor(field.state, sorties),
          'The Axis holds its extra Air Sortie until it is played',
          `players.${side}.faceUp`,
        );
      },
    };
  },
});
