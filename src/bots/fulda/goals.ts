import { BOOKLET } from '../../fulda/campaign/scenarios.js';
import { VICTORY } from '../../fulda/campaign/victory.js';
import {
  entryOf,
  isOutdoors,
  locatedEnemies,
  locationOf,
  type Field,
} from '../../fulda/tactics/rules/field.js';
import type { RosterEntry } from '../../fulda/tactics/scenario/plan-types.js';
import { campOf, type Block } from '../../fulda/tactics/state.js';
import type { Place } from '../../fulda/tactics/town/town.js';

/** What a block is after. With no places, it stays where it is. */
export interface Goal {
  readonly places: readonly Place[];
  /** Being there aboard a vehicle is enough. */
  readonly mounted?: boolean;
  /** It has come to destroy what is there, so it fights on worse odds. */
  readonly hunts?: boolean;
}

const STAY: Goal = { places: [] };

export const turnsLeft = ({ state, plan }: Field): number =>
  BOOKLET[plan.number].turns - state.turn + 1;

/** One of the buildings, the same for a whole force: the enemies in it, or else its rooms. */
function takeBuilding(field: Field, block: Block, buildings: readonly string[]): Goal {
  const places =
    field.town.buildings.get(buildings[entryOf(field, block).force % buildings.length] ?? '') ?? [];
  const enemies = locatedEnemies(field, block.side).filter(({ place }) => places.includes(place));
  if (enemies.length > 0) return { places: enemies.map(({ place }) => place), hunts: true };
  return { places: places.filter((place) => locationOf(field, place).kind === 'zone') };
}

/** The enemies that are wanted, or else the hidden blocks that may be them. `null` once none is left. */
function hunt(field: Field, block: Block, isWanted: (entry: RosterEntry) => boolean): Goal | null {
  const { plan, state } = field;
  const left = plan.roster.filter(
    (entry) => entry.side !== block.side && isWanted(entry) && state.blocks[entry.id]!.osl > 0,
  );
  if (left.length === 0) return null;
  const enemies = locatedEnemies(field, block.side);
  const found = enemies.filter(
    ({ id, revealed }) => revealed && left.some((entry) => entry.id === id),
  );
  const areas = new Set(left.flatMap(({ force }) => plan.forces[force]?.setUp ?? []));
  const vehiclesOnly = left.every(({ values }) => values.class !== 'foot');
  const hidden = enemies.filter(
    ({ revealed, place }) => !revealed && (!vehiclesOnly || isOutdoors(field, place)),
  );
  const suspects = hidden.filter(({ place }) => areas.has(place));
  const quarry = [found, suspects, hidden].find((blocks) => blocks.length > 0) ?? [];
  return { places: quarry.map(({ place }) => place), hunts: true };
}

function raid(field: Field, block: Block): Goal {
  const targets = hunt(field, block, ({ role }) => role === 'command-post' || role === 'logistics');
  return targets ?? { places: field.town.offMapEnds };
}

function escapeOrPursue(field: Field, block: Block): Goal {
  const { plan, state } = field;
  const nameOf = ({ force }: RosterEntry): string => plan.forces[force]?.name ?? '';
  const name = nameOf(entryOf(field, block));
  if (block.side === 'nato')
    return VICTORY.escapingForces.includes(name)
      ? { places: plan.landmarks.regrouping, mounted: true }
      : STAY;
  const isRearguard = (entry: RosterEntry): boolean => nameOf(entry) === VICTORY.rearguard;
  const beaten =
    plan.roster.filter((entry) => isRearguard(entry) && state.blocks[entry.id]!.osl === 0).length >=
    3;
  const pursues = !beaten && (!VICTORY.assaultForces.includes(name) || turnsLeft(field) > 3);
  return (
    (pursues ? hunt(field, block, isRearguard) : null) ?? {
      places: plan.landmarks.attackBase,
      mounted: true,
    }
  );
}

/** Where a block should go, by its scenario's victory conditions. */
export function goalOf(field: Field, block: Block): Goal {
  const { plan, state } = field;
  const { objectives } = campOf(state, block.side);
  const attacks = block.side !== plan.defender;
  switch (plan.number) {
    case 1:
      return attacks || block.status === 'waiting'
        ? { places: plan.landmarks.depot, mounted: true }
        : STAY;
    case 3:
      return takeBuilding(field, block, plan.landmarks.keyBuildings);
    case 4:
      return attacks ? raid(field, block) : STAY;
    case 5:
      return escapeOrPursue(field, block);
    default:
      return attacks ? takeBuilding(field, block, objectives) : STAY;
  }
}
