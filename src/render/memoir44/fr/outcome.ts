import type { Outcome } from '../../../memoir44/index.js';
import { lookUp } from '../../words/look-up.js';
import type { Table } from '../phrasebook.js';
import { does } from './grammar.js';
import { army, SIDES } from './names.js';

const REASONS: Table<Outcome['reason']> = {
  medals: 'aux médailles',
  'sudden-death': 'par mort subite',
  'no-units': 'par élimination',
  time: 'à la fin du temps imparti',
};

export function outcome({ winner, reason, medals }: Outcome): string {
  const verdict = winner ? does(army(winner), 'l’emporte') : 'la partie est nulle';
  const score = `${SIDES.allies.text} ${medals.allies}, ${SIDES.axis.text} ${medals.axis}`;
  return `${verdict} ${lookUp(REASONS, reason, 'reason')} (${score})`;
}
