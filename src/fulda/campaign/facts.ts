import * as v from 'valibot';
import data from '../../../data/fulda/campaign.json';
import { deepFreeze } from '../../core/commit.js';
import { fields, truth, whole } from '../../core/parse.js';
import { describeBadScenario } from './arguments.js';

/** The numbers and the forces that the victory conditions name. Distances are in EP. */
export const VICTORY = deepFreeze(data.victory);

interface PopulationFacts {
  /** Population counters eliminated by NATO. Those of the Pact do not count. */
  readonly populationEliminatedByNato: number;
}

/** 1, Lunch at Frankfurt. */
export interface DepotFacts extends PopulationFacts {
  /** Tells these facts from those of the other scenarios. */
  readonly scenario: 1;
  /** Those within the depot's walls, passengers included. */
  readonly pactBlocksInDepot: number;
  /** Those not destroyed, on the map or not. */
  readonly pactTanksLeft: number;
  /** Its company commander's loss shifts the result to NATO. */
  readonly pactCommanderEliminated: boolean;
}

/** 2, The Breakthrough. */
export interface BridgeFacts extends PopulationFacts {
  /** Tells these facts from those of the other scenarios. */
  readonly scenario: 2;
  /** In the two objective buildings together. */
  readonly pactBlocksInObjectives: number;
  /** From 0 to 2. */
  readonly objectivesControlledByPact: number;
  /** Those not destroyed, on the map or not. */
  readonly pactTanksLeft: number;
  /** Its company commander's loss shifts the result to NATO. */
  readonly pactCommanderEliminated: boolean;
}

/** 3, They're Coming. The key buildings are 3, 15 and 22. */
export interface KeyBuildingFacts extends PopulationFacts {
  /** Tells these facts from those of the other scenarios. */
  readonly scenario: 3;
  /** From 0 to 3. */
  readonly keyBuildingsControlledByNato: number;
  /** With NATO's, at most 3. */
  readonly keyBuildingsControlledByPact: number;
  /** In the three together, whoever controls them. */
  readonly pactBlocksInKeyBuildings: number;
  /** Within 3 EP of building 15 or of building 20. */
  readonly pactBlocksNearWatchedBuildings: number;
  /** Its company commander's loss shifts the result to the Pact. */
  readonly natoCommanderEliminated: boolean;
}

/** 4, Shadows. */
export interface RaidFacts {
  /** Tells these facts from those of the other scenarios. */
  readonly scenario: 4;
  /** The Pact's command post is the raid's first target. */
  readonly commandPostEliminated: boolean;
  /** The Pact's logistics block is the second. */
  readonly logisticsEliminated: boolean;
  /** The survivors that have not got away. */
  readonly natoBlocksLeftBehind: number;
  /** Each shifts the result to the Pact. */
  readonly natoBlocksEliminated: number;
}

/** 5, The Great Escape. A force is complete when it has lost no block and all are in the zone. */
export interface EscapeFacts extends PopulationFacts {
  /** Tells these facts from those of the other scenarios. */
  readonly scenario: 5;
  /** How many of Jackson, Spike and Carran are complete in the regrouping zone. */
  readonly natoForcesRegrouped: number;
  /** Whether that force is complete in the attack base zone. */
  readonly pasternakInAttackBase: boolean;
  /** The same for Bogomolov. */
  readonly bogomolovInAttackBase: boolean;
  /** The same for any other force of the Pact. */
  readonly otherPactForceInAttackBase: boolean;
  /** The losses of NATO's rearguard. */
  readonly maddixBlocksEliminated: number;
}

/** 6, No Mercy. */
export interface AssaultFacts extends PopulationFacts {
  /** Tells these facts from those of the other scenarios. */
  readonly scenario: 6;
  /** From 0 to 2. */
  readonly objectivesControlledByNato: number;
  /** Any at all denies the Pact a decisive victory. */
  readonly pactTanksEliminated: number;
  /** NATO's tank main-gun shots and 3D actions that landed within 5 EP of the protected building. */
  readonly hagueViolations: number;
}

/** The position at the end of a battle. Dummy blocks never count. */
export type BattleFacts =
  DepotFacts | BridgeFacts | KeyBuildingFacts | RaidFacts | EscapeFacts | AssaultFacts;

export const LARGEST_COUNT = 999;

const count = whole(0, LARGEST_COUNT);
const flag = truth();

export const factsSchema: v.GenericSchema<unknown, BattleFacts> = v.variant(
  'scenario',
  [
    fields({
      scenario: v.literal(1),
      pactBlocksInDepot: count,
      pactTanksLeft: count,
      pactCommanderEliminated: flag,
      populationEliminatedByNato: count,
    }),
    fields({
      scenario: v.literal(2),
      pactBlocksInObjectives: count,
      objectivesControlledByPact: whole(0, VICTORY.objectives),
      pactTanksLeft: count,
      pactCommanderEliminated: flag,
      populationEliminatedByNato: count,
    }),
    v.pipe(
      fields({
        scenario: v.literal(3),
        keyBuildingsControlledByNato: whole(0, VICTORY.keyBuildings),
        keyBuildingsControlledByPact: whole(0, VICTORY.keyBuildings),
        pactBlocksInKeyBuildings: count,
        pactBlocksNearWatchedBuildings: count,
        natoCommanderEliminated: flag,
        populationEliminatedByNato: count,
      }),
      v.forward(
        v.check(
          (facts) =>
            facts.keyBuildingsControlledByNato + facts.keyBuildingsControlledByPact <=
            VICTORY.keyBuildings,
          `The two sides together control at most ${VICTORY.keyBuildings} key buildings`,
        ),
        ['keyBuildingsControlledByPact'],
      ),
    ),
    fields({
      scenario: v.literal(4),
      commandPostEliminated: flag,
      logisticsEliminated: flag,
      natoBlocksLeftBehind: count,
      natoBlocksEliminated: count,
    }),
    fields({
      scenario: v.literal(5),
      natoForcesRegrouped: whole(0, VICTORY.escapingForces.length),
      pasternakInAttackBase: flag,
      bogomolovInAttackBase: flag,
      otherPactForceInAttackBase: flag,
      maddixBlocksEliminated: count,
      populationEliminatedByNato: count,
    }),
    fields({
      scenario: v.literal(6),
      objectivesControlledByNato: whole(0, VICTORY.objectives),
      pactTanksEliminated: count,
      hagueViolations: count,
      populationEliminatedByNato: count,
    }),
  ],
  ({ input, path }) =>
    path ? describeBadScenario(input) : 'The facts are an object with a "scenario"',
);
