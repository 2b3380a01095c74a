import table from '../../../../data/memoir44/house-rules/mountains.json';
import { distance, type Hex } from '../../../core/hex.js';
import { groundAt } from '../../board/landscape.js';
import { holdsCave } from '../../expansions/terrain/caves.js';
import { isMountain, MOUNTAIN_HEIGHT } from '../../expansions/terrain/mountain-ranges/height.js';
import { blame } from '../../rules/blame.js';
import { emit, type Actor, type Field } from '../../rules/field.js';
import { makeRule } from '../../rules/rule.js';
import { usesTerrain } from '../../scenario/uses.js';
import type { Attack } from '../../turn/attack.js';
import { slipsThrough } from '../../turn/movement.js';

const id = 'mountains';

const isHill = (field: Field, hex: Hex): boolean =>
  groundAt(field, hex).height === MOUNTAIN_HEIGHT - 1;

const isClimb = ({ field, profile }: Actor, from: Hex, to: Hex): boolean =>
  isMountain(field, to) && isHill(field, from) && profile.class === 'infantry';

/** Whether a hex is low ground at the foot of a mountain. */
const liesBelow = (field: Field, hex: Hex, summit: Hex): boolean =>
  isMountain(field, summit) &&
  groundAt(field, hex).height === 0 &&
  distance(field.board, hex, summit) === 1;

/** Whether an attack has its line of sight only by this rule. */
function looksOverFoot({ field, attacker, from, to, range }: Attack): boolean {
  if (!attacker || range < 2 || !(isMountain(field, from) || isMountain(field, to))) return false;
  if (!field.rules.needsSight(attacker)) return false;
  return blame(field, (under) => under.rules.sees(under, from, to)) === id;
}

function report({ field, unit }: Actor, effect: MountainsTerms['effect']): void {
  emit<MountainsTerms>(field, {
    type: 'rule-applied',
    rule: id,
    effect,
    unit: unit.id,
    hex: unit.hex,
  });
}

export interface MountainsTerms {
  id: 'mountains';
  settings: {
    /** What the step from a hill to a mountain costs infantry. */
    climb: number;
    /** The most dice that a mountain takes from an attack off an adjacent hill. */
    protectionFromHill: number;
    /** Whether only the unit on the mountain sees over its foot, and is not seen in return. */
    oneWaySight: boolean;
  };
  effect: 'climbed' | 'saw-over-terrain';
}

// The rule also takes a hill's cover away against a mountain, which the official game does already.
/** House rule 13: Mountains. */
export const mountains = makeRule<MountainsTerms>({
  id,
  number: 13,
  title: 'Mountains',
  summary: ({ oneWaySight }) =>
    `A mountain is slow to climb, overlooks the terrain at its foot${oneWaySight ? ' without being seen over it' : ''}, and gives less cover against an adjacent hill.`,
  settings: table,
  limits: { climb: [1, 3], protectionFromHill: [0, 2] },
  matters: (scenario) => usesTerrain(scenario, 'mountain', 'mountain-cave'),
  stepsByTerrain: true,
  amend: (below, { climb, protectionFromHill, oneWaySight }) => ({
    stepCost(mover, from, to) {
      const cost = below.stepCost(mover, from, to);
      return isClimb(mover, from, to) ? Math.max(cost, climb) : cost;
    },

    enter(mover, from, how) {
      // A tunnel also leads from a hill to a mountain, but counts as one hex.
      const paid = how === 'move' && climb > 1 && (mover.order?.spent ?? 0) >= climb;
      if (paid && isClimb(mover, from, mover.unit.hex) && !slipsThrough(mover, how)) {
        report(mover, 'climbed');
      }
      below.enter(mover, from, how);
    },

    terrainObstructs: (field, hex, from, to) =>
      below.terrainObstructs(field, hex, from, to) &&
      !liesBelow(field, hex, from) &&
      (oneWaySight || !liesBelow(field, hex, to)),

    cover(attack, feature) {
      const cover = below.cover(attack, feature);
      if (
        attack.range !== 1 ||
        attack.field.tables.terrain[feature.kind].height !== MOUNTAIN_HEIGHT
      )
        return cover;
      // A cave's shelter is its own, not the mountain's.
      return isHill(attack.field, attack.from) && !holdsCave(attack.target)
        ? Math.min(cover, protectionFromHill)
        : cover;
    },

    applyRoll(attack, faces) {
      if (looksOverFoot(attack)) report(attack.attacker!, 'saw-over-terrain');
      below.applyRoll(attack, faces);
    },
  }),
});
