import type { Side } from '../../fulda/side.js';
import {
  entryOf,
  isDummy,
  isOutdoors,
  locatedEnemies,
  type Field,
} from '../../fulda/tactics/rules/field.js';
import type { Block } from '../../fulda/tactics/state.js';

/** An enemy block, or one that a hidden block may be, with the chance of that. */
export interface Foe {
  readonly block: Block;
  readonly share: number;
}

/** A hidden block indoors may be a dummy. */
const REAL_SHARE = 0.8;

/** A block of the commonest type. */
function typicalOf(field: Field, blocks: readonly Block[]): Block | undefined {
  const types = blocks.map((block) => entryOf(field, block).type);
  const counts = types.map((type) => types.filter((other) => other === type).length);
  return blocks[counts.indexOf(Math.max(...counts))];
}

/** The enemies that a side knows of. A hidden one stands as a typical block of each class that it may be. */
export function foesOf(field: Field, side: Side): Foe[] {
  const { state, values } = field;
  const located = locatedEnemies(field, side);
  const foes: Foe[] = located
    .filter((block) => block.revealed)
    .map((block) => ({ block, share: 1 }));
  const hidden = located.filter((block) => !block.revealed);
  if (hidden.length === 0) return foes;

  const unseen = state.blocks.filter(
    (block) =>
      block.side !== side &&
      !block.revealed &&
      block.osl > 0 &&
      !isDummy(field, block) &&
      !state.heldBack.includes(entryOf(field, block).force),
  );
  const [feet, tanks, others] = [['foot'], ['tank'], ['armoured', 'unarmoured']].map((classes) => {
    const blocks = unseen.filter((block) => classes.includes(entryOf(field, block).values.class));
    return { count: blocks.length, typical: typicalOf(field, blocks) };
  });
  const outdoors = hidden.filter(({ place }) => isOutdoors(field, place)).length;
  const vehicles = tanks!.count + others!.count;
  const spread = Math.max(outdoors, vehicles, 1);
  for (const { place } of hidden) {
    const add = (typical: Block | undefined, share: number): void => {
      if (!typical || share <= 0) return;
      const block = { ...typical, place, osl: values.maxOsl, reacted: false, fired: false };
      foes.push({ block, share });
    };
    const open = isOutdoors(field, place);
    add(feet!.typical, REAL_SHARE * (open ? 1 - vehicles / spread : 1));
    if (open) for (const { typical, count } of [tanks!, others!]) add(typical, count / spread);
  }
  return foes;
}
