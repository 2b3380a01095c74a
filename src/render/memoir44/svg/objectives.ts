import { neighbour, NOWHERE, type Hex } from '../../../core/hex.js';
import { destroyed } from '../../../memoir44/expansions/special/sabotage.js';
import type { Field } from '../../../memoir44/rules/field.js';
import { SIDES, type Side } from '../../../memoir44/side.js';
import {
  circle,
  fill,
  GOLD,
  INK,
  moved,
  PAPER,
  PEN,
  RED,
  star,
  stroke,
  text,
  turned,
} from '../../svg/shapes.js';
import { token } from '../../svg/tokens.js';
import { LIVERIES, type Frame } from './frame.js';

const SIZE = 19;

const sideMark = (side: Side, art: string): string =>
  token(LIVERIES[side], SIZE - 2, SIZE - 2, art);

/** A star in the colours of the side that may win it, on a plate of its holder's if it is held. */
function medal(side: Side | undefined, holder: Side | null, medals: number): string {
  const worth =
    medals === 1 ? '' : moved(0, 13, fill(circle(0, 0, 5.5), PAPER, INK) + text(0, 0, medals, 9));
  if (holder) return sideMark(holder, fill(star(0, 0.5, 8.5), GOLD, INK, 0.8)) + worth;
  if (side) return sideMark(side, stroke(star(0, 0.5, 6.5), PEN, 1.2)) + worth;
  return fill(star(0, 0, 11, 5, 0.5), GOLD, INK, 1.2) + worth;
}

const FLAG = stroke('M-3.5 6V-6', PEN, 1.5) + fill('M-3.5-6.5 6-2.5-3.5 1.5z', PEN);
const ARROW = stroke('M-5 0H5M1-4.5 5.5 0 1 4.5', PEN, 2.2);
const BOMB = fill(circle(-1, 1.5, 4.3), PEN) + stroke('M1-1 4-5h2', PEN, 1.4);
const BARRED = stroke(`${circle(0, 0, 5.3)}M-3.5 3.5l7-7`, PEN, 1.6);

/** Degrees clockwise from the east, towards the nearest edge of the board. */
function wayOut({ board, isTurned }: Frame, hex: Hex, { state }: Field, side: Side): number {
  const row = board.row[hex]!;
  const isAt = (direction: number): boolean => neighbour(board, hex, direction) === NOWHERE;
  const forwards = state.scenario.top === side ? 90 : 270;
  const sideways = isAt(0) ? 0 : isAt(3) ? 180 : forwards;
  return (row === 0 ? 270 : row === board.rows - 1 ? 90 : sideways) + (isTurned ? 180 : 0);
}

function* goals(field: Field, frame: Frame): Generator<readonly [Hex, string]> {
  for (const [index, { terms, hexes }] of field.plan.objectives.entries()) {
    for (const hex of hexes) {
      if (terms.kind === 'hold')
        yield [hex, medal(terms.side, field.state.holders[index] ?? null, terms.medals ?? 1)];
      else if (terms.kind === 'sudden-death') yield [hex, sideMark(terms.side, FLAG)];
      else yield [hex, sideMark(terms.side, turned(wayOut(frame, hex, field, terms.side), ARROW))];
    }
  }
}

function* sites(field: Field): Generator<readonly [Hex, string]> {
  const { state, rules, plan } = field;
  const gone = destroyed.get(state) ?? [];
  for (const hex of gone) yield [hex, fill(star(0, 0, 10, 8, 0.55), RED, INK)];
  for (const side of SIDES) {
    const standing = rules.sabotageSites(field, side).filter(({ hex }) => !gone.includes(hex));
    for (const hex of new Set(standing.map((site) => site.hex))) yield [hex, sideMark(side, BOMB)];
  }
  for (const { side, hexes } of state.scenario.specialRules?.closedHexes ?? []) {
    for (const name of hexes) yield [plan.hexOf(name), sideMark(side, BARRED)];
  }
}

/** Objectives, exits and other special hexes, each marked down the left of its hex. */
export function drawObjectives(field: Field, frame: Frame): string {
  const marks = new Map<Hex, Set<string>>();
  for (const [hex, mark] of [...goals(field, frame), ...sites(field)]) {
    marks.set(hex, (marks.get(hex) ?? new Set<string>()).add(mark));
  }
  return [...marks]
    .flatMap(([hex, all]) => {
      const { x, y } = frame.centreOf(hex);
      const step = Math.min(SIZE, (2 * SIZE) / (all.size - 1 || 1));
      return [...all].map((mark, i) => moved(x - 31, y - 17 + i * step, mark));
    })
    .join('');
}
