import { VICTORY } from '../../../../fulda/campaign/facts.js';
import { describeResult, ENGLISH_VERDICT } from '../../../../fulda/campaign/verdict-phrases.js';
import { judgeIn } from '../../../../fulda/campaign/victory.js';
import type {
  GoalAssumption,
  GoalsDescription,
  Landmark,
  SpecialRule,
} from '../../../../fulda/index.js';
import { enemyOf } from '../../../../fulda/side.js';
import { carryOver } from '../../../campaign/en/booklet.js';
import { phraseOf, type Conditions, type Lines, type PhraseByType } from '../../describing.js';
import type { Table } from '../../phrases.js';
import { SIDE_ADJECTIVES, SIDE_NAMES, SUPPORT_NAMES } from '../names.js';
import { LANDMARKS } from './hex.js';

const ESCAPING = VICTORY.escapingForces.join(', ');
const WATCHED = `within ${VICTORY.watchedWithin} EP of a watched building`;
const TARGETS = 'the command post and the logistics block';

const regrouped = (missing: number): string =>
  `${VICTORY.escapingForces.length - missing} of the forces ${ESCAPING} complete in the regrouping zone`;

const CONDITIONS: Conditions = {
  1: {
    nato: {
      decisive: 'no Pact block in the depot, and every Pact tank destroyed',
      marginal: 'no Pact block in the depot',
    },
    pact: {
      decisive: `at least ${VICTORY.depotDecisive} Pact blocks in the depot`,
      marginal: `at least ${VICTORY.depotMarginal} Pact blocks in the depot`,
    },
  },
  2: {
    nato: {
      decisive: "no Pact block in the Pact's objectives, and every Pact tank destroyed",
      marginal: "no Pact block in the Pact's objectives",
    },
    pact: {
      decisive: 'it controls both its objectives',
      marginal: 'it controls one of its objectives',
    },
  },
  3: {
    nato: {
      decisive: `it controls the ${VICTORY.keyBuildings} key buildings, with no Pact block ${WATCHED}`,
      marginal: `it controls the ${VICTORY.keyBuildings} key buildings`,
    },
    pact: {
      decisive: `it controls a key building, and has a block ${WATCHED}`,
      marginal: 'it has a block in a key building',
    },
  },
  4: {
    nato: {
      decisive: `${TARGETS} both eliminated, and every surviving NATO block got away`,
      marginal: `${TARGETS} both eliminated`,
    },
    pact: { decisive: `${TARGETS} both survive`, marginal: `just one of ${TARGETS} survives` },
  },
  5: {
    nato: { decisive: regrouped(0), marginal: regrouped(1) },
    pact: {
      decisive: `a Pact force complete in the attack base, and at least ${VICTORY.rearguardLosses} blocks of ${VICTORY.rearguard} eliminated`,
      marginal: `just ${regrouped(2)}`,
    },
  },
  6: {
    nato: {
      decisive: 'it controls both its objectives',
      marginal: 'it controls one of its objectives',
    },
    pact: {
      decisive: 'NATO controls neither of its objectives, and no Pact tank is eliminated',
      marginal: 'NATO controls neither of its objectives',
    },
  },
};

type Shift = GoalsDescription['shifts'][number];

const SHIFTS: Table<Shift['code'], (shift: Shift) => string> = {
  commander: ({ to }) => `if the ${SIDE_ADJECTIVES[enemyOf(to)]} company commander is eliminated`,
  population: () => 'for each population counter that NATO eliminates',
  'raiders-lost': () => 'for each NATO block eliminated',
  'attack-base': () =>
    `unless ${VICTORY.assaultForces.join(' and ')} are both complete in the attack base`,
  'hague-convention': () =>
    `for each NATO main-gun shot or 3D action that lands within ${VICTORY.protectedWithin} EP of the protected building`,
};

const RULES: PhraseByType<SpecialRule> = {
  initiative: ({ side, staysOn }) =>
    `${SIDE_NAMES[side]} starts with the initiative, which stays with its holder on a roll of ${staysOn} or less`,
  night: ({ unaided, nightVision }) =>
    `it is night: a block sees an unlit place within ${unaided} EP, or ${nightVision} with night vision`,
  entry: ({ side, force, fromTurn }) =>
    `${SIDE_ADJECTIVES[side]} force ${force.name} enters from turn ${fromTurn}`,
  'counter-attack': ({ side, force, fromTurn }) =>
    `once, from turn ${fromTurn}, ${SIDE_NAMES[side]} may counter-attack: it takes the initiative, and force ${force.name} may enter`,
  'knows-exits': ({ side }) => `${SIDE_NAMES[side]} knows the ways underground`,
  exfiltration: ({ side }) =>
    `a ${SIDE_ADJECTIVES[side]} block gets away by following a tunnel off the map`,
  'tunnel-dummies': ({ side }) =>
    `${SIDE_NAMES[side]} may bring dummies out of the underground exits`,
  support: ({ side, support, uses, perTurn, left }) =>
    `${SIDE_NAMES[side]} may call ${SUPPORT_NAMES[support]}: ${left} of ${uses} left, at most ${perTurn} a turn`,
  'carry-over': (rule) => `after the last battle, ${carryOver(rule.carryOver)}`,
  'house-rule': ({ rule }) => `the rule "${rule}" is in force`,
};

const ASSUMPTIONS: Table<GoalAssumption> = {
  'hidden-blocks': 'every hidden enemy block is real and carries nobody, and none has got away',
  control: 'the enemy blocks that have been in buildings were real',
  objectives: "the enemy's secret objectives are those where it is doing best",
};

function placeText({ role, name, control }: Landmark): string {
  return `${LANDMARKS[role]}: ${name}${control ? `, held by ${SIDE_NAMES[control]}` : ''}`;
}

export function goals(it: GoalsDescription): Lines {
  const { standing } = it;
  const reasons = judgeIn(ENGLISH_VERDICT, standing.facts).lines.filter(
    ({ code }) => code !== 'result',
  );
  const result = describeResult(standing);
  return [
    `how ${SIDE_NAMES[it.side]} wins: ${it.scenario}`,
    `victory is judged after turn ${it.turns}${it.over ? '' : `; this is turn ${it.turn}`}`,
    ...it.levels.map(
      ({ side, level }) =>
        `${level} victory for ${SIDE_NAMES[side]}: ${CONDITIONS[it.number][side][level]}`,
    ),
    'if both sides meet a condition, the higher level wins; equal levels, or none, are a draw',
    it.number === 5 &&
      'a force is complete when it has lost no block, and all its blocks are in the zone',
    ...it.shifts.map(
      (shift) => `one level to ${SIDE_NAMES[shift.to]} ${SHIFTS[shift.code](shift)}`,
    ),
    it.drawIsRung ? 'the draw counts as a level for shifts' : 'a shift passes over the draw',
    ...it.places.map(placeText),
    ...it.rules.map((rule) => phraseOf(RULES, rule, undefined)),
    it.over
      ? `the result is ${result}`
      : `if the battle ended now, it would ${standing.assumed.length > 0 ? 'seem to ' : ''}be ${result}`,
    ...reasons.map(({ text }) => text),
    ...standing.assumed.map((assumption) => `assumed: ${ASSUMPTIONS[assumption]}`),
  ];
}
