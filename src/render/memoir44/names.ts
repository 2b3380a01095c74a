import { CARDS, type MaybeHidden } from '../../memoir44/cards.js';
import { OFFICIAL, type RuleId } from '../../memoir44/events.js';
import type { Position, Side, UnitId } from '../../memoir44/index.js';
import { inWords } from '../text.js';

export const SIDE_NAMES: Readonly<Record<Side, string>> = { allies: 'Allies', axis: 'Axis' };

export const SIDE_ADJECTIVES: Readonly<Record<Side, string>> = { allies: 'Allied', axis: 'Axis' };

/** A side as the subject of a verb, which is given in the plural: "the Axis plays". */
export const sideDoes = (side: Side, verb: string): string =>
  `the ${SIDE_NAMES[side]} ${verb}${side === 'axis' ? 's' : ''}`;

export function unitName(position: Position, id: UnitId): string {
  const { side, type } = position.units[id]!;
  return `${SIDE_ADJECTIVES[side]} ${inWords(type)}`;
}

export const cardName = (card: MaybeHidden): string =>
  card === 'hidden' ? 'a card' : CARDS[card].name;

/** The name of a card or a terrain kind, or any other kebab-case id in words. */
export const nameOf = (id: string): string =>
  Object.hasOwn(CARDS, id) ? cardName(id as MaybeHidden) : inWords(id);

/** What follows a phrase to credit a rule. The base game needs no credit. */
export const byRule = (rule: RuleId): string => (rule === OFFICIAL ? '' : ` [rule: ${rule}]`);
