import * as v from 'valibot';
import data from '../../../data/fulda/campaign.json';
import { deepFreeze } from '../../core/commit.js';
import { fields, truth, whole } from '../../core/parse.js';
import { describeBadScenario, requireScenarioNumber } from './arguments.js';
import { SCENARIO_NUMBERS, type ScenarioNumber } from './scenarios.js';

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

type NamesIn<Facts> = Facts extends unknown ? Exclude<keyof Facts, 'scenario'> : never;

/**
 * The name of a fact in any battle's report.
 *
 * @useDeclaredType
 */
export type FactName = NamesIn<BattleFacts>;

/** One thing to report at the end of a battle: a field of a form. */
export type FactToReport =
  | {
      /** Its key in the report's `facts`. */
      readonly name: FactName;
      /** A whole number. */
      readonly type: 'count';
      /** The least that it may be. */
      readonly min: number;
      /** The most that it may be. */
      readonly max: number;
    }
  | {
      /** Its key in the report's `facts`. */
      readonly name: FactName;
      /** `true` or `false`. */
      readonly type: 'flag';
    };

/** For each fact, the most that it may be, or that it is a flag. */
type Limits<Facts> = {
  readonly [Name in Exclude<keyof Facts, 'scenario'>]: Facts[Name] extends boolean
    ? 'flag'
    : number;
};

const LIMITS: { readonly [Facts in BattleFacts as Facts['scenario']]: Limits<Facts> } = {
  1: {
    pactBlocksInDepot: LARGEST_COUNT,
    pactTanksLeft: LARGEST_COUNT,
    pactCommanderEliminated: 'flag',
    populationEliminatedByNato: LARGEST_COUNT,
  },
  2: {
    pactBlocksInObjectives: LARGEST_COUNT,
    objectivesControlledByPact: VICTORY.objectives,
    pactTanksLeft: LARGEST_COUNT,
    pactCommanderEliminated: 'flag',
    populationEliminatedByNato: LARGEST_COUNT,
  },
  3: {
    keyBuildingsControlledByNato: VICTORY.keyBuildings,
    keyBuildingsControlledByPact: VICTORY.keyBuildings,
    pactBlocksInKeyBuildings: LARGEST_COUNT,
    pactBlocksNearWatchedBuildings: LARGEST_COUNT,
    natoCommanderEliminated: 'flag',
    populationEliminatedByNato: LARGEST_COUNT,
  },
  4: {
    commandPostEliminated: 'flag',
    logisticsEliminated: 'flag',
    natoBlocksLeftBehind: LARGEST_COUNT,
    natoBlocksEliminated: LARGEST_COUNT,
  },
  5: {
    natoForcesRegrouped: VICTORY.escapingForces.length,
    pasternakInAttackBase: 'flag',
    bogomolovInAttackBase: 'flag',
    otherPactForceInAttackBase: 'flag',
    maddixBlocksEliminated: LARGEST_COUNT,
    populationEliminatedByNato: LARGEST_COUNT,
  },
  6: {
    objectivesControlledByNato: VICTORY.objectives,
    pactTanksEliminated: LARGEST_COUNT,
    hagueViolations: LARGEST_COUNT,
    populationEliminatedByNato: LARGEST_COUNT,
  },
};

/** What a battle's `report` must give beside its `scenario`, in the order of a form. */
export function factsToReport(scenarioNumber: ScenarioNumber): FactToReport[] {
  requireScenarioNumber(scenarioNumber);
  const limits = Object.entries(LIMITS[scenarioNumber]) as [FactName, number | 'flag'][];
  return limits.map(([name, max]) =>
    max === 'flag' ? { name, type: 'flag' } : { name, type: 'count', min: 0, max },
  );
}

const reportSchema = (number: ScenarioNumber) =>
  fields({
    scenario: v.literal(number),
    ...Object.fromEntries(
      factsToReport(number).map((fact) => [
        fact.name,
        fact.type === 'flag' ? truth() : whole(fact.min, fact.max),
      ]),
    ),
  });

function fitsKeyBuildings(report: Record<string, unknown>): boolean {
  const facts = report as unknown as BattleFacts;
  return (
    facts.scenario !== 3 ||
    facts.keyBuildingsControlledByNato + facts.keyBuildingsControlledByPact <= VICTORY.keyBuildings
  );
}

export const factsSchema = v.pipe(
  v.variant('scenario', SCENARIO_NUMBERS.map(reportSchema), ({ input, path }) =>
    path ? describeBadScenario(input) : 'The facts are an object with a "scenario"',
  ) as v.GenericSchema<unknown, Record<string, unknown>>,
  v.forward(
    v.check(
      fitsKeyBuildings,
      `The two sides together control at most ${VICTORY.keyBuildings} key buildings`,
    ),
    ['keyBuildingsControlledByPact'],
  ),
) as v.GenericSchema as v.GenericSchema<unknown, BattleFacts>;
