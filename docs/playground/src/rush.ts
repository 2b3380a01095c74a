/** A Soviet rush moves by a direction and a distance. The page offers destinations in their place. */
import { createRng, memoir44 } from 'hexfront';
import type { Gesture } from './kit.js';

type RushMove = Extract<memoir44.Action, { type: 'move-rush' }>;

/**
 * Any unit of the rush that would go the whole distance, then where it would end. The move is tried
 * on a made-up state, so the engine says who is stopped on the way.
 */
export function rushGestures(view: memoir44.View, action: RushMove): Gesture[] {
  const rng = createRng(0);
  const { events } = memoir44.applyAction(memoir44.sampleState(view, rng), action, rng);
  const routes = new Map<number, number[]>();
  for (const event of events) {
    if (event.type === 'moved' && event.how === 'move')
      routes.set(event.unit, [...(routes.get(event.unit) ?? [event.from]), event.to]);
  }
  const arrivals = [...routes.values()].map((route) => route.at(-1)!);
  return [...routes.values()]
    .filter((route) => route.length > action.hexes)
    .map((route) => ({ places: [route[0]!, route.at(-1)!], arrivals }));
}

const OPPOSITE = {
  east: 'west',
  'north-east': 'south-west',
  'north-west': 'south-east',
  west: 'east',
  'south-west': 'north-east',
  'south-east': 'north-west',
} as const;

/** The engine's north is the scenario's top, but each side sees its own baseline at the bottom. */
export const asSeen = ({ scenario, viewer }: memoir44.View, action: RushMove): RushMove =>
  scenario.top === viewer ? { ...action, direction: OPPOSITE[action.direction] } : action;
