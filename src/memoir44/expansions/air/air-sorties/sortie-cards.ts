import type { Action } from '../../../actions.js';
import { removeCard, type CardId } from '../../../cards.js';
import type { RuleId } from '../../../events.js';
import { emit, type Field } from '../../../rules/field.js';
import type { Rules } from '../../../rules/rule.js';
import type { AnyAction } from '../../../rules/terms.js';
import { SIDES, type Side } from '../../../side.js';
import { playerOf } from '../../../state.js';
import { isDark } from '../../special/night/darkness.js';
import type { AirSortiesTerms } from './rule.js';

export const AIR_SORTIE: CardId = 'air-sortie';

export const holdsSortie = ({ state }: Field): boolean =>
  playerOf(state, state.active).faceUp.includes(AIR_SORTIE);

/** Lays an Air Sortie in front of a side. */
export function giveSortie(field: Field, side: Side, rule: RuleId): void {
  const player = playerOf(field.state, side);
  player.faceUp = [...player.faceUp, AIR_SORTIE];
  emit<AirSortiesTerms>(field, { type: 'rule-applied', rule, effect: 'gains-air-sortie', side });
}

/** Takes an Air Sortie from in front of the active side. */
export function takeSortie({ state }: Field): void {
  const player = playerOf(state, state.active);
  player.faceUp = player.faceUp.toSpliced(player.faceUp.indexOf(AIR_SORTIE), 1);
}

export const makeSorties = (count: number): CardId[] =>
  Array.from({ length: count }, () => AIR_SORTIE);

/** Takes Air Sorties out of the deck, and lays them in front of a side. */
export function dealSorties(field: Field, side: Side, count: number, rule: RuleId): void {
  for (const card of makeSorties(count)) {
    removeCard(field.state.deck, card);
    giveSortie(field, side, rule);
  }
}

/** No aircraft flies in the dark, but a card that stands for another may still be played. */
export const isGrounded = (field: Field): boolean =>
  isDark(field.state) && field.rules.actsAs(field, AIR_SORTIE) === AIR_SORTIE;

/** The seams by which an Air Sortie lies face up, may be the turn's card, and earns no draw. */
export function faceUpSorties<Own extends AnyAction = never>(
  below: Rules<Action<Own>>,
): Pick<Rules<Action<Own>>, 'checkSave' | 'cardOptions' | 'playCard' | 'cardsDue'> {
  return {
    checkSave(field, demand) {
      below.checkSave(field, demand);
      for (const side of SIDES) {
        const { hand, faceDown } = playerOf(field.state, side);
        demand(
          ![...hand, ...faceDown].includes(AIR_SORTIE),
          'An Air Sortie lies face up',
          `players.${side}`,
        );
      }
    },

    cardOptions(field, out) {
      below.cardOptions(field, out);
      if (holdsSortie(field) && !isGrounded(field))
        out.push({ type: 'play-card', card: AIR_SORTIE });
    },

    playCard(field, action) {
      if (action.card === AIR_SORTIE) {
        takeSortie(field);
        playerOf(field.state, field.state.active).hand.push(AIR_SORTIE);
      }
      below.playCard(field, action);
    },

    cardsDue: (field) => below.cardsDue(field) - (field.state.command?.card === AIR_SORTIE ? 1 : 0),
  };
}
