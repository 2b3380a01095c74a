import type { View } from '../../memoir44/index.js';
import { enemyOf } from '../../memoir44/side.js';
import { counted, entry } from '../text.js';
import { memoir44Words } from './words.js';

const words = memoir44Words('en');

/** A side's cards, and what it knows of its enemy's. */
export function handLines({ players, viewer }: View): string[] {
  const [own, enemy] = [players[viewer], players[enemyOf(viewer)]];
  return [
    ...entry(
      'Your hand',
      own.hand.length > 0 ? own.hand.map((card) => words.card(card)) : ['empty'],
    ),
    ...entry(
      'Your cards face down',
      own.faceDown.map((card) => words.card(card)),
    ),
    ...entry(
      'Your cards face up',
      own.faceUp.map((card) => words.card(card)),
    ),
    `The enemy holds ${counted(enemy.hand.length + enemy.faceDown.length, 'card')}.`,
    ...entry(
      "The enemy's cards face up",
      enemy.faceUp.map((card) => words.card(card)),
    ),
  ];
}

/** What is being played, in a few words. */
export const situationText = ({ command }: View): string | null =>
  command && words.card(command.as);
