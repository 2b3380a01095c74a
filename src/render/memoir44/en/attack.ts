import type { AttackKind } from '../../../memoir44/events.js';
import type { Face, FaceChange, Modifier } from '../../../memoir44/index.js';
import { counted } from '../../text.js';
import { lookUp } from '../../words/look-up.js';
import { isPlainAttack, signed, termOf } from '../facts.js';
import type { Lexicon } from '../lexicon.js';
import type { EventOf, Table } from '../phrasebook.js';
import type { Scene } from '../scene.js';
import { does } from './grammar.js';
import { army, FACES } from './names.js';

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

export function modifier(term: Modifier, { credit, source: nameOf }: Lexicon): string {
  const { dice, rule, source } = term;
  const from = source ? `${nameOf(source)} ` : '';
  return `${signed(dice)} ${from}${lookUp(TERMS, termOf(term), 'kind')}${credit(rule)}`;
}

const faceChange = ({ face, hits, rule }: FaceChange, { credit }: Lexicon): string =>
  `${FACES[face]} ${hits ? 'hits' : 'misses'}${credit(rule)}`;

/** A roll against a unit, with its workings wherever they are more than the plain base dice. */
export function attacked(event: EventOf<'attacked'>, { unit, lexicon }: Scene): string {
  const { attacker, faces } = event;
  const rolls = does(attacker === null ? army(event.side) : unit(attacker, event.from), 'roll');
  const workings = [
    ...event.modifiers.map((term) => modifier(term, lexicon)),
    ...event.faceChanges.map((change) => faceChange(change, lexicon)),
  ];
  const dice = diceText(faces) + (isPlainAttack(event) ? '' : ` (${workings.join(', ')})`);
  const target = unit(event.target, event.to).text + MANNERS[event.kind];
  const credits = (event.hitRules ?? []).map(lexicon.credit).join('');
  const result = `${counted(event.hits, 'hit')}${credits}, ${counted(event.flags, 'flag')}`;
  return `${rolls} ${dice} at ${target}${facesText(faces)}; ${result}`;
}
