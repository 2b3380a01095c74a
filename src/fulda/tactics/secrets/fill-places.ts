import { pickIndex, takeRandom } from '../../../core/chance.js';
import type { Side } from '../../side.js';
import { isDummy, isFoot, isOnMap, isOutdoors, locationOf, type Field } from '../rules/field.js';
import { sees } from '../rules/vision.js';
import type { BlockId } from '../scenario/plan-types.js';
import type { Block } from '../state.js';
import type { Place } from '../town/town.js';
import { setUpAreaOf } from '../turn/set-up.js';
import { isSettingUp, unnoticedBy } from './unnoticed.js';

export const pick = <T>({ rng }: Field, items: readonly T[]): T | undefined =>
  items.length === 0 ? undefined : items[pickIndex(rng, items.length)];

/** The place of a hidden block, and the blocks that it could be. */
interface Slot {
  readonly place: Place;
  readonly suitsVehicles: boolean;
  readonly fitting: readonly Block[];
}

/** How easily a block's absence from the map is explained: 0 not at all, 1 aboard or underground, 2 free to enter, 3 held back. */
function elusiveness(field: Field, block: Block): number {
  const { state, plan } = field;
  const force = plan.forces[block.force];
  if (force && (state.heldBack.includes(force.id) || force.fromTurn > state.turn)) return 3;
  if (setUpAreaOf(field, block).length === 0) return 2;
  return isFoot(field, block) && !isDummy(field, block) ? 1 : 0;
}

/** For each hidden place, the ids of the blocks that it could be. It goes by the view alone. */
export type Suspects = Map<Place, readonly BlockId[]>;

/** The hidden places, those that the fewest blocks fit first, and otherwise at random. */
function slotsFor(
  field: Field,
  side: Side,
  unseen: readonly Block[],
  hidden: readonly Place[],
  suspects: Suspects,
): Slot[] {
  const suitsVehicles = (place: Place): boolean =>
    isOutdoors(field, place) && locationOf(field, place).kind !== 'sewer';
  if (suspects.size === 0) {
    const foot = unseen.filter((block) => isFoot(field, block));
    const unnoticed = isSettingUp(field.state) ? () => [] : unnoticedBy(field, side);
    for (const place of hidden) {
      let fitting = suitsVehicles(place) ? unseen : foot;
      for (const other of unnoticed(place))
        fitting = fitting.filter((block) => !sees(field, { ...block, place }, other));
      suspects.set(
        place,
        fitting.map(({ id }) => id),
      );
    }
  }
  const left = [...hidden];
  const slots = hidden.map((): Slot => {
    const place = takeRandom(field.rng, left);
    const fitting = suspects.get(place)!.map((id) => field.state.blocks[id]!);
    return { place, suitsVehicles: suitsVehicles(place), fitting };
  });
  return slots.sort((a, b) => a.fitting.length - b.fitting.length);
}

/** Puts a side's unseen blocks on its hidden places, each where it could be without having shown it. */
export function fillPlaces(
  field: Field,
  side: Side,
  unseen: readonly Block[],
  hidden: readonly Place[],
  suspects: Suspects = new Map(),
): void {
  if (hidden.length === 0) return;
  const ranks: number[] = [];
  for (const block of unseen) ranks[block.id] = elusiveness(field, block);
  const slotOf: Slot[] = [];

  function put(block: Block, slot: Slot): void {
    block.status = 'on-map';
    block.place = slot.place;
    slotOf[block.id] = slot;
  }

  function pickFree({ fitting, suitsVehicles }: Slot): Block | undefined {
    const free = fitting.filter((block) => !isOnMap(block));
    const least = free.reduce((rank, { id }) => Math.min(rank, ranks[id]!), Infinity);
    // Indoors, a real block is as likely as a dummy.
    const most = suitsVehicles ? least : Math.max(least, 1);
    return pick(
      field,
      free.filter(({ id }) => ranks[id]! <= most),
    );
  }

  /** If every block that fits is taken, one is fetched from a place that another can fill. */
  function fill(slot: Slot, tried: Set<Slot>): boolean {
    if (tried.has(slot)) return false;
    tried.add(slot);
    const block = pickFree(slot) ?? slot.fitting.find(({ id }) => fill(slotOf[id]!, tried));
    if (block) put(block, slot);
    return block !== undefined;
  }

  // Some are left over only in a position that play cannot reach, such as an edited save.
  const leftOver = slotsFor(field, side, unseen, hidden, suspects).filter(
    (slot) => !fill(slot, new Set()),
  );
  for (const slot of leftOver) {
    const free = unseen.filter((block) => !isOnMap(block));
    put(free.find((block) => isFoot(field, block)) ?? free[0]!, slot);
  }
}
