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

/** Every layer is built key by key in one order, so that all have one shape and calls stay fast. */
const amended = (below: Rules, changes: Partial<Rules>): Rules =>
  Object.fromEntries(
    (Object.keys(below) as (keyof Rules)[]).map((seam) => [seam, changes[seam] ?? below[seam]]),
  ) as unknown as Rules;

/** The official game, amended by each rule in turn. */
export function composeStack(seams: ExpansionSeams, amendments: readonly Rule[]): Stack {
  let rules = amended({ ...baseGame, ...seams }, {});
  const layers: Layer[] = [{ id: OFFICIAL, rules }];
  for (const { id, amend } of amendments) {
    rules = amended(rules, amend(rules));
    layers.push({ id, rules });
  }
  const steps = [...officialSteps, ...amendments.flatMap((rule) => rule.steps ?? [])];
  const marks = amendments.flatMap((rule) => rule.marks ?? []);
  return {
    layers,
    rules,
    steps: new Map(steps.map((step) => [step.type, step])),
    marks: new Map(marks.map((mark) => [mark.name, mark])),
  };
}
