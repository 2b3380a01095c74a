import type { CardAnswer, HiddenCardDescription } from '../../../core/hidden-card.js';
import type { Side } from '../../side.js';
import { NO_RULES } from '../rulebook.js';
import type { BlockId } from '../scenario/plan-types.js';
import type { CardId, Position } from '../state.js';
import type { Place } from '../town/town.js';
import * as cards from './card.js';
import type { CardDescription } from './card.js';
import type { Decision } from './decision-types.js';
import * as decisions from './decision.js';
import * as goals from './goals.js';
import type { GoalsDescription } from './goals.js';
import * as hexes from './hex.js';
import type { HexDescription } from './hex.js';
import * as moves from './move.js';
import type { MoveExplanation } from './move.js';
import * as units from './unit.js';
import type { UnitDescription } from './unit.js';

// The descriptions as `hexfront/fulda` exports them: with none of a user's rules.

/** A description that a query gives, and that `fuldaWords(language).describe` puts into words. */
export type Description =
  | CardDescription
  | HiddenCardDescription
  | UnitDescription
  | HexDescription
  | GoalsDescription
  | MoveExplanation
  | Decision;

/** What an event card does for a side: by default the viewer, or in a state the side to act. Of `'hidden'` it says only that. */
export function describeCard<Card extends CardId | 'hidden'>(
  position: Position,
  card: Card,
  side?: Side,
): CardAnswer<Card, CardDescription> {
  return cards.describeCard(NO_RULES, position, card, side);
}

/** What a block is and how it stands. Of a hidden enemy, a view gives only the order of battle. */
export function describeUnit(position: Position, id: BlockId): UnitDescription {
  return units.describeUnit(NO_RULES, position, id);
}

/** What a place does to the viewer's blocks, or in a state to those of the side to act, and what is there. */
export function describeHex(position: Position, place: Place): HexDescription {
  return hexes.describeHex(NO_RULES, position, place);
}

/** How a side wins, and the result if the battle ended now. A state is read as that side sees it. */
export function describeGoals(position: Position, side: Side): GoalsDescription {
  return goals.describeGoals(NO_RULES, position, side);
}

/** A block's cheapest way to a place, in what is left of its activation or else in a fresh one. */
export function explainMove(position: Position, id: BlockId, to: Place): MoveExplanation {
  return moves.explainMove(NO_RULES, position, id, to);
}

/** What is being decided, or `null` at the end. */
export function decision(position: Position): Decision | null {
  return decisions.decision(NO_RULES, position);
}
