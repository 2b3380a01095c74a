import { BOOKLET } from '../../fulda/campaign/scenarios.js';
import { VICTORY } from '../../fulda/campaign/victory.js';
import {
  entryOf,
  hasTrait,
  isOutdoors,
  locatedEnemies,
  locationOf,
  whereIs,
  type Field,
} from '../../fulda/tactics/rules/field.js';
import type { RosterEntry } from '../../fulda/tactics/scenario/plan-types.js';
import { campOf, type Block } from '../../fulda/tactics/state.js';
import { ep } from '../../fulda/tactics/town/measure.js';
import { NO_PLACE, type Place } from '../../fulda/tactics/town/town.js';
import { COMMANDER_AT_STAKE, forceName } from './stakes.js';
import { WEIGHTS } from './weights.js';

/** What a block is after. With no places, it stays where it is. */
export interface Goal {
  readonly places: readonly Place[];
  /** Being there aboard a vehicle is enough. */
  readonly mounted?: boolean;
  /** It has come to destroy what is there, so it fights on worse odds. */
  readonly hunts?: boolean;
  /** The building at stake that it stands in, and should not lightly leave. */
  readonly holds?: string;
}

const STAY: Goal = { places: [] };

/** The engineers that a raid needs: one for each target. */
const SAPPERS = 2;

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

const buildingOf = (field: Field, { place }: Block): string =>
  (place === NO_PLACE ? null : locationOf(field, place).building) ?? '';

/** One building is enough to win, so the attackers make for the one that is nearest and least held. */
function storm(field: Field, block: Block, buildings: readonly string[]): Goal {
  const { town, plan, state } = field;
  const here = buildingOf(field, block);
  if (buildings.includes(here)) return { ...occupy(field, block, here), holds: here };
  const { force } = entryOf(field, block);
  const lead = whereIs(field, state.blocks[plan.forces[force]!.leader]!);
  const from = [lead, whereIs(field, block), plan.forces[force]!.entry[0] ?? NO_PLACE].find(
    (place) => place !== NO_PLACE,
  );
  const enemies = locatedEnemies(field, block.side).map((enemy) => buildingOf(field, enemy));
  const efforts = buildings.map(
    (name) =>
      (from === undefined ? 0 : ep(town, from, town.buildings.get(name)![0]!)) +
      WEIGHTS.garrison * enemies.filter((other) => other === name).length,
  );
  return occupy(field, block, buildings[efforts.indexOf(Math.min(...efforts))]);
}

/** The defenders share out the buildings. One stays in each, and the others go for any intruder. */
function garrison(field: Field, block: Block, buildings: readonly string[]): Goal {
  const here = buildingOf(field, block);
  const all = buildings.flatMap((name) => field.town.buildings.get(name) ?? []);
  const entered = intruders(field, block, all);
  if (!buildings.includes(here))
    return entered ?? occupy(field, block, buildings[block.id % buildings.length]);
  const own = occupy(field, block, here);
  const keeper = field.state.blocks.find(
    (other) =>
      other.side === block.side &&
      buildingOf(field, other) === here &&
      entryOf(field, other).role !== 'dummy',
  );
  return { ...(own.hunts || keeper?.id === block.id ? own : (entered ?? own)), holds: here };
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
  // Only blocks that cannot move are sure to be where they were set up.
  const suspects = left.every(({ immobile }) => immobile)
    ? hidden.filter(({ place }) => areas.some((area) => area.includes(place)))
    : [];
  const targets = suspects.length > 0 ? suspects : hidden;
  return { places: targets.map(({ place }) => place), hunts: true };
}

/** Each raider lost costs a level of victory, so the engineers go alone while enough of them are fit. */
function raid(field: Field, block: Block): Goal {
  const isFit = (raider: Block): boolean =>
    raider.side === block.side &&
    raider.osl > field.values.maxOsl / 2 &&
    raider.status !== 'escaped' &&
    entryOf(field, raider).role !== 'leader';
  const isSapper = (raider: Block): boolean => hasTrait(field, raider, 'engineer');
  const sappers = field.state.blocks.filter((raider) => isFit(raider) && isSapper(raider)).length;
  const fit = isFit(block) && (isSapper(block) || sappers < SAPPERS);
  const targets = hunt(field, block, ({ role }) => role === 'command-post' || role === 'logistics');
  if (fit && targets) return targets;
  return block.status === 'waiting' ? STAY : { places: field.town.offMapEnds };
}

/** The escaping forces that have lost no block. */
function wholeForces(field: Field): string[] {
  const broken = field.plan.roster
    .filter(({ id, role }) => role !== 'commander' && field.state.blocks[id]!.osl === 0)
    .map((entry) => forceName(field, entry));
  return VICTORY.escapingForces.filter((name) => !broken.includes(name));
}

/** One force alone in the regrouping zone is the Pact's victory, so the last whole one stays out. */
function escape(field: Field, block: Block): Goal {
  const { regrouping } = field.plan.landmarks;
  const name = forceName(field, entryOf(field, block));
  const whole = wholeForces(field);
  if (!whole.includes(name)) return STAY;
  if (whole.length > 1) return { places: regrouping, mounted: true };
  const outside = regrouping
    .flatMap((place) => field.town.links[place]!.map(({ to }) => to))
    .filter((place) => !regrouping.includes(place));
  return regrouping.includes(block.place) ? { places: [...new Set(outside)] } : STAY;
}

/** A loss in the assault forces costs a level, so the hunt is left to the others. */
function pursue(field: Field, block: Block): Goal {
  const base = { places: field.plan.landmarks.attackBase, mounted: true };
  const entry = entryOf(field, block);
  if (VICTORY.assaultForces.includes(forceName(field, entry))) return base;
  const whole = wholeForces(field);
  const quarry = whole.length > 1 ? whole : [VICTORY.rearguard];
  const prey = hunt(field, block, (other) => quarry.includes(forceName(field, other)));
  return prey ?? base;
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
      return (block.side === 'nato' ? escape : pursue)(field, block);
    default:
      return attacks
        ? storm(field, block, objectives)
        : garrison(field, block, plan.secretObjectives?.candidates ?? []);
  }
}
