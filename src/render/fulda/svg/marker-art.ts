import type { CounterKind, Landmarks } from '../../../fulda/tactics/scenario/plan-types.js';
import type { SupportKind } from '../../../fulda/tactics/scenario/values.js';
import { CLOUD, PICTOGRAMS } from '../../svg/pictograms.js';
import {
  circle,
  faded,
  fill,
  GOLD,
  INK,
  inked,
  moved,
  PAPER,
  PEN,
  RED,
  star,
  stroke,
  text,
} from '../../svg/shapes.js';
import { EARTH } from './tunnels.js';

// Each fits a cell. Counters are diamonds and exits are discs, so that neither looks like a block.

const DIAMOND = 'M0-19 19 0 0 19-19 0z';
const burst = (r: number): string => star(0, 0, r, 8, 0.5);
const person = (x: number): string => `${circle(x, -5, 2.6)}M${x - 3.5} 7V2a3.5 3.5 0 0 1 7 0v5z`;

const COUNTER_FACES: Readonly<Record<CounterKind | 'unknown', string>> = {
  population: fill(person(-4.5) + person(4.5), PEN),
  toxic: fill('M0-11Q7-1 7 3a7 7 0 0 1-14 0q0-4 7-14z', PEN),
  ied: fill(circle(-1, 2, 6.5), PEN) + stroke('M2-2 6-7h3', PEN, 2),
  barricade: stroke('M-11 0h22M-8-6-2 6M-2-6-8 6M2-6 8 6M8-6 2 6', PEN, 2),
  wreck: moved(0, -1, PICTOGRAMS.lorry, 0.62) + stroke('M-7 8 7-8', PEN, 2),
  unknown: text(0, 0, '?', 20, PEN),
};

export function counter(
  kind: CounterKind | 'unknown',
  isFaceUp: boolean,
  hasBurst: boolean,
): string {
  const [ground, ink] = isFaceUp ? ['#ffdf80', INK] : ['#6d6a60', PAPER];
  return (
    (hasBurst
      ? fill(star(0, 0, 23, 12, 0.72), kind === 'toxic' ? '#9bc53d' : '#f07f24', INK)
      : '') +
    fill(DIAMOND, ground, INK, 1.4) +
    inked(ink, COUNTER_FACES[kind])
  );
}

/** A way underground. `isReal` is `null` while the viewer does not know. */
export function exit(letter: string, isReal: boolean | null, isFaceUp: boolean): string {
  const rim = isFaceUp ? fill(circle(0, 0, 17), GOLD, INK) : '';
  if (isReal === false)
    return rim + fill(circle(0, 0, 13), PAPER, EARTH, 2) + stroke('M-6-6 6 6M6-6-6 6', EARTH, 2.5);
  return (
    rim +
    fill(circle(0, 0, 13), EARTH, PAPER, 1.5) +
    text(0, 0, isReal ? letter : `${letter}?`, isReal ? 17 : 14, PAPER)
  );
}

/** Where the map has a way underground, which is not in play. */
export const unusedAccess = (letter: string): string =>
  faded(0.55, stroke(circle(0, 0, 10), EARTH, 1.3, '3 2') + text(0, 0, letter, 12, EARTH));

export const FORTIFICATION =
  stroke(circle(0, 0, 21), '#5f4a22', 7.5) + stroke(circle(0, 0, 21), '#e3cb92', 5, '9.5 1.5');
export const SMOKE = moved(0, 1, fill(CLOUD, '#e4e6e8', '#5f6368', 0.9), 1.25);
export const SMOKE_SHADE = '#7b8085';
export const FLARE_LIGHT = '#fff27a';
export const FLARE = fill(star(0, 0, 6, 4, 0.35), '#c98a00');

export const SUPPORT_ART: Readonly<Record<SupportKind, string>> = {
  mortar: fill(circle(0, 0, 4.5), PEN),
  artillery: fill(burst(10), PEN),
  'air-strike': moved(0, 0, PICTOGRAMS.aircraft, 0.62),
  smoke: moved(0, 0, fill(CLOUD, PEN), 0.65),
  flare: fill(star(0, 0, 10, 4, 0.3), PEN),
};

/** Goes round the piece that shows the kind of a 3D action. */
export const SIGHTS = [PAPER, RED]
  .map((colour, i) =>
    stroke('M-27-14v-13h13M27-14v-13H14M-27 14v13h13M27 14v13H14', colour, i ? 3.5 : 6.5),
  )
  .join('');

export const LANDMARK_ART: Readonly<Record<keyof Landmarks, string>> = {
  depot: stroke('M-6-6H6V6H-6zM-6-6 6 6M6-6-6 6', PEN, 1.6),
  regrouping: stroke('M-4 7V-7', PEN, 1.8) + fill('M-4-8 8-3.5-4 1z', PEN),
  attackBase: stroke('M-6-6 0 0-6 6M1-6 7 0 1 6', PEN, 2.2),
  keyBuildings: fill(star(0, 0.5, 9), PEN),
  watchedBuildings: stroke('M-8 0Q0-9 8 0Q0 9-8 0z', PEN, 1.5) + fill(circle(0, 0, 2.5), PEN),
  protectedBuildings: fill('M-6-6H6v6q0 5-6 8-6-3-6-8z', PEN),
};

export const landmark = (art: string): string =>
  fill(circle(0, 0, 12), GOLD, INK, 1.3) + inked(INK, art);

export const SECRET_OBJECTIVE = fill(star(0, 0.5, 9.5), GOLD, INK);
