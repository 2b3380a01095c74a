import type { Side } from '../side.js';
import { hasForceInAttackBase, type Claim, type Shift } from './conditions.js';
import { VICTORY, type BattleFacts } from './facts.js';
import type { Result } from './victory.js';

/** The sentences of a verdict, in one language. */
export interface VerdictPhrases {
  claim(side: Side, claim: Claim, facts: BattleFacts): string;
  /** The result before shifts. It is `contested` if both sides meet a condition. */
  position(result: Result, contested: boolean): string;
  shift(shift: Shift): string;
  /** `net` is the sum of the shifts, which is of 0 levels if they cancel out. */
  result(result: Result, net: Omit<Shift, 'code'>): string;
}

export const SIDE_NAMES: Readonly<Record<Side, string>> = { nato: 'NATO', pact: 'the Pact' };

const counted = (count: number, thing: string): string =>
  `${count === 0 ? 'no' : count} ${thing}${count > 1 ? 's' : ''}`;

const intruders = (blocks: number, where: string, tanks: number): string =>
  `the Pact has ${counted(blocks, 'block')} in ${where}, and ${counted(tanks, 'tank')} left`;

const keyBuildings = (held: number): string =>
  `it controls ${held} of the ${VICTORY.keyBuildings} key buildings`;

const fate = (eliminated: boolean): string => (eliminated ? 'is eliminated' : 'survives');

/** The facts that decide each side's claim. */
function grounds(facts: BattleFacts): Record<Side, string> {
  switch (facts.scenario) {
    case 1:
      return {
        nato: intruders(facts.pactBlocksInDepot, 'the depot', facts.pactTanksLeft),
        pact: `it has ${counted(facts.pactBlocksInDepot, 'block')} in the depot`,
      };
    case 2:
      return {
        nato: intruders(facts.pactBlocksInObjectives, 'the objectives', facts.pactTanksLeft),
        pact: `it controls ${counted(facts.objectivesControlledByPact, 'objective')}`,
      };
    case 3: {
      const inside = counted(facts.pactBlocksInKeyBuildings, 'block');
      const near = `${counted(facts.pactBlocksNearWatchedBuildings, 'block')} within ${VICTORY.watchedWithin} EP of building 15 or 20`;
      return {
        nato: `${keyBuildings(facts.keyBuildingsControlledByNato)}, and the Pact has ${near}`,
        pact: `${keyBuildings(facts.keyBuildingsControlledByPact)}, with ${inside} in them and ${near}`,
      };
    }
    case 4: {
      const targets = `the command post ${fate(facts.commandPostEliminated)} and the logistics block ${fate(facts.logisticsEliminated)}`;
      return {
        nato: `${targets}, with ${counted(facts.natoBlocksLeftBehind, 'NATO block')} left behind`,
        pact: targets,
      };
    }
    case 5: {
      const escaped = `${counted(facts.natoForcesRegrouped, 'force')} complete in the regrouping zone`;
      return {
        nato: `it has ${escaped}`,
        pact:
          `it has ${hasForceInAttackBase(facts) ? 'a' : 'no'} force complete in the attack base, ` +
          `${VICTORY.rearguard} lost ${counted(facts.maddixBlocksEliminated, 'block')}, and NATO has ${escaped}`,
      };
    }
    case 6: {
      const controls = `controls ${counted(facts.objectivesControlledByNato, 'objective')}`;
      return {
        nato: `it ${controls}`,
        pact: `NATO ${controls}, and the Pact lost ${counted(facts.pactTanksEliminated, 'tank')}`,
      };
    }
  }
}

const CAUSES: Readonly<Record<Shift['code'], (shift: Shift) => string>> = {
  commander: ({ to }) => `The ${to === 'nato' ? 'Pact' : 'NATO'} company commander is eliminated`,
  population: ({ levels }) => `NATO eliminated ${counted(levels, 'population counter')}`,
  'raiders-lost': ({ levels }) => `NATO lost ${counted(levels, 'block')}`,
  'attack-base': () =>
    `${VICTORY.assaultForces.join(' and ')} are not both complete in the attack base`,
  'hague-convention': ({ levels }) =>
    `NATO landed ${counted(levels, 'strike')} within ${VICTORY.protectedWithin} EP of the building that the Hague Convention protects`,
};

/** Such as "a marginal victory for NATO". A campaign's result has a `scale`. */
export function describeResult({ winner, level }: Result, scale?: string): string {
  const kind = scale ? `${scale} ` : '';
  return winner ? `a ${level} ${kind}victory for ${SIDE_NAMES[winner]}` : `a ${kind}draw`;
}

const describeShift = ({ to, levels }: Omit<Shift, 'code'>): string =>
  `${counted(levels, 'level')} to ${SIDE_NAMES[to]}`;

export const ENGLISH_VERDICT: VerdictPhrases = {
  claim(side, claim, facts) {
    const met = claim === 'none' ? 'No victory condition' : `The ${claim} condition`;
    return `${met} is met for ${SIDE_NAMES[side]}: ${grounds(facts)[side]}.`;
  },
  position(result, contested) {
    const ruling = result.winner ? 'the higher level prevails' : 'equal levels cancel out';
    const opening = contested ? `Both sides meet a condition, and ${ruling}: the` : 'The';
    return `${opening} position is ${describeResult(result)}.`;
  },
  shift: (shift) => `${CAUSES[shift.code](shift)}: ${describeShift(shift)}.`,
  result(result, net) {
    const shift = net.levels === 0 ? 'no net shift' : `a net shift of ${describeShift(net)}`;
    return `With ${shift}, the result is ${describeResult(result)}.`;
  },
};
