import type { Side } from '../side.js';
import {
  VICTORY,
  type AssaultFacts,
  type BattleFacts,
  type BridgeFacts,
  type DepotFacts,
  type EscapeFacts,
  type KeyBuildingFacts,
  type RaidFacts,
} from './facts.js';

/** The best victory condition that a side meets. */
export type Claim = 'decisive' | 'marginal' | 'none';

/** A reason to shift the result. It does not apply while `levels` is 0. */
export interface Shift {
  readonly code: 'commander' | 'population' | 'raiders-lost' | 'attack-base' | 'hague-convention';
  readonly to: Side;
  readonly levels: number;
}

/** How a position stands against its scenario's conditions. */
export interface Standing extends Readonly<Record<Side, Claim>> {
  readonly shifts: readonly Shift[];
  /** Whether shifts pass through the draw, rather than over it. */
  readonly drawIsRung?: true;
}

const claim = (decisive: boolean, marginal: boolean): Claim =>
  decisive ? 'decisive' : marginal ? 'marginal' : 'none';

const population = (facts: Exclude<BattleFacts, RaidFacts>): Shift => ({
  code: 'population',
  to: 'pact',
  levels: facts.populationEliminatedByNato,
});

const commander = (eliminated: boolean, to: Side): Shift => ({
  code: 'commander',
  to,
  levels: Number(eliminated),
});

/** NATO's conditions and the shifts are the same in both battles of the north. */
const holdTheNorth = (facts: DepotFacts | BridgeFacts, intruders: number) => ({
  nato: claim(intruders === 0 && facts.pactTanksLeft === 0, intruders === 0),
  shifts: [commander(facts.pactCommanderEliminated, 'nato'), population(facts)],
});

function lunchAtFrankfurt(facts: DepotFacts): Standing {
  const blocks = facts.pactBlocksInDepot;
  return {
    ...holdTheNorth(facts, blocks),
    pact: claim(blocks >= VICTORY.depotDecisive, blocks >= VICTORY.depotMarginal),
  };
}

function theBreakthrough(facts: BridgeFacts): Standing {
  const held = facts.objectivesControlledByPact;
  return {
    ...holdTheNorth(facts, facts.pactBlocksInObjectives),
    pact: claim(held === VICTORY.objectives, held > 0),
  };
}

function theyAreComing(facts: KeyBuildingFacts): Standing {
  const holdsAll = facts.keyBuildingsControlledByNato === VICTORY.keyBuildings;
  const isNear = facts.pactBlocksNearWatchedBuildings > 0;
  return {
    nato: claim(holdsAll && !isNear, holdsAll),
    pact: claim(
      facts.keyBuildingsControlledByPact > 0 && isNear,
      facts.pactBlocksInKeyBuildings > 0,
    ),
    shifts: [commander(facts.natoCommanderEliminated, 'pact'), population(facts)],
  };
}

function shadows(facts: RaidFacts): Standing {
  const { commandPostEliminated: post, logisticsEliminated: logistics } = facts;
  return {
    nato: claim(post && logistics && facts.natoBlocksLeftBehind === 0, post && logistics),
    pact: claim(!post && !logistics, post !== logistics),
    shifts: [{ code: 'raiders-lost', to: 'pact', levels: facts.natoBlocksEliminated }],
  };
}

export const hasForceInAttackBase = (facts: EscapeFacts): boolean =>
  facts.pasternakInAttackBase || facts.bogomolovInAttackBase || facts.otherPactForceInAttackBase;

function theGreatEscape(facts: EscapeFacts): Standing {
  const { natoForcesRegrouped: regrouped, maddixBlocksEliminated: losses } = facts;
  const assaultReady = facts.pasternakInAttackBase && facts.bogomolovInAttackBase;
  const missing = VICTORY.escapingForces.length - regrouped;
  return {
    nato: claim(missing === 0, missing === 1),
    pact: claim(hasForceInAttackBase(facts) && losses >= VICTORY.rearguardLosses, regrouped === 1),
    shifts: [population(facts), { code: 'attack-base', to: 'nato', levels: Number(!assaultReady) }],
    drawIsRung: true,
  };
}

function noMercy(facts: AssaultFacts): Standing {
  const { objectivesControlledByNato: held, pactTanksEliminated: tanks } = facts;
  return {
    nato: claim(held === VICTORY.objectives, held > 0),
    pact: claim(held === 0 && tanks === 0, held === 0),
    shifts: [
      population(facts),
      { code: 'hague-convention', to: 'pact', levels: facts.hagueViolations },
    ],
  };
}

export function standingOf(facts: BattleFacts): Standing {
  switch (facts.scenario) {
    case 1:
      return lunchAtFrankfurt(facts);
    case 2:
      return theBreakthrough(facts);
    case 3:
      return theyAreComing(facts);
    case 4:
      return shadows(facts);
    case 5:
      return theGreatEscape(facts);
    case 6:
      return noMercy(facts);
  }
}
