import type { Position } from '../../memoir44/index.js';
import type { Narrator } from '../narrator.js';
import { memoir44Words } from './words.js';

const words = memoir44Words('en');

/** One line for each event. A turn after `lastTurn` gets no heading. */
export const narrator = (lastTurn = Infinity): Narrator<Position> => ({
  tell: (position) =>
    position.events.flatMap((event) => {
      if (event.type === 'game-ended') return [];
      if (event.type !== 'turn-started') return [`  ${words.event(position, event)}`];
      return event.turn > lastTurn ? [] : ['', words.event(position, event)];
    }),
  flush: () => [],
});
