import { VICTORY } from '../../../fulda/campaign/facts.js';
import { COUNTER_ATTACK } from '../../../fulda/campaign/initiative.js';
import { SIDE_NAMES } from '../../../fulda/campaign/verdict-phrases.js';
import { findIn } from '../../words/look-up.js';
import type { TablePhrases } from '../phrases.js';
import { BOOKLET_EVENTS, REWORDED, SIDE_ADJECTIVES } from './booklet.js';

const KEY_BUILDINGS = 'key buildings (3, 15 and 22)';

const inAttackBase = (force: string): string => `${force} is complete in the attack base`;

const FACTS: TablePhrases['facts'] = {
  pactBlocksInDepot: 'Pact blocks in the depot',
  pactTanksLeft: 'Pact tanks not destroyed',
  pactCommanderEliminated: "the Pact's company commander is eliminated",
  populationEliminatedByNato: 'population counters eliminated by NATO',
  pactBlocksInObjectives: 'Pact blocks in the objective buildings',
  objectivesControlledByPact: 'objectives controlled by the Pact',
  keyBuildingsControlledByNato: `${KEY_BUILDINGS} controlled by NATO`,
  keyBuildingsControlledByPact: `${KEY_BUILDINGS} controlled by the Pact`,
  pactBlocksInKeyBuildings: `Pact blocks in the ${KEY_BUILDINGS}`,
  pactBlocksNearWatchedBuildings: `Pact blocks within ${VICTORY.watchedWithin} EP of building 15 or 20`,
  natoCommanderEliminated: "NATO's company commander is eliminated",
  commandPostEliminated: "the Pact's command post is eliminated",
  logisticsEliminated: "the Pact's logistics block is eliminated",
  natoBlocksLeftBehind: 'surviving NATO blocks that have not got away',
  natoBlocksEliminated: 'NATO blocks eliminated',
  natoForcesRegrouped: `forces complete in the regrouping zone, among ${VICTORY.escapingForces.join(', ')}`,
  pasternakInAttackBase: inAttackBase('force Pasternak'),
  bogomolovInAttackBase: inAttackBase('force Bogomolov'),
  otherPactForceInAttackBase: inAttackBase('another Pact force'),
  maddixBlocksEliminated: `blocks of force ${VICTORY.rearguard} eliminated`,
  objectivesControlledByNato: 'objectives controlled by NATO',
  pactTanksEliminated: 'Pact tanks eliminated',
  hagueViolations: `NATO tank main-gun shots and 3D actions within ${VICTORY.protectedWithin} EP of building 3 on map B`,
};

const CANDIDATES = {
  force: "its forces, each with its leader's distance in EP from the company commander",
  vehicle: 'its vehicles, each with its distance in EP from the nearest enemy block',
};

const die = (d10: number | undefined): string => (d10 === undefined ? '' : ` (D10: ${d10})`);

const attacker = SIDE_NAMES[COUNTER_ATTACK.side];

export const ENGLISH_TABLE: TablePhrases = {
  sides: SIDE_ADJECTIVES,
  bookletEvents: BOOKLET_EVENTS,
  battleOver: 'the battle is over',
  facts: FACTS,
  steps: {
    'roll-event': ({ side }) => `${SIDE_NAMES[side]} rolls a D10 for its event`,
    'draw-card': ({ side }) => `${SIDE_NAMES[side]} draws an event card, and says what it brings`,
    'choose-subject': ({ side, of }) => `${SIDE_NAMES[side]} lists ${CANDIDATES[of]}`,
    'roll-initiative': ({ mayCounterAttack }) =>
      `roll a D10 for the initiative${mayCounterAttack ? `, unless ${attacker} counter-attacks` : ''}`,
    'roll-entry': ({ force }) => `roll a D10 to see whether force ${force} enters`,
    'end-turn': () => 'play the turn on the map',
    report: () => 'report the final position',
  },
  actions: {
    'roll-event': ({ side, d10 }) => `roll for ${SIDE_NAMES[side]}'s event${die(d10)}`,
    'draw-card': ({ side, event }) =>
      `${SIDE_NAMES[side]}'s card: ${event === null ? "none of the booklet's events" : BOOKLET_EVENTS[event][0]}`,
    'choose-subject': ({ side }) => `find where ${SIDE_NAMES[side]}'s event falls`,
    'counter-attack': () => `launch ${attacker}'s counter-attack`,
    'roll-initiative': ({ d10 }) => `roll for the initiative${die(d10)}`,
    'roll-entry': ({ force, d10 }) => `roll for the entry of force ${force}${die(d10)}`,
    'end-turn': () => 'end the turn',
    report: () => 'report the result',
    'abandon-battle': () => 'abandon the battle',
  },
  bans: {
    actions: 'blocks may react, but not act',
    support: 'no support action is allowed',
    'commander-bonus': 'the company commander gives no bonus',
    'leader-bonus': 'the platoon leaders give no bonus',
    fire: 'it may not take the fire action',
    'reaction-fire': 'it may not use opportunity fire, nor fire back',
    movement: 'it may not move, withdraw or assault',
    requests: 'the 3D action requested last turn is cancelled, and is not used up',
  },
  subjects: {
    force: 'this falls on the force whose leader is farthest from the company commander',
    vehicle: 'this falls on the vehicle nearest to an enemy block',
  },
  footMp: (most) => `foot blocks spend at most ${most} MP`,
  vehicleMp: (most) => `vehicles spend at most ${most} MP`,
  activations: (count) => `it may activate up to ${count} blocks`,
  stillWithin: (distance) =>
    `nothing moves within ${distance} EP of the command post or the company commander`,
  rolled: (side, d10, event, subject) =>
    `${SIDE_NAMES[side]} rolled ${d10}: ${event}${subject === null ? '' : `, for ${subject}`}`,
  refusal: ({ code, reason }) => findIn(REWORDED, code) ?? reason,
};
