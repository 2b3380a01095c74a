import { blockAt, type Field } from '../../fulda/tactics/rules/field.js';
import { mayPass, walkerOf, type Reach } from '../../fulda/tactics/rules/movement.js';
import type { Block } from '../../fulda/tactics/state.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import { groundFor } from './ground.js';

/** A way to a place: its first step, its MP, and the worst risk on it. */
export interface Trail extends Reach {
  readonly first: Place;
  readonly risk: number;
}

/** The cheapest trail to each place within some MP, and of those the safest. */
export function trailsFrom(
  field: Field,
  block: Block,
  steps: readonly Reach[],
  mp: number,
  riskAt: (place: Place) => number,
): Trail[] {
  const { network, costs } = groundFor(field, walkerOf(field, block));
  const queue: Trail[] = steps.map(({ place, cost }) => ({
    place,
    cost,
    first: place,
    risk: riskAt(place),
  }));
  const best = new Map(queue.map((trail) => [trail.place, trail]));
  for (const trail of queue) {
    const { place, first, cost, risk } = trail;
    if (best.get(place) !== trail) continue;
    for (let link = network.starts[place]!; link < network.starts[place + 1]!; link++) {
      const to = network.ends[link]!;
      const total = cost + costs[link]!;
      if (total > mp || to === block.place) continue;
      const known = best.get(to);
      if (known ? total > known.cost : !mayPass(field, block, to)) continue;
      if (total === known?.cost && risk >= known.risk) continue;
      const next = { place: to, first, cost: total, risk: Math.max(risk, riskAt(to)) };
      if (total === known?.cost && next.risk >= known.risk) continue;
      best.set(to, next);
      queue.push(next);
    }
  }
  return [...best.values()];
}

/** Whether a block stands on a friend's place, which it must leave. */
export const isStacked = (field: Field, block: Block): boolean =>
  blockAt(field, block.place, block) !== null;
