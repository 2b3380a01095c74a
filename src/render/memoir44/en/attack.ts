import type { AttackKind } from '../../../memoir44/events.js';
import type { Face, FaceChange, Modifier } from '../../../memoir44/index.js';
import { counted } from '../../text.js';
import { findIn, lookUp } from '../../words/look-up.js';
import { isPlainAttack, signed, termOf } from '../facts.js';
import type { EventOf, Table } from '../phrasebook.js';
import { CARDS, FACES } from './names.js';
import { credit } from './rules.js';
import { army, does, type Scene } from './scene.js';
import { TERRAIN } from './terrain.js';

const MANNERS: Table<AttackKind> = {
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

const TERMS: Table<Modifier['kind']> = {
  base: 'base',
  bonus: 'bonus',
  protection: 'protection',
  penalty: 'penalty',
  adjustment: 'adjustment',
};

export const diceText = (faces: readonly Face[]): string => counted(faces.length, 'die', 'dice');

export const facesText = (faces: readonly Face[]): string =>
  faces.length === 0 ? '' : `: ${faces.map((face) => FACES[face]).join(', ')}`;

export function modifier(term: Modifier): string {
  const { dice, rule, source } = term;
  const from = source ? `${findIn(CARDS, source) ?? lookUp(TERRAIN, source, 'source')} ` : '';
  return `${signed(dice)} ${from}${lookUp(TERMS, termOf(term), 'kind')}${credit(rule)}`;
}

const faceChange = ({ face, hits, rule }: FaceChange): string =>
  `${FACES[face]} ${hits ? 'hits' : 'misses'}${credit(rule)}`;

/** A roll against a unit, with its workings wherever they are more than the plain base dice. */
export function attacked(event: EventOf<'attacked'>, { unit }: Scene): string {
  const { attacker, faces } = event;
  const rolls = does(attacker === null ? army(event.side) : unit(attacker, event.from), 'roll');
  const workings = [...event.modifiers.map(modifier), ...event.faceChanges.map(faceChange)];
  const dice = diceText(faces) + (isPlainAttack(event) ? '' : ` (${workings.join(', ')})`);
  const target = unit(event.target, event.to).text + MANNERS[event.kind];
  const result = `${counted(event.hits, 'hit')}, ${counted(event.flags, 'flag')}`;
  return `${rolls} ${dice} at ${target}${facesText(faces)}; ${result}`;
}
