import { quote } from '../../../core/suggest.js';
import { VICTORY } from '../../campaign/facts.js';
import { LINES } from '../../campaign/lines.js';
import { BOOKLET } from '../../campaign/scenarios.js';
import { SIDES, type Side } from '../../side.js';
import { fail } from './faults.js';
import type { Force, Plan } from './plan-types.js';
import type { Role } from './scenario.js';

const lacks = ({ number }: Plan, what: string, where: string): never =>
  fail(`Scenario ${number} needs ${what}`, where);

const placeOf = ({ forces }: Plan, force: Force): string =>
  `${force.side}.forces[${forces.filter(({ side }) => side === force.side).indexOf(force)}]`;

const needForce = (plan: Plan, side: Side, name: string): Force =>
  plan.forces.find((force) => force.side === side && force.name === name) ??
  lacks(plan, `a force named ${quote(name)}`, `${side}.forces`);

function needRole(plan: Plan, side: Side, role: Role): void {
  const found = plan.roster.filter((block) => block.side === side && block.role === role).length;
  if (found === 1) return;
  lacks(plan, `one block with the role "${role}", but has ${found}`, `${side}.forces`);
}

function needLandmark(plan: Plan, key: keyof Plan['landmarks']): void {
  if (plan.landmarks[key].length === 0) lacks(plan, `the landmark "${key}"`, 'landmarks');
}

function needObjectives(plan: Plan, side: Side): void {
  const objectives = plan.secretObjectives;
  if (objectives?.side === side && objectives.count === VICTORY.objectives) return;
  lacks(plan, `${VICTORY.objectives} secret objectives for "${side}"`, 'secretObjectives');
}

function checkVictoryNeeds(plan: Plan): void {
  switch (plan.number) {
    case 1:
      needLandmark(plan, 'depot');
      return needRole(plan, 'pact', 'commander');
    case 2:
      needObjectives(plan, 'pact');
      return needRole(plan, 'pact', 'commander');
    case 3:
      if (plan.landmarks.keyBuildings.length !== VICTORY.keyBuildings) {
        lacks(plan, `${VICTORY.keyBuildings} key buildings`, 'landmarks.keyBuildings');
      }
      needLandmark(plan, 'watchedBuildings');
      return needRole(plan, 'nato', 'commander');
    case 4:
      if (!plan.undergrounds.exfiltration) lacks(plan, '"exfiltration"', 'undergrounds');
      needRole(plan, 'pact', 'command-post');
      return needRole(plan, 'pact', 'logistics');
    case 5:
      for (const name of [...VICTORY.escapingForces, VICTORY.rearguard])
        needForce(plan, 'nato', name);
      for (const name of VICTORY.assaultForces) needForce(plan, 'pact', name);
      needLandmark(plan, 'regrouping');
      return needLandmark(plan, 'attackBase');
    case 6:
      needObjectives(plan, 'nato');
      return needLandmark(plan, 'protectedBuildings');
  }
}

/** In the booklet, a carry-over that delays falls on the Pact, and any other on NATO. */
function checkCarryOverNeeds(plan: Plan): void {
  const line = Object.values(LINES).find(({ scenarios }) => scenarios[1] === plan.number);
  for (const { force: name, effect } of SIDES.flatMap((side) => line?.after[side] ?? [])) {
    const force = needForce(plan, effect === 'delayed' ? 'pact' : 'nato', name);
    if (effect === 'delayed' && force.entry.length === 0) {
      lacks(plan, `an "entry" for ${quote(name)}, whom a campaign may delay`, placeOf(plan, force));
    }
  }
}

function checkArrivals(plan: Plan): void {
  const { turns } = BOOKLET[plan.number];
  for (const force of plan.forces) {
    const where = placeOf(plan, force);
    if (force.fromTurn > turns) fail(`The battle ends with turn ${turns}`, `${where}.fromTurn`);
    if (force.counterAttacks && plan.number !== 1) {
      fail('Only scenario 1 has a counter-attack', `${where}.counterAttacks`);
    }
    const isBelow = force.entry.every((at) => plan.town.locations[at]!.kind === 'underground');
    if (force.entry.length > 0 && isBelow && !plan.undergrounds.knownTo.includes(force.side)) {
      fail(
        'A force can enter underground only if its side knows the undergrounds',
        `${where}.entry`,
      );
    }
  }
}

/** Checks that a scenario holds all that the booklet's rules for its number speak of. */
export function checkNeeds(plan: Plan): void {
  checkVictoryNeeds(plan);
  checkCarryOverNeeds(plan);
  checkArrivals(plan);
}
