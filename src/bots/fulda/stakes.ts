import { VICTORY } from '../../fulda/campaign/victory.js';
import type { Side } from '../../fulda/side.js';
import { entryOf, type Field } from '../../fulda/tactics/rules/field.js';
import type { RosterEntry } from '../../fulda/tactics/scenario/plan-types.js';
import type { Block } from '../../fulda/tactics/state.js';

/** By scenario, the side that loses a level of victory with its commander. */
export const COMMANDER_AT_STAKE: Readonly<Record<number, Side>> = {
  1: 'pact',
  2: 'pact',
  3: 'nato',
};

const OSL_WORTH = { foot: 1, unarmoured: 1, armoured: 1.2, tank: 1.5 };
/** What a block's elimination is worth on top of its OSL, and what if a level of victory hangs on it. */
const ELIMINATION = 1.2;
const LEVEL = 7;

export const forceName = ({ plan }: Field, { force }: RosterEntry): string =>
  plan.forces[force]?.name ?? '';

/** The share of a level of victory that goes with a block. */
function levelsOn(field: Field, entry: RosterEntry): number {
  const { number } = field.plan;
  const { role, side } = entry;
  if (role === 'commander') return Number(COMMANDER_AT_STAKE[number] === side);
  if (number === 4)
    return Number(side === 'nato' || role === 'command-post' || role === 'logistics');
  if (number !== 5) return 0;
  const name = forceName(field, entry);
  if (name === VICTORY.rearguard) return 1 / VICTORY.rearguardLosses;
  return Number(VICTORY.escapingForces.includes(name) || VICTORY.assaultForces.includes(name));
}

/** What it costs a side that a block is brought down to so many OSL. */
export function costOfLoss(field: Field, block: Block, left: number): number {
  const entry = entryOf(field, block);
  const { maxOsl } = field.values;
  const last = ELIMINATION + LEVEL * levelsOn(field, entry);
  // Each loss brings the elimination nearer, and the later ones more so.
  const nearness = (osl: number): number => (1 - osl / maxOsl) ** 3;
  return (
    (block.osl - left) * OSL_WORTH[entry.values.class] +
    last * (nearness(left) - nearness(block.osl))
  );
}
