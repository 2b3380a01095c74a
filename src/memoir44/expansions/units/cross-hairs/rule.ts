import table from '../../../../../data/memoir44/expansions/units.json';
import type { RuleId } from '../../../events.js';
import { actorWith, emit, type Actor, type Field } from '../../../rules/field.js';
import { defineMark, defineSet } from '../../../rules/mark.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import { isOnBoard, type Unit, type UnitId } from '../../../state.js';
import type { Attack } from '../../../turn/attack.js';
import type { Aftermath } from '../../../turn/battle.js';

export interface CrossHairSeams {
  /** Whether a unit puts a cross-hair on a target that it damages. */
  marksTargets: (gun: Actor) => boolean;
  /** The dice that a cross-hair on the target adds to an attack. */
  crossHairDice: (attack: Attack) => number;
}

const id = 'cross-hairs';
const { guns, markers, dice } = table.crossHairs;

/** On a target: the guns whose cross-hairs it bears. */
const markedBy = defineSet('cross-hairs', (is) => is.listOf(is.unit));
/** On a target: it bears a cross-hair that serves all its enemy's artillery. */
const spotted = defineMark('spotted', (is) => is.boolean);

export const hasCrossHair = (unit: Unit): boolean =>
  spotted.get(unit) ?? markedBy.get(unit) !== undefined;

const isMarkedBy = (target: Unit, gun: UnitId): boolean =>
  markedBy.get(target)?.includes(gun) ?? false;

export const crossHairSeams = openSeams<CrossHairSeams>({
  marksTargets: ({ unit }) => guns.includes(unit.type),

  crossHairDice({ attacker, target }) {
    if (!attacker) return 0;
    const shared = spotted.get(target.unit) && attacker.profile.class === 'artillery';
    return shared || isMarkedBy(target.unit, attacker.unit.id) ? dice : 0;
  },
});

/** `value` is the gun's id. A cross-hair that serves all artillery has none. */
function report(
  field: Field,
  effect: CrossHairsTerms['effect'],
  target: Unit,
  rule: RuleId,
  gun?: UnitId,
): void {
  const value = gun === undefined ? {} : { value: gun };
  emit<CrossHairsTerms>(field, { type: 'rule-applied', rule, effect, unit: target.id, ...value });
}

/** Puts a cross-hair on a unit for all its enemy's artillery, until the unit leaves its hex. */
export function spotTarget(field: Field, target: Unit, rule: RuleId): void {
  if (spotted.get(target)) return;
  spotted.set(target, true);
  report(field, 'cross-hair-placed', target, rule);
}

/** Puts one of a gun's cross-hairs on a unit, if it has one left. */
function placeCrossHair(field: Field, gun: Unit, target: Unit): void {
  const placed = field.state.units.filter((unit) => isMarkedBy(unit, gun.id));
  if (placed.length >= markers || placed.includes(target)) return;
  markedBy.set(target, [...(markedBy.get(target) ?? []), gun.id]);
  report(field, 'cross-hair-placed', target, id, gun.id);
}

function removeCrossHair(field: Field, gun: UnitId, target: Unit): void {
  const rest = markedBy.get(target)?.filter((other) => other !== gun) ?? [];
  if (rest.length > 0) markedBy.set(target, rest);
  else markedBy.clear(target);
  report(field, 'cross-hair-removed', target, id, gun);
}

/** Takes back all the cross-hairs that a gun has placed. */
export function recallCrossHairs(field: Field, gun: Unit): void {
  for (const target of field.state.units) {
    if (isMarkedBy(target, gun.id)) removeCrossHair(field, gun.id, target);
  }
}

function shakeOff(field: Field, target: Unit): void {
  for (const gun of markedBy.get(target) ?? []) removeCrossHair(field, gun, target);
  if (!spotted.get(target)) return;
  spotted.clear(target);
  report(field, 'cross-hair-removed', target, id);
}

function markIfDamaged(field: Field, { attacker, target, to, figures }: Aftermath): void {
  const { rules, state } = field;
  const [gun, unit] = [state.units[attacker]!, state.units[target]!];
  if (!isOnBoard(gun) || unit.hex !== to || rules.bearer(field, unit).figures >= figures) return;
  if (crossHairSeams.of(field).marksTargets(actorWith(field, gun, null)))
    placeCrossHair(field, gun, unit);
}

export interface CrossHairsTerms {
  effect: 'cross-hair-placed' | 'cross-hair-removed';
  notes: { 'zeroes-in': number; 'cross-hairs': true };
}

/** A big gun that damages a unit rolls one more die at it, until either of them moves. */
export const crossHairs = makeRule<CrossHairsTerms>({
  id,
  asks: [crossHairSeams],
  marks: [markedBy, spotted],
  describe: {
    unit: ({ unit }) => ({
      'cross-hairs': hasCrossHair(unit),
      'zeroes-in': guns.includes(unit.type) && dice,
    }),
  },
  amend: (below) => ({
    bonus: (attack) => below.bonus(attack) + crossHairSeams.of(attack.field).crossHairDice(attack),

    afterAttack(field, aftermath) {
      markIfDamaged(field, aftermath);
      below.afterAttack(field, aftermath);
    },

    vacate(field, unit, hex) {
      below.vacate(field, unit, hex);
      shakeOff(field, unit);
      recallCrossHairs(field, unit);
    },
  }),
});
