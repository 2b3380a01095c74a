import type { AttackKind } from '../../../memoir44/events.js';
import type { Face, FaceChange, Modifier } from '../../../memoir44/index.js';
import { lookUp } from '../../words/look-up.js';
import { isPlainAttack, signed, termOf } from '../facts.js';
import type { Lexicon } from '../lexicon.js';
import type { EventOf, Table } from '../phrasebook.js';
import type { Scene } from '../scene.js';
import { counted, does } from './grammar.js';
import { army, FACES } from './names.js';

const MANNERS: Table<AttackKind> = {
  battle: '',
  overrun: ' lors d’une percée',
  ambush: ' lors d’une embuscade',
  barrage: ' lors d’un tir de barrage',
  'air-power': ' lors d’une attaque aérienne',
  'battle-back': ' lors d’une riposte',
  mine: ' dans un champ de mines',
  strafing: ' lors d’un mitraillage',
  kamikaze: ' lors d’une attaque kamikaze',
};

const TERMS: Table<Modifier['kind']> = {
  base: 'de base',
  bonus: 'de bonus',
  protection: 'de protection',
  penalty: 'de malus',
  adjustment: 'd’ajustement',
};

export const diceText = (faces: readonly Face[]): string => counted(faces.length, 'dé');

export const facesText = (faces: readonly Face[]): string =>
  faces.length === 0 ? '' : ` : ${faces.map((face) => FACES[face]).join(', ')}`;

export function modifier(term: Modifier, { credit, source: nameOf }: Lexicon): string {
  const { dice, rule, source } = term;
  const from = source ? ` (${nameOf(source)})` : '';
  return `${signed(dice)} ${lookUp(TERMS, termOf(term), 'kind')}${from}${credit(rule)}`;
}

const faceChange = ({ face, hits, rule }: FaceChange, { credit }: Lexicon): string =>
  `la face ${FACES[face]} ${hits ? 'touche' : 'ne touche pas'}${credit(rule)}`;

/** A roll against a unit, with its workings wherever they are more than the plain base dice. */
export function attacked(event: EventOf<'attacked'>, { unit, lexicon }: Scene): string {
  const { attacker, faces } = event;
  const rolls = does(attacker === null ? army(event.side) : unit(attacker, event.from), 'lance');
  const target = unit(event.target, event.to).text + MANNERS[event.kind];
  const credits = (event.hitRules ?? []).map(lexicon.credit).join('');
  const result = `${counted(event.hits, 'touche')}${credits}, ${counted(event.flags, 'drapeau', 'drapeaux')}`;
  const workings = [
    ...event.modifiers.map((term) => modifier(term, lexicon)),
    ...event.faceChanges.map((change) => faceChange(change, lexicon)),
  ];
  const why = isPlainAttack(event) ? '' : `. Calcul : ${workings.join(', ')}`;
  return `${rolls} ${diceText(faces)} contre ${target}${facesText(faces)} ; ${result}${why}`;
}
