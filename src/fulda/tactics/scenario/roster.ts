import { describeUnknownWord } from '../../../core/parse.js';
import { quote } from '../../../core/suggest.js';
import { SIDES, type Side } from '../../side.js';
import { NO_PLACE, type Location, type Place, type BuiltTown } from '../town/town.js';
import { canStand, isOutdoors, readArea, readPlace } from './area.js';
import { checkUnique, fail } from './faults.js';
import type { Force, Plan, RosterEntry } from './plan-types.js';
import { ROLES, type BlockSpec, type ForceSpec, type Scenario } from './scenario.js';
import { checkRoom, fillReadyPlaces, type Draft } from './set-up.js';
import type { UnitValues, Values } from './values.js';

const DUMMY: UnitValues = { name: 'Dummy', class: 'foot', defence: 0, assault: 0 };

/** The order of battle, as far as it has been read. */
interface Muster {
  readonly town: BuiltTown;
  readonly values: Values;
  readonly drafts: Draft[];
  readonly forces: Force[];
}

const readSetUp = ({ town, values }: Muster, area: readonly string[], where: string): Place[] =>
  readArea(town, area, where, (at) => at.kind !== 'underground' && canStand(values, 'foot', at));

function readGround(muster: Muster, side: Side, force: ForceSpec, where: string) {
  if ((force.setUp === undefined) === (force.entry === undefined)) {
    fail('A force needs either "setUp" or "entry", and not both', where);
  }
  if (force.counterAttacks && side !== 'nato') {
    fail('Only NATO counter-attacks', `${where}.counterAttacks`);
  }
  if (force.setUp) {
    if (force.counterAttacks || (force.fromTurn ?? 1) > 1) {
      fail('A force that arrives later needs "entry" instead of "setUp"', `${where}.setUp`);
    }
    return { setUp: readSetUp(muster, force.setUp, `${where}.setUp`), entry: [] };
  }
  const isWayIn = (at: Location): boolean =>
    at.kind === 'underground' || (isOutdoors(at) && canStand(muster.values, 'foot', at));
  return { setUp: [], entry: readArea(muster.town, force.entry!, `${where}.entry`, isWayIn) };
}

function unitOf({ units }: Values, { type }: BlockSpec, where: string): UnitValues {
  if (Object.hasOwn(units, type)) return units[type]!;
  return fail(describeUnknownWord(type, Object.keys(units)), `${where}.type`);
}

/** Seats the blocks that name a vehicle, and then, in a force that enters, all that fit. */
function mount(blocks: readonly Draft[], force: ForceSpec): void {
  const hasSeat = ({ entry }: Draft): boolean =>
    entry.values.class !== 'foot' &&
    blocks.filter((other) => other.entry.carrier === entry.id).length <
      (entry.values.passengers ?? 0);

  blocks.forEach(({ entry, where }, i) => {
    const { aboard, at } = force.blocks[i]!;
    if (aboard === undefined) return;
    const place = `${where}.aboard`;
    if (entry.values.class !== 'foot') fail('Only a foot block can be a passenger', place);
    if (at !== undefined) fail('A block has either "at" or "aboard", and not both', place);
    const vehicle = blocks.find((other) => other.entry.name === aboard);
    if (!vehicle) fail(`The force has no block named ${quote(aboard)}`, place);
    if (!hasSeat(vehicle)) fail(`${quote(aboard)} has no free seat`, place);
    entry.carrier = vehicle.entry.id;
  });
  if (!force.entry) return;
  for (const { entry } of blocks) {
    if (entry.values.class !== 'foot' || entry.carrier >= 0) continue;
    entry.carrier = blocks.find(hasSeat)?.entry.id ?? -1;
  }
}

function addForce(muster: Muster, side: Side, force: ForceSpec, forcePlace: string): void {
  const { town, values, drafts, forces } = muster;
  const ground = readGround(muster, side, force, forcePlace);
  const rooms: Partial<Record<UnitValues['class'], Place[]>> = {};
  const blocks = force.blocks.map((block, i): Draft => {
    const where = `${forcePlace}.blocks[${i}]`;
    const unit = unitOf(values, block, where);
    const fits = (place: Place): boolean => canStand(values, unit.class, town.locations[place]!);
    if (force.entry) {
      if (block.at) fail('A block of a force that enters has no "at"', `${where}.at`);
      if (block.immobile) fail('An immobile block cannot enter', `${where}.immobile`);
      if (!ground.entry.some(fits))
        fail('This block cannot enter by any location of "entry"', where);
    }
    const entry = {
      id: drafts.length + i,
      side,
      name: block.name ?? `${force.name} ${i + 1}`,
      type: block.type,
      values: unit,
      force: forces.length,
      role: block.role ?? ROLES.find((role) => role === block.type) ?? null,
      quality: block.quality ?? force.quality ?? 'veteran',
      nightVision:
        block.nightVision ?? force.nightVision ?? unit.traits?.includes('night-vision') ?? false,
      immobile: block.immobile ?? false,
      carrier: -1,
      ready: block.at === undefined ? NO_PLACE : readPlace(town, block.at, `${where}.at`),
    };
    return {
      entry,
      where,
      room: force.setUp ? (rooms[unit.class] ??= ground.setUp.filter(fits)) : null,
    };
  });
  const leaders = blocks.filter(({ entry }) => entry.role === 'leader');
  if (leaders.length !== 1) {
    fail(`A force needs one leader, but this one has ${leaders.length}`, `${forcePlace}.blocks`);
  }
  mount(blocks, force);
  drafts.push(...blocks);
  forces.push({
    id: forces.length,
    side,
    name: force.name,
    leader: leaders[0]!.entry.id,
    ...ground,
    fromTurn: force.fromTurn ?? 1,
    counterAttacks: force.counterAttacks ?? false,
  });
}

/** Adds a side's dummies, and returns their area. */
function addDummies(muster: Muster, scenario: Scenario, side: Side): Place[] {
  const { count = 0, setUp, at = [] } = scenario[side].dummies ?? {};
  const where = `${side}.dummies`;
  if (count > 0 && !setUp && !scenario.undergrounds?.knownTo.includes(side)) {
    fail('Dummies need "setUp", unless their side knows undergrounds to come out of', where);
  }
  if (at.length > (setUp ? count : 0)) {
    fail('There are more locations than dummies to set up', `${where}.at`);
  }
  const area = setUp ? readSetUp(muster, setUp, `${where}.setUp`) : [];
  for (let i = 0; i < count; i++) {
    const place = at[i];
    const entry: RosterEntry = {
      id: muster.drafts.length,
      side,
      name: `Dummy ${i + 1}`,
      type: 'dummy',
      values: DUMMY,
      force: -1,
      role: 'dummy',
      quality: 'veteran',
      nightVision: false,
      immobile: true,
      carrier: -1,
      ready: place === undefined ? NO_PLACE : readPlace(muster.town, place, `${where}.at[${i}]`),
    };
    muster.drafts.push({ entry, where, room: setUp ? area : null });
  }
  return area;
}

function checkSide({ drafts }: Muster, scenario: Scenario, side: Side): void {
  const own = drafts.filter(({ entry }) => entry.side === side);
  const forceNames = scenario[side].forces.map(({ name }) => name);
  checkUnique(forceNames, (i) => `${side}.forces[${i}].name`);
  const blockNames = own.map(({ entry }) => entry.name);
  checkUnique(blockNames, (i) => own[i]!.where);
  const second = own.filter(({ entry }) => entry.role === 'commander')[1];
  if (second) fail('A side has at most one commander', second.where);
}

/** Both orders of battle: NATO's forces and then its dummies, and the Pact's likewise. */
export function readRoster(
  scenario: Scenario,
  town: BuiltTown,
  values: Values,
): Pick<Plan, 'roster' | 'forces' | 'dummyArea'> {
  const muster: Muster = { town, values, drafts: [], forces: [] };
  const dummyArea: Record<Side, Place[]> = { nato: [], pact: [] };
  for (const side of SIDES) {
    scenario[side].forces.forEach((force, i) =>
      addForce(muster, side, force, `${side}.forces[${i}]`),
    );
    dummyArea[side] = addDummies(muster, scenario, side);
    checkSide(muster, scenario, side);
  }
  checkRoom(muster.drafts, scenario.defender);
  fillReadyPlaces(muster.drafts, town);
  return { roster: muster.drafts.map(({ entry }) => entry), forces: muster.forces, dummyArea };
}
