import table from '../../../../../data/memoir44/expansions/units.json';
import { defineMark, type Mark } from '../../../rules/mark.js';
import type { Side } from '../../../side.js';
import type { Position, Unit } from '../../../state.js';

export const { figuresPerMedal } = table.supplyVehicles;

type Tally = Mark<Readonly<Record<Side, number>>>;

const defineTally = (name: string): Tally =>
  defineMark(name, (is) => {
    const figures = is.between(0, figuresPerMedal - 1);
    return is.object({ allies: figures, axis: figures });
  });

/** By their owner, the figures destroyed that have not yet made a medal. */
export const trucksLost = defineTally('trucks-lost');
export const halfTracksLost = defineTally('half-tracks-lost');

const tallyFor = ({ type }: Unit): Tally => (type === 'supply-truck' ? trucksLost : halfTracksLost);

/** The tally of a truck's or a half-track's kind and side. */
export const tallyOf = (state: Position, unit: Unit): number =>
  tallyFor(unit).get(state)?.[unit.side] ?? 0;

export function setTally(state: Position, unit: Unit, figures: number): void {
  const mark = tallyFor(unit);
  mark.set(state, { allies: 0, axis: 0, ...mark.get(state), [unit.side]: figures });
}
