import type { CardId } from '../../cards.js';
import type { Check, Checks } from '../../rules/checks.js';
import type { Field } from '../../rules/field.js';
import { defineMark } from '../../rules/mark.js';
import type { Position } from '../../state.js';
import { SECTIONS } from '../../board/board.js';
import { HALVES, ROLES, type Half, type Role } from './fronts.js';

/** Who is giving orders, and the half to which they are confined. */
export interface Acting {
  readonly role: Role;
  readonly half: Half | null;
}

/** A card that has been dealt to a role. The card itself is on the discard pile. */
export interface Play extends Acting {
  readonly card: CardId;
  /** As in a `Command`. A general's choices are filled in when he plays the card. */
  readonly copy: CardId;
  readonly as: CardId;
  readonly done: boolean;
}

const actingFields = (is: Checks) => ({ role: is.oneOf(ROLES), half: is.orNull(is.oneOf(HALVES)) });

const playsCheck = (is: Checks): Check<readonly Play[]> =>
  is.listOf(
    is.object<Play>({
      card: is.card,
      copy: is.card,
      as: is.card,
      ...actingFields(is),
      done: is.boolean,
    }),
  );

export const dealt = defineMark('cards-dealt', playsCheck);
/** Those of the turn before, for Counter-Attack. */
export const dealtBefore = defineMark('cards-dealt-before', playsCheck);
export const acting = defineMark('acting', (is) => is.object<Acting>(actingFields(is)));
/** On an order, the general who gave it. */
export const givenBy = defineMark('given-by', (is) => is.oneOf(SECTIONS));

export const playsOf = (state: Position): readonly Play[] => dealt.get(state) ?? [];

export const playsFor = (state: Position, role: Role): Play[] =>
  playsOf(state).filter((play) => play.role === role);

export const isFinestHour = ({ as }: Pick<Play, 'as'>): boolean => as === 'their-finest-hour';

/** The field as it would be while that role gave orders, for questions that change nothing. */
export function supposing(field: Field, { role, half }: Acting): Field {
  const state = { ...field.state };
  acting.set(state, { role, half });
  return { ...field, state };
}
