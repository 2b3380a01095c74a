import numbers from '../../../../../data/memoir44/expansions/special-rules.json';
import { defineMark } from '../../../rules/mark.js';
import type { Position } from '../../../state.js';

export const { dice, darkest, daylight } = numbers.night;

export const visibility = defineMark('visibility', (is) => is.between(darkest, daylight));

/** How far units see, from 1 to 6 hexes. At 6 it is day, and there is no limit. */
export const visibilityOf = (state: Position): number => visibility.get(state) ?? daylight;

export const isDark = (state: Position): boolean => visibilityOf(state) < daylight;

export const isFalling = ({ scenario }: Position): boolean =>
  scenario.specialRules?.night?.falling === true;

/** Whether the rest of the game will be played in the dark. */
export const isDayOver = (state: Position): boolean => isFalling(state) && isDark(state);
