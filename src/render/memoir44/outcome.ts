import type { Outcome } from '../../memoir44/index.js';
import { capitalise } from '../text.js';
import { SIDE_NAMES, sideDoes } from './names.js';

const REASONS: Readonly<Record<Outcome['reason'], string>> = {
  medals: 'on medals',
  'sudden-death': 'by sudden death',
  'no-units': 'by elimination',
  time: 'on time',
};

export const scoreText = (medals: Outcome['medals']): string =>
  `${SIDE_NAMES.allies} ${medals.allies}, ${SIDE_NAMES.axis} ${medals.axis}`;

/** How a game ended, with the score. */
export function outcomeText({ winner, reason, medals }: Outcome): string {
  const verdict = winner ? capitalise(sideDoes(winner, 'win')) : 'The game is drawn';
  return `${verdict} ${REASONS[reason]} (${scoreText(medals)})`;
}
