import { BOOKLET } from '../../fulda/campaign/scenarios.js';
import { VICTORY } from '../../fulda/campaign/victory.js';
import type { Side } from '../../fulda/side.js';
import {
  entryOf,
  hasTrait,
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

/** By scenario, the side that loses a level of victory with its commander. He keeps out of the fight. */
const COMMANDER_AT_STAKE: Readonly<Record<number, Side>> = { 1: 'pact', 2: 'pact', 3: 'nato' };

export const turnsLeft = ({ state, plan }: Field): number =>
  BOOKLET[plan.number].turns - state.turn + 1;

/** The enemies on some places, if there are any. */
function intruders(field: Field, block: Block, places: readonly Place[]): Goal | null {
  const found = locatedEnemies(field, block.side).filter(({ place }) => places.includes(place));
  return found.length > 0 ? { places: found.map(({ place }) => place), hunts: true } : null;
}

/** The enemies in a building, or else its rooms. A missile team cannot fire from those. */
function occupy(field: Field, block: Block, building = ''): Goal {
  const places = field.town.buildings.get(building) ?? [];
  const ofKind = (kind: string): Place[] =>
    places.filter((place) => locationOf(field, place).kind === kind);
  const roofs = hasTrait(field, block, 'outdoors-only') ? ofKind('roof') : [];
  return intruders(field, block, places) ?? { places: roofs.length > 0 ? roofs : ofKind('zone') };
}

/** A whole force attacks the same building. */
const storm = (field: Field, block: Block, buildings: readonly string[]): Goal =>
  occupy(field, block, buildings[entryOf(field, block).force % buildings.length]);

/** The defenders share out the buildings, and leave their own for one that the enemy has entered. */
function garrison(field: Field, block: Block, buildings: readonly string[]): Goal {
  const own = occupy(field, block, buildings[block.id % buildings.length]);
  if (own.hunts) return own;
  const all = buildings.flatMap((name) => field.town.buildings.get(name) ?? []);
  return intruders(field, block, all) ?? own;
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
  if (found.length > 0) return { places: found.map(({ place }) => place), hunts: true };
  const vehiclesOnly = left.every(({ values }) => values.class !== 'foot');
  const hidden = enemies.filter(
    ({ revealed, place }) => !revealed && (!vehiclesOnly || isOutdoors(field, place)),
  );
  const areas = [...new Set(left.map(({ force }) => plan.forces[force]?.setUp ?? []))];
  const suspects = hidden.filter(({ place }) => areas.some((area) => area.includes(place)));
  const targets = suspects.length > 0 ? suspects : hidden;
  return { places: targets.map(({ place }) => place), hunts: true };
}

/** Each raider lost costs a level of victory, so the leaders and the badly hurt keep away. */
function raid(field: Field, block: Block): Goal {
  const fit = block.osl > field.values.maxOsl / 2 && entryOf(field, block).role !== 'leader';
  const targets = hunt(field, block, ({ role }) => role === 'command-post' || role === 'logistics');
  if (fit && targets) return targets;
  return block.status === 'waiting' ? STAY : { places: field.town.offMapEnds };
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
  const { depot, keyBuildings } = plan.landmarks;
  const attacks = block.side !== plan.defender;
  const { role } = entryOf(field, block);
  if (role === 'dummy' || (role === 'commander' && COMMANDER_AT_STAKE[plan.number] === block.side))
    return STAY;
  switch (plan.number) {
    case 1:
      return (
        (attacks ? null : intruders(field, block, depot)) ?? { places: depot, mounted: attacks }
      );
    case 3:
      return (attacks ? storm : garrison)(field, block, keyBuildings);
    case 4:
      return attacks ? raid(field, block) : STAY;
    case 5:
      return escapeOrPursue(field, block);
    default:
      return attacks
        ? storm(field, block, objectives)
        : garrison(field, block, plan.secretObjectives?.candidates ?? []);
  }
}
