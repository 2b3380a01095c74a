import type { Outcome } from '../../../memoir44/index.js';
import { lookUp } from '../../words/look-up.js';
import type { Table } from '../phrasebook.js';
import { does } from './grammar.js';
import { army, SIDES } from './names.js';

const REASONS: Table<Outcome['reason']> = {
  medals: 'on medals',
  'sudden-death': 'by sudden death',
  'no-units': 'by elimination',
  time: 'on time',
};

export const scoreText = (medals: Outcome['medals']): string =>
  `${SIDES.allies} ${medals.allies}, ${SIDES.axis} ${medals.axis}`;

export function outcome({ winner, reason, medals }: Outcome): string {
  const verdict = winner ? does(army(winner), 'win') : 'the game is drawn';
  return `${verdict} ${lookUp(REASONS, reason, 'reason')} (${scoreText(medals)})`;
}
