import type { RuleId } from '../../../events.js';
import { refusal } from '../../../refusals.js';
import { emit, type Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import { isOnBoard, type Unit } from '../../../state.js';
import type { Attack } from '../../../turn/attack.js';
import { camouflaged, isCamouflaged } from './tokens.js';

const id = 'camouflage';
const CAMOUFLAGED = refusal<CamouflageTerms>(
  'camouflaged',
  'A camouflaged unit can only be close assaulted',
);

/** Camouflages a unit. The rule that calls it must list `camouflage` in its `needs`. */
export function giveCamouflage(field: Field, unit: Unit, rule: RuleId): void {
  if (isCamouflaged(unit) || !isOnBoard(unit)) return;
  camouflaged.set(unit, true);
  emit<CamouflageTerms>(field, {
    type: 'rule-applied',
    rule,
    effect: 'camouflaged',
    unit: unit.id,
    hex: unit.hex,
  });
}

function expose(field: Field, unit: Unit): void {
  if (!isCamouflaged(unit)) return;
  camouflaged.set(unit, false);
  if (!isOnBoard(unit)) return;
  const { hex } = unit;
  emit<CamouflageTerms>(field, {
    type: 'rule-applied',
    rule: id,
    effect: 'camouflage-lost',
    unit: unit.id,
    hex,
  });
}

/** Mines and aircraft are not covered: their own rules say what camouflage does against them. */
const isFromAfar = ({ kind, range }: Attack): boolean =>
  kind === 'barrage' ||
  kind === 'air-power' ||
  (range > 1 && (kind === 'battle' || kind === 'overrun'));

export interface CamouflageTerms {
  refusal: 'camouflaged';
  effect: 'camouflage-lost' | 'camouflaged';
  notes: { camouflaged: true };
}

/** A camouflaged unit can be attacked only in close assault, until it moves, retreats or battles. */
export const camouflage = makeRule<CamouflageTerms>({
  id,
  marks: [camouflaged],
  describe: { unit: ({ unit }) => ({ camouflaged: isCamouflaged(unit) }) },
  amend: (below) => ({
    attackBan: (attack) =>
      below.attackBan(attack) ??
      (isCamouflaged(attack.target.unit) && isFromAfar(attack) ? CAMOUFLAGED : null),

    applyRoll(attack, faces) {
      if (attack.attacker) expose(attack.field, attack.attacker.unit);
      below.applyRoll(attack, faces);
    },

    vacate(field, unit, hex) {
      below.vacate(field, unit, hex);
      expose(field, unit);
    },
  }),
});
