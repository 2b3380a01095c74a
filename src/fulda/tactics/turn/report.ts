import type { BattleFacts } from '../../campaign/facts.js';
import { VICTORY } from '../../campaign/victory.js';
import type { Side } from '../../side.js';
import {
  entryOf,
  isDummy,
  isUnderground,
  locationOf,
  whereIs,
  type Field,
} from '../rules/field.js';
import type { RosterEntry } from '../scenario/plan-types.js';
import { campOf, type Block } from '../state.js';
import { epToCell } from '../town/measure.js';
import { NO_PLACE, type Place } from '../town/town.js';

const isEliminated = ({ status }: Block): boolean => status === 'eliminated';

const realBlocks = (field: Field, side: Side): Block[] =>
  field.state.blocks.filter((block) => block.side === side && !isDummy(field, block));

/** A passenger is where its vehicle is. */
const isAmong = (field: Field, block: Block, places: readonly Place[]): boolean =>
  places.includes(whereIs(field, block));

export const placesOf = ({ town }: Field, buildings: readonly string[]): Place[] =>
  buildings.flatMap((name) => town.buildings.get(name) ?? []);

const countIn = (field: Field, side: Side, places: readonly Place[]): number =>
  realBlocks(field, side).filter((block) => isAmong(field, block, places)).length;

const controlled = ({ state }: Field, side: Side, buildings: readonly string[]): number =>
  buildings.filter((name) => state.control[name] === side).length;

const hasLost = (field: Field, side: Side, role: RosterEntry['role']): boolean =>
  realBlocks(field, side).some(
    (block) => entryOf(field, block).role === role && isEliminated(block),
  );

const pactTanks = (field: Field): Block[] =>
  realBlocks(field, 'pact').filter((block) => entryOf(field, block).values.class === 'tank');

/** A force's blocks as the order of battle lists them, so that reorganising cannot complete it. */
const membersOf = (field: Field, side: Side, name: string): Block[] =>
  realBlocks(field, side).filter((block) => {
    const { force, role } = entryOf(field, block);
    return field.plan.forces[force]!.name === name && role !== 'commander';
  });

const isComplete = (field: Field, side: Side, name: string, zone: readonly Place[]): boolean =>
  membersOf(field, side, name).every((block) => isAmong(field, block, zone));

function countNear(field: Field, side: Side, places: readonly Place[], radius: number): number {
  return realBlocks(field, side).filter((block) => {
    const place = whereIs(field, block);
    if (place === NO_PLACE || isUnderground(field, place)) return false;
    return places.some(
      (other) => epToCell(field.town, other, locationOf(field, place).anchor) <= radius,
    );
  }).length;
}

/** The position at the end, as the campaign layer wants it reported. */
export function reportFacts(field: Field): BattleFacts {
  const { state, plan } = field;
  const { depot, keyBuildings, watchedBuildings, regrouping, attackBase } = plan.landmarks;
  const populationEliminatedByNato = state.tally.population;
  const pactLosses = {
    pactTanksLeft: pactTanks(field).filter((tank) => !isEliminated(tank)).length,
    pactCommanderEliminated: hasLost(field, 'pact', 'commander'),
    populationEliminatedByNato,
  };
  switch (plan.number) {
    case 1:
      return { scenario: 1, pactBlocksInDepot: countIn(field, 'pact', depot), ...pactLosses };
    case 2: {
      const { objectives } = campOf(state, 'pact');
      return {
        scenario: 2,
        pactBlocksInObjectives: countIn(field, 'pact', placesOf(field, objectives)),
        objectivesControlledByPact: controlled(field, 'pact', objectives),
        ...pactLosses,
      };
    }
    case 3:
      return {
        scenario: 3,
        keyBuildingsControlledByNato: controlled(field, 'nato', keyBuildings),
        keyBuildingsControlledByPact: controlled(field, 'pact', keyBuildings),
        pactBlocksInKeyBuildings: countIn(field, 'pact', placesOf(field, keyBuildings)),
        pactBlocksNearWatchedBuildings: countNear(
          field,
          'pact',
          placesOf(field, watchedBuildings),
          VICTORY.watchedWithin,
        ),
        natoCommanderEliminated: hasLost(field, 'nato', 'commander'),
        populationEliminatedByNato,
      };
    case 4:
      return {
        scenario: 4,
        commandPostEliminated: hasLost(field, 'pact', 'command-post'),
        logisticsEliminated: hasLost(field, 'pact', 'logistics'),
        natoBlocksLeftBehind: realBlocks(field, 'nato').filter(
          (block) => whereIs(field, block) !== NO_PLACE,
        ).length,
        natoBlocksEliminated: realBlocks(field, 'nato').filter(isEliminated).length,
      };
    case 5: {
      const inBase = plan.forces.flatMap(({ side, name }) =>
        side === 'pact' && isComplete(field, side, name, attackBase) ? name : [],
      );
      const [pasternak, bogomolov] = VICTORY.assaultForces;
      return {
        scenario: 5,
        natoForcesRegrouped: VICTORY.escapingForces.filter((name) =>
          isComplete(field, 'nato', name, regrouping),
        ).length,
        pasternakInAttackBase: inBase.includes(pasternak!),
        bogomolovInAttackBase: inBase.includes(bogomolov!),
        otherPactForceInAttackBase: inBase.some((name) => !VICTORY.assaultForces.includes(name)),
        maddixBlocksEliminated: membersOf(field, 'nato', VICTORY.rearguard).filter(isEliminated)
          .length,
        populationEliminatedByNato,
      };
    }
    case 6:
      return {
        scenario: 6,
        objectivesControlledByNato: controlled(field, 'nato', campOf(state, 'nato').objectives),
        pactTanksEliminated: pactTanks(field).filter(isEliminated).length,
        hagueViolations: state.tally.protectedHits,
        populationEliminatedByNato,
      };
  }
}
