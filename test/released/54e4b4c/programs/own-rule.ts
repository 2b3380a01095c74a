// A club's rule that uses every seam and every tool.
import assert from 'node:assert/strict';
import { createRng, HexfrontError, type Refusal } from 'hexfront';
import * as memoir44 from 'hexfront/memoir44';
import type { Face, Profile, RuleActor, RuleAttack, RuleTools, Seams } from 'hexfront/memoir44';

const NO_FUEL: Refusal = { code: 'out-of-fuel', reason: 'That unit has no fuel' };
const isArmour = (actor: RuleActor | null): boolean => actor?.profile.class === 'armour';
const isLongShot = ({ range, kind }: RuleAttack): boolean => kind === 'battle' && range > 2;

function amend(below: Seams, tools: RuleTools): Partial<Seams> {
  const { hasTerrain, isEngaged, roll, wound, heal, remember, recall } = tools;
  return {
    profile(field, unit): Profile {
      const profile = below.profile(field, unit);
      return unit.type === 'artillery' ? { ...profile, move: 2 } : profile;
    },
    orderBan: (field, unit) =>
      unit.type === 'armour' && recall(field.state) % 5 === 4
        ? NO_FUEL
        : below.orderBan(field, unit),
    moveAllowance: (mover) => below.moveAllowance(mover) + (mover.unit.figures === 4 ? 1 : 0),
    battleAllowance: (mover) => below.battleAllowance(mover) - (isArmour(mover) ? 1 : 0),
    entry: (mover, from, to) =>
      isArmour(mover) && hasTerrain(mover.field, to, 'forest')
        ? 'no'
        : below.entry(mover, from, to),
    stepCost: (mover, from, to) =>
      below.stepCost(mover, from, to) + (hasTerrain(mover.field, to, 'hill') ? 1 : 0),
    terrainObstructs: (field, hex, from, to) =>
      !hasTerrain(field, hex, 'forest') && below.terrainObstructs(field, hex, from, to),
    attackBan: (attack) =>
      isLongShot(attack) && isArmour(attack.target)
        ? { code: 'too-far-for-tanks', reason: 'Armour is safe at that range' }
        : below.attackBan(attack),
    diceByRange: (attacker) => [...below.diceByRange(attacker), 1],
    bonus: (attack) => below.bonus(attack) + (attack.attacker?.order?.spent === 0 ? 1 : 0),
    protection: (attack) => below.protection(attack) + (recall(attack.target.unit) > 2 ? 1 : 0),
    penalty: (attack) => below.penalty(attack) + (attack.attacker?.unit.figures === 1 ? 1 : 0),
    dice: (attack) => Math.min(below.dice(attack), 3),
    hitFaces: (attack): readonly Face[] =>
      attack.range === 1
        ? [...new Set<Face>([...below.hitFaces(attack), 'star'])]
        : below.hitFaces(attack),
    ignorableFlags: (attack) => below.ignorableFlags(attack) + (attack.side === 'axis' ? 1 : 0),
    hexesPerFlag: (unit) => (isArmour(unit) ? 2 : below.hexesPerFlag(unit)),
    mayRetreat: (unit, from, to) =>
      !hasTerrain(unit.field, to, 'town') && below.mayRetreat(unit, from, to),
    mayTakeGround: (attacker, to, overran) =>
      !overran && below.mayTakeGround(attacker, to, overran),
    cardsDue: (field) => below.cardsDue(field) + (field.state.turn === 3 ? 1 : 0),
    startTurn(field) {
      below.startTurn(field);
      remember(field.state, recall(field.state) + 1);
    },
    applyRoll(attack, faces) {
      remember(attack.target.unit, recall(attack.target.unit) + 1);
      below.applyRoll(attack, faces);
    },
    endTurn(field) {
      const { units, active } = field.state;
      const tried = units.find((unit) => unit.side === active && unit.hex >= 0 && recall(unit) > 0);
      if (tried && roll(field, 2).includes('infantry')) {
        if (isEngaged(field, tried)) wound(field, tried, 1);
        else heal(field, tried, 1);
      }
      below.endTurn(field);
    },
  };
}

const definition: memoir44.RuleDefinition = {
  id: 'tuesday-club',
  matters: (scenario) => scenario.units.length > 2,
  amend,
};
export const clubRule: string = memoir44.defineRule(definition);
assert.equal(clubRule, 'tuesday-club');

const scenario = memoir44.scenarios[0]!;
assert.deepEqual(memoir44.relevantRules(scenario, [clubRule]), [clubRule]);

const rng = createRng(7);
let state = memoir44.createGame(scenario, { houseRules: ['firepower', clubRule] }, rng);
const credited = new Set<string>();
for (let count = 0; count < 500 && !memoir44.outcome(state); count++) {
  const actions = memoir44.legalActions(state);
  const attack = actions.find(({ type }) => type === 'attack');
  state = memoir44.applyAction(state, attack ?? actions[rng.int(actions.length)]!, rng);
  for (const event of state.events) {
    if (event.type === 'rolled' && event.rule === clubRule) credited.add('roll');
    if (event.type === 'attacked' && event.modifiers.some(({ rule }) => rule === clubRule))
      credited.add('dice');
  }
}
assert.deepEqual([...credited].sort(), ['dice', 'roll']);
assert.deepEqual(memoir44.load(memoir44.save(state)), state);

assert.throws(
  () => memoir44.defineRule({ id: 'firepower', amend: () => ({}) }),
  (error) => error instanceof HexfrontError && error.code === 'invalid-rule',
);
