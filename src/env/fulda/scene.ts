import { SIDES, type Side } from '../../fulda/side.js';
import type { Plan } from '../../fulda/tactics/scenario/plan-types.js';
import type { Block, View } from '../../fulda/tactics/state.js';
import type { Place } from '../../fulda/tactics/town/town.js';

/** An enemy on the map. A hidden one has no `block`. */
export interface Contact {
  readonly place: Place;
  readonly block?: Block;
}

/** A view, with the side's blocks in their slots and the enemy's numbered by where they stand. */
export interface Scene {
  readonly view: View;
  /** In the order of the roster. */
  readonly own: readonly Block[];
  /** In the order of their places, since a hidden block's id is a secret. */
  readonly contacts: readonly Contact[];
  /** The block being played, if it is the side's own. */
  readonly active: Block | undefined;
}

export const mostOfASide = (things: readonly { readonly side: Side }[]): number =>
  Math.max(...SIDES.map((side) => things.filter((thing) => thing.side === side).length));

/** Nothing limits the barricades that blocks build. Any beyond these are aimed at by spare indices. */
const BUILT_BARRICADES = 8;

/** Wrecks and barricades join the counters in play. */
export const counterSlots = ({ counters, roster }: Plan): number =>
  counters.pool.length +
  counters.extraBarricades +
  BUILT_BARRICADES +
  roster.filter(({ values }) => values.class !== 'foot').length;

export const exitSlots = ({ undergrounds }: Plan): number => undergrounds.sites.length;

export function sceneOf(view: View): Scene {
  const own = view.blocks.filter(({ side }) => side === view.viewer).sort((a, b) => a.id - b.id);
  const seen = view.blocks.filter(({ side, place }) => side !== view.viewer && place >= 0);
  const contacts: Contact[] = [
    ...seen.map((block) => ({ place: block.place, block })),
    ...view.hidden.map((place) => ({ place })),
  ].sort((a, b) => a.place - b.place);
  const { activation } = view.camps[view.viewer];
  return { view, own, contacts, active: own.find(({ id }) => id === activation?.block) };
}
