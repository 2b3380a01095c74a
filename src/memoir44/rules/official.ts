import { sightRules } from '../board/sight.js';
import { OFFICIAL } from '../events.js';
import type { ExpansionSeams } from '../expansions/index.js';
import { ambushStep } from '../turn/ambush.js';
import { battleRules, battleSteps } from '../turn/battle.js';
import { bombardmentSteps } from '../turn/bombardment.js';
import { cardRules, cardSteps } from '../turn/cards.js';
import { drawRules, drawSteps } from '../turn/draw.js';
import { fireRules } from '../turn/fire.js';
import { flowRules, flowSteps } from '../turn/flow.js';
import { medalRules } from '../turn/medals.js';
import { movementRules } from '../turn/movement.js';
import { moveSteps } from '../turn/moves.js';
import { orderRules, ordersStep } from '../turn/orders.js';
import { retreatRules, retreatStep } from '../turn/retreat.js';
import { secretRules } from '../turn/secrets.js';
import { groundRules, groundSteps } from '../turn/take-ground.js';
import { unitRules } from '../turn/units.js';
import { stepFinder } from './find-step.js';
import type { Layer, Rule, Rules, Stack } from './rule.js';

const baseGame: Omit<Rules, keyof ExpansionSeams> = {
  ...flowRules,
  ...cardRules,
  ...drawRules,
  ...orderRules,
  ...unitRules,
  ...movementRules,
  ...sightRules,
  ...fireRules,
  ...battleRules,
  ...retreatRules,
  ...groundRules,
  ...medalRules,
  ...secretRules,
};

const officialSteps = [
  ...flowSteps,
  ...cardSteps,
  ...drawSteps,
  ordersStep,
  ...moveSteps,
  ...battleSteps,
  ...bombardmentSteps,
  ambushStep,
  retreatStep,
  ...groundSteps,
];

const STEP_SEAMS = ['entry', 'stepCost', 'stepBonus', 'stepLimit'] as const;

/** Every layer is built key by key in one order, so that all have one shape and calls stay fast. */
const amended = (below: Rules, changes: Partial<Rules>): Rules =>
  Object.fromEntries(
    (Object.keys(below) as (keyof Rules)[]).map((seam) => [seam, changes[seam] ?? below[seam]]),
  ) as unknown as Rules;

/** The official game, amended by each rule in turn. */
export function composeStack(seams: ExpansionSeams, amendments: readonly Rule[]): Stack {
  let rules = amended({ ...baseGame, ...seams }, {});
  const layers: Layer[] = [{ id: OFFICIAL, rules, isHouseRule: false }];
  let stepsByTerrain = true;
  for (const rule of amendments) {
    const changes = rule.amend(rules);
    if (!rule.stepsByTerrain && STEP_SEAMS.some((seam) => changes[seam])) stepsByTerrain = false;
    rules = amended(rules, changes);
    layers.push({ id: rule.id, rules, isHouseRule: 'number' in rule });
  }
  const steps = [...officialSteps, ...amendments.flatMap((rule) => rule.steps ?? [])];
  const marks = amendments.flatMap((rule) => rule.marks ?? []);
  const byType = new Map(steps.map((step) => [step.type, step]));
  return {
    layers,
    rules,
    steps: byType,
    findStep: stepFinder(byType),
    marks: new Map(marks.map((mark) => [mark.name, mark])),
    stepsByTerrain,
  };
}
