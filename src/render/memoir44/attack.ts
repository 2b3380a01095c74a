import type { AttackKind } from '../../memoir44/events.js';
import {
  hexName,
  type Face,
  type FaceChange,
  type GameEvent,
  type Modifier,
  type Position,
} from '../../memoir44/index.js';
import { counted } from '../text.js';
import { byRule, nameOf, sideDoes, unitName } from './names.js';

const MANNERS: Readonly<Record<AttackKind, string>> = {
  battle: '',
  overrun: ' in an overrun',
  ambush: ' in an ambush',
  barrage: ' in a barrage',
  'air-power': ' in an air strike',
  'battle-back': ' in a battle back',
  mine: ' for a minefield',
  strafing: ' in a strafing run',
  kamikaze: ' in a kamikaze attack',
};

export const diceText = (faces: readonly Face[]): string => counted(faces.length, 'die', 'dice');

function modifierText({ kind, dice, rule, source }: Modifier, index: number): string {
  const sign = dice > 0 && index > 0 ? '+' : '';
  // Only the first term is the base: a later one is a rule's change to it.
  const what = kind === 'base' && index > 0 ? 'adjustment' : kind;
  return `${sign}${dice} ${source ? `${nameOf(source)} ${what}` : what}${byRule(rule)}`;
}

const faceChangeText = ({ face, hits, rule }: FaceChange): string =>
  `${face} ${hits ? 'hits' : 'misses'}${byRule(rule)}`;

/** A roll against a unit, with its workings wherever they are more than the plain base dice. */
export function attackText(
  position: Position,
  event: Extract<GameEvent, { type: 'attacked' }>,
): string {
  const { attacker, modifiers, faces } = event;
  const rolls =
    attacker === null
      ? sideDoes(event.side, 'roll')
      : `${unitName(position, attacker)} on ${hexName(position, event.from)} rolls`;
  const target = `${unitName(position, event.target)} on ${hexName(position, event.to)}`;
  const workings = [...modifiers.map(modifierText), ...event.faceChanges.map(faceChangeText)];
  const why = workings.join(', ');
  const dice = diceText(faces) + (why === '' || why === `${faces.length} base` ? '' : ` (${why})`);
  const result = `${counted(event.hits, 'hit')}, ${counted(event.flags, 'flag')}`;
  return `${rolls} ${dice} at ${target}${MANNERS[event.kind]}: ${faces.join(', ')}; ${result}`;
}
