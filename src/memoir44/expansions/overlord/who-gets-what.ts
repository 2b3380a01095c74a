import { mirror, type Section } from '../../board/board.js';
import type { CardId } from '../../cards.js';
import { refusal, type Refusal } from '../../refusals.js';
import type { Field } from '../../rules/field.js';
import type { AnyAction } from '../../rules/terms.js';
import { usesAirRules } from '../../scenario/add-ons.js';
import { AIR_SORTIE } from '../air/air-sorties/sortie-cards.js';
import { HALVES, otherHalf, type Half, type Role } from './fronts.js';
import { dealtBefore, isFinestHour, playsFor, playsOf } from './plays.js';
import type { OverlordTerms } from './terms.js';

export const COUNTER_ATTACK: CardId = 'counter-attack';

const WRONG_ROLE = refusal<OverlordTerms>('wrong-role', 'That card cannot go to that role');
const ALONE = refusal<OverlordTerms>(
  'played-alone',
  'Their Finest Hour is played with no other card',
);
const BUSY = refusal<OverlordTerms>(
  'general-is-busy',
  'A general gets one tactic card, or two section cards for different halves',
);

/** What a card stands for, and the half in which it would be played. */
export interface Way {
  readonly copy: CardId;
  readonly half: Half | null;
}

/** The last turn's cards that a role could repeat, each in the same columns. */
export function copiesFor({ state, tables }: Field, role: Role): Way[] {
  const facing = role === 'commander' ? role : mirror(role);
  return (dealtBefore.get(state) ?? [])
    .filter((play) => play.role === facing && (role === 'commander' || !isFinestHour(play)))
    .filter(({ copy }) => copy !== 'ambush' && copy !== COUNTER_ATTACK)
    .map(({ copy, half }) => ({ copy: tables.cards[copy].mirror, half: half && otherHalf(half) }));
}

export const isSectionCard = ({ tables }: Field, card: CardId): boolean =>
  tables.cards[card].sections !== null;

/** Recon in Force and General Advance. */
export const coversFront = ({ tables }: Field, card: CardId): boolean =>
  (tables.cards[card].sections?.length ?? 0) > HALVES.length;

export const takesHalf = (field: Field, card: CardId): boolean =>
  card === 'infantry-assault' || (isSectionCard(field, card) && !coversFront(field, card));

/** The other cards as which the rules let a card be played. */
export function standsFor(field: Field, card: CardId): CardId[] {
  const ways: (AnyAction & { as?: CardId })[] = [];
  field.rules.waysToPlay(field, card, ways);
  return ways.flatMap(({ as }) => as ?? []);
}

export const isRecon = ({ tables }: Field, card: CardId): boolean => tables.cards[card].scouts;

export function mayGoTo(field: Field, as: CardId, role: Role): boolean {
  if (as === COUNTER_ATTACK) return true;
  const isCommanders =
    ['barrage', 'their-finest-hour', 'ambush'].includes(as) ||
    (as === 'air-power' && !usesAirRules(field.state.scenario));
  if (role === 'commander') return isCommanders;
  return !isCommanders && (field.tables.cards[as].sections?.includes(role) ?? true);
}

function goTogether(field: Field, general: Section, cards: readonly CardId[]): boolean {
  const actsAs = (card: CardId): CardId => field.rules.actsAs(field, card);
  const others = cards.filter((card) => card !== AIR_SORTIE).map(actsAs);
  if (cards.length > HALVES.length) return false;
  if (others.length === cards.length)
    return others.every((card) => isSectionCard(field, card) && takesHalf(field, card));
  const joined =
    others[0] === COUNTER_ATTACK
      ? copiesFor(field, general).map(({ copy }) => actsAs(copy))
      : others;
  return joined.some((card) => isSectionCard(field, card));
}

/** Why a role cannot be dealt a card that stands for `copy`, after those already dealt. */
export function dealBan(field: Field, card: CardId, role: Role, copy = card): Refusal | null {
  const { state, rules } = field;
  const repeats = rules.actsAs(field, card) === COUNTER_ATTACK;
  if (!repeats && !mayGoTo(field, rules.actsAs(field, copy), role)) return WRONG_ROLE;
  const plays = playsOf(state);
  if (plays.length > 0 && [...plays, { as: rules.actsAs(field, copy) }].some(isFinestHour))
    return ALONE;
  if (role === 'commander') return null;
  const held = playsFor(state, role).map((play) => play.copy);
  return held.length === 0 || goTogether(field, role, [...held, copy]) ? null : BUSY;
}
