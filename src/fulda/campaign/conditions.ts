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

/** The best victory condition that a side meets, and the facts that decide it. */
export interface Claim {
  readonly level: 'decisive' | 'marginal' | 'none';
  readonly because: string;
}

export const SHIFT_CODES = [
  'commander',
  'population',
  'raiders-lost',
  'attack-base',
  'hague-convention',
] as const;

/** A reason to shift the result. It does not apply while `levels` is 0. */
export interface Shift {
  readonly code: (typeof SHIFT_CODES)[number];
  readonly to: Side;
  readonly levels: number;
  readonly because: string;
}

/** How a position stands against its scenario's conditions. */
export interface Standing extends Readonly<Record<Side, Claim>> {
  readonly shifts: readonly Shift[];
  /** Whether shifts pass through the draw, rather than over it. */
  readonly drawIsRung?: true;
}

export const counted = (count: number, thing: string): string =>
  `${count === 0 ? 'no' : count} ${thing}${count > 1 ? 's' : ''}`;

const claim = (decisive: boolean, marginal: boolean, because: string): Claim => ({
  level: decisive ? 'decisive' : marginal ? 'marginal' : 'none',
  because,
});

const population = (facts: Exclude<BattleFacts, RaidFacts>): Shift => ({
  code: 'population',
  to: 'pact',
  levels: facts.populationEliminatedByNato,
  because: `NATO eliminated ${counted(facts.populationEliminatedByNato, 'population counter')}`,
});

const commander = (eliminated: boolean, to: Side): Shift => ({
  code: 'commander',
  to,
  levels: Number(eliminated),
  because: `The ${to === 'nato' ? 'Pact' : 'NATO'} company commander is eliminated`,
});

/** NATO's conditions and the shifts are the same in both battles of the north. */
function holdTheNorth(facts: DepotFacts | BridgeFacts, intruders: number, where: string) {
  const tanks = counted(facts.pactTanksLeft, 'tank');
  return {
    nato: claim(
      intruders === 0 && facts.pactTanksLeft === 0,
      intruders === 0,
      `the Pact has ${counted(intruders, 'block')} in ${where}, and ${tanks} left`,
    ),
    shifts: [commander(facts.pactCommanderEliminated, 'nato'), population(facts)],
  };
}

function lunchAtFrankfurt(facts: DepotFacts): Standing {
  const blocks = facts.pactBlocksInDepot;
  return {
    ...holdTheNorth(facts, blocks, 'the depot'),
    pact: claim(
      blocks >= VICTORY.depotDecisive,
      blocks >= VICTORY.depotMarginal,
      `it has ${counted(blocks, 'block')} in the depot`,
    ),
  };
}

function theBreakthrough(facts: BridgeFacts): Standing {
  const held = facts.objectivesControlledByPact;
  return {
    ...holdTheNorth(facts, facts.pactBlocksInObjectives, 'the objectives'),
    pact: claim(held === VICTORY.objectives, held > 0, `it controls ${counted(held, 'objective')}`),
  };
}

function theyAreComing(facts: KeyBuildingFacts): Standing {
  const { keyBuildingsControlledByNato: natoHolds, keyBuildingsControlledByPact: pactHolds } =
    facts;
  const { pactBlocksInKeyBuildings: inside, pactBlocksNearWatchedBuildings: near } = facts;
  const holdsAll = natoHolds === VICTORY.keyBuildings;
  const controls = (held: number) =>
    `it controls ${held} of the ${VICTORY.keyBuildings} key buildings`;
  const nearby = `${counted(near, 'block')} within ${VICTORY.watchedWithin} EP of building 15 or 20`;
  return {
    nato: claim(
      holdsAll && near === 0,
      holdsAll,
      `${controls(natoHolds)}, and the Pact has ${nearby}`,
    ),
    pact: claim(
      pactHolds > 0 && near > 0,
      inside > 0,
      `${controls(pactHolds)}, with ${counted(inside, 'block')} in them and ${nearby}`,
    ),
    shifts: [commander(facts.natoCommanderEliminated, 'pact'), population(facts)],
  };
}

function shadows(facts: RaidFacts): Standing {
  const { commandPostEliminated: post, logisticsEliminated: logistics } = facts;
  const fate = (eliminated: boolean) => (eliminated ? 'is eliminated' : 'survives');
  const targets = `the command post ${fate(post)} and the logistics block ${fate(logistics)}`;
  return {
    nato: claim(
      post && logistics && facts.natoBlocksLeftBehind === 0,
      post && logistics,
      `${targets}, with ${counted(facts.natoBlocksLeftBehind, 'NATO block')} left behind`,
    ),
    pact: claim(!post && !logistics, post !== logistics, targets),
    shifts: [
      {
        code: 'raiders-lost',
        to: 'pact',
        levels: facts.natoBlocksEliminated,
        because: `NATO lost ${counted(facts.natoBlocksEliminated, 'block')}`,
      },
    ],
  };
}

function theGreatEscape(facts: EscapeFacts): Standing {
  const { natoForcesRegrouped: regrouped, maddixBlocksEliminated: losses } = facts;
  const assaultReady = facts.pasternakInAttackBase && facts.bogomolovInAttackBase;
  const anyReady =
    facts.pasternakInAttackBase || facts.bogomolovInAttackBase || facts.otherPactForceInAttackBase;
  const missing = VICTORY.escapingForces.length - regrouped;
  const escaped = `${counted(regrouped, 'force')} complete in the regrouping zone`;
  return {
    nato: claim(missing === 0, missing === 1, `it has ${escaped}`),
    pact: claim(
      anyReady && losses >= VICTORY.rearguardLosses,
      regrouped === 1,
      `it has ${anyReady ? 'a' : 'no'} force complete in the attack base, ` +
        `${VICTORY.rearguard} lost ${counted(losses, 'block')}, and NATO has ${escaped}`,
    ),
    shifts: [
      population(facts),
      {
        code: 'attack-base',
        to: 'nato',
        levels: Number(!assaultReady),
        because: `${VICTORY.assaultForces.join(' and ')} are not both complete in the attack base`,
      },
    ],
    drawIsRung: true,
  };
}

function noMercy(facts: AssaultFacts): Standing {
  const { objectivesControlledByNato: held, pactTanksEliminated: tanks } = facts;
  const controls = `controls ${counted(held, 'objective')}`;
  return {
    nato: claim(held === VICTORY.objectives, held > 0, `it ${controls}`),
    pact: claim(
      held === 0 && tanks === 0,
      held === 0,
      `NATO ${controls}, and the Pact lost ${counted(tanks, 'tank')}`,
    ),
    shifts: [
      population(facts),
      {
        code: 'hague-convention',
        to: 'pact',
        levels: facts.hagueViolations,
        because:
          `NATO landed ${counted(facts.hagueViolations, 'strike')} within ` +
          `${VICTORY.protectedWithin} EP of the building that the Hague Convention protects`,
      },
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
