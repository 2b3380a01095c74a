import { NOWHERE, type Hex } from '../../core/hex.js';
import { hasTerrain, removeTerrain } from '../board/landscape.js';
import { countFaces } from '../dice.js';
import { OFFICIAL, type RuleId } from '../events.js';
import { emit, roll, type Field } from '../rules/field.js';
import type { Term } from '../rules/terms.js';
import type { Deployment } from '../scenario/plan.js';
import type { UnitSpec } from '../scenario/scenario.js';
import { enemyOf, type Side } from '../side.js';
import { isOnBoard, NO_MARKS, NOBODY, type Unit } from '../state.js';
import { profileIn } from '../tables.js';
import type { Profile } from '../unit-types.js';
import type { BaseTerms } from '../vocabulary.js';
import { scoreKill } from './medals.js';

/** Why figures are lost, and by which rule. */
export interface Harm<T = { cause: string }> {
  readonly cause: Term<T | BaseTerms, 'cause'> & string;
  readonly rule: RuleId;
}

/** The seams of a unit's strength. */
export interface UnitRules {
  /** What a unit can do. It is asked often: return a profile made beforehand. */
  profile: (field: Field, unit: Unit) => Profile;
  /** The figures that a new unit has, given those that its scenario asks for, if any. */
  startingFigures: (field: Field, unit: Unit, asked: number | undefined) => number;
  /** The unit whose figures pay for the hits on a unit: itself, unless it is part of another. */
  bearer: (field: Field, unit: Unit) => Unit;
  /** The figures of a unit that is about to be attacked, for the `Aftermath`. */
  figuresAtStake: (field: Field, unit: Unit) => number;
  /** Deals hits to a unit. */
  wound: (field: Field, unit: Unit, hits: number, harm: Harm) => void;
  /** Runs when a unit has lost figures, before it is eliminated for its last. */
  afterLoss: (field: Field, unit: Unit, figures: number) => void;
  /** Takes a unit off the board, and scores it for its enemy. */
  eliminate: (field: Field, unit: Unit) => void;
  /** The figures that a unit could get back. */
  missingFigures: (field: Field, unit: Unit) => number;
  /** Gives back up to that many figures. */
  heal: (field: Field, unit: Unit, figures: number, rule: RuleId) => void;
  /** Whether a unit may be on a hex without being its occupant, as one in flight is. */
  sharesHex: (field: Field, unit: Unit) => boolean;
  /** Runs when a unit has left a hex in any way, elimination included. */
  vacate: (field: Field, unit: Unit, hex: Hex) => void;
}

/** Moves a unit to a hex, or off the board, with no effect but that of leaving its own. */
export function relocate(field: Field, unit: Unit, to: Hex): void {
  const { occupants } = field.state;
  const from = unit.hex;
  const stood = from !== NOWHERE && occupants[from] === unit.id;
  if (stood) occupants[from] = NOBODY;
  unit.hex = to;
  // A unit that passes over another leaves it the hex.
  if (to !== NOWHERE && occupants[to] === NOBODY) occupants[to] = unit.id;
  if (stood) field.rules.vacate(field, unit, from);
}

/** Brings a new unit into the game, without an event. */
export function addUnit(field: Field, side: Side, spec: UnitSpec, hex: Hex): Unit {
  const { type, figures, ...traits } = spec;
  return deploy(field, { side, hex, type, figures, traits });
}

export function deploy(
  field: Field,
  { side, hex, type, figures: asked, traits }: Deployment,
): Unit {
  const { units } = field.state;
  const withFigures = (figures: number): Unit => ({
    id: units.length,
    side,
    type,
    hex: NOWHERE,
    figures,
    strength: figures,
    traits,
    marks: NO_MARKS,
  });
  const unit = withFigures(field.rules.startingFigures(field, withFigures(0), asked));
  units.push(unit);
  relocate(field, unit, hex);
  return unit;
}

/** Takes figures off a unit, and eliminates it with its last. */
export function removeFigures(
  field: Field,
  unit: Unit,
  count: number,
  { cause, rule }: Harm,
): void {
  const figures = Math.min(count, unit.figures);
  if (figures === 0) return;
  unit.figures -= figures;
  emit<{ cause: string }>(field, {
    type: 'figures-lost',
    unit: unit.id,
    hex: unit.hex,
    figures,
    cause,
    rule,
  });
  field.rules.afterLoss(field, unit, figures);
  if (unit.figures === 0) field.rules.eliminate(field, unit);
}

export const unitRules: UnitRules = {
  profile: ({ tables }, { type }) => profileIn(tables, type),

  startingFigures: (field, unit, asked) => asked ?? field.rules.profile(field, unit).figures,

  bearer: (_, unit) => unit,

  figuresAtStake: (field, unit) => field.rules.bearer(field, unit).figures,

  wound(field, target, hits, harm) {
    if (hits === 0 || !isOnBoard(target)) return;
    const unit = field.rules.bearer(field, target);
    const { confirmedBy } = field.rules.profile(field, unit);
    if (!confirmedBy) return removeFigures(field, unit, hits, harm);
    const why = {
      side: enemyOf(unit.side),
      purpose: 'confirm-hits',
      rule: OFFICIAL,
      unit,
    } as const;
    removeFigures(field, unit, countFaces(roll(field, hits, why), confirmedBy), harm);
  },

  afterLoss() {},

  eliminate(field, unit) {
    const medals = unit.traits.medals ?? field.rules.profile(field, unit).medals;
    emit(field, { type: 'eliminated', unit: unit.id, hex: unit.hex });
    unit.figures = 0;
    relocate(field, unit, NOWHERE);
    scoreKill(field, enemyOf(unit.side), medals);
  },

  missingFigures: (field, unit) =>
    field.rules.profile(field, unit).heals ? unit.strength - unit.figures : 0,

  heal(field, unit, most, rule) {
    const figures = Math.min(most, field.rules.missingFigures(field, unit));
    if (figures <= 0 || !isOnBoard(unit)) return;
    unit.figures += figures;
    emit(field, { type: 'figures-gained', unit: unit.id, hex: unit.hex, figures, rule });
  },

  sharesHex: () => false,

  vacate(field, _, hex) {
    if (hasTerrain(field, hex, 'sandbags')) removeTerrain(field, hex, 'sandbags', OFFICIAL);
  },
};
