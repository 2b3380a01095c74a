import table from '../../../../data/memoir44/house-rules/artillery-crews.json';
import type { Hex } from '../../../core/hex.js';
import { countFace, countFaces, type Face } from '../../dice.js';
import type { RuleId } from '../../events.js';
import { refusal } from '../../refusals.js';
import { blame } from '../../rules/blame.js';
import { emit, orderedBy, schedule, type Actor, type Field } from '../../rules/field.js';
import { defineMark } from '../../rules/mark.js';
import { defineHandler } from '../../rules/handler.js';
import { makeRule, settingsIn } from '../../rules/rule.js';
import { usesUnits } from '../../scenario/uses.js';
import type { Side } from '../../side.js';
import { isOnBoard, type Unit, type UnitId } from '../../state.js';
import type { Attack } from '../../turn/attack.js';
import { removeFigures } from '../../turn/units.js';
import { makeProfile, PROFILES } from '../../unit-types.js';
import { hexesText, spelt } from '../shared/amounts.js';
import { demandFaces, GUNS, HIT_FACES, MOVE, type Gun, type HitFace } from '../shared/limits.js';
import { crewSeams, type CrewSeams } from './seams.js';

/** Gives up one figure of an artillery unit, for a flag that it cannot carry out or on the ice. */
export type ArtilleryCrewAction =
  | {
      /** Gives up a gun of an artillery unit, in place of one of its crew. */
      type: 'lose-gun';
      /** The unit that must lose a figure. */
      unit: UnitId;
    }
  | {
      /** Gives up one of the crew of an artillery unit, in place of a gun. */
      type: 'lose-crew';
      /** The unit that must lose a figure. */
      unit: UnitId;
    };

const CHOSEN_CAUSES = ['retreat', 'ice'] as const;

/** Figures that an artillery unit must lose, and that its owner picks one by one. */
interface GunLosses {
  readonly type: 'gun-losses';
  readonly side: Side;
  readonly unit: UnitId;
  readonly count: number;
  readonly cause: (typeof CHOSEN_CAUSES)[number];
  readonly rule: RuleId;
}

type Settings = ArtilleryCrewsTerms['settings'];
type Approach = 'distant' | 'adjacent' | 'aircraft';

const id = 'artillery-crews';
const DEFAULTS = table as Settings;
const settingsOf = settingsIn(id, DEFAULTS);
const OTHER_UNIT = refusal('wrong-unit', 'That is not the unit that must lose a figure');

/** On a unit: its crew figures, once it has lost any. `unit.figures` are its guns. */
const crew = defineMark('crew', (is) => is.count);

/** Rockets have a crew only while they play as mobile artillery. */
const isCrewed = (field: Field, unit: Unit): boolean =>
  field.rules.profile(field, unit).class === 'artillery' &&
  settingsOf(field).units.includes(unit.type as Gun);

const fullCrew = (field: Field, { strength }: Unit): number =>
  strength * settingsOf(field).crewPerGun;

/** A unit's crew figures: 0 for any but artillery on the board. */
function crewOf(field: Field, unit: Unit): number {
  if (!isCrewed(field, unit) || !isOnBoard(unit)) return 0;
  return Math.min(crew.get(unit) ?? Infinity, fullCrew(field, unit));
}

const missingCrew = (field: Field, unit: Unit): number =>
  isCrewed(field, unit) && isOnBoard(unit) ? fullCrew(field, unit) - crewOf(field, unit) : 0;

function changeCrew(field: Field, unit: Unit, change: number, rule: RuleId): void {
  if (change === 0) return;
  crew.set(unit, crewOf(field, unit) + change);
  const [effect, value] = [change < 0 ? 'crew-lost' : 'crew-gained', Math.abs(change)] as const;
  emit<ArtilleryCrewsTerms>(field, {
    type: 'rule-applied',
    rule,
    effect,
    unit: unit.id,
    hex: unit.hex,
    value,
  });
}

function loseCrew(field: Field, unit: Unit, count: number, rule: RuleId): void {
  changeCrew(field, unit, -Math.min(count, crewOf(field, unit)), rule);
}

function approachOf({ kind, range }: Attack): Approach {
  if (kind === 'air-power' || kind === 'strafing' || kind === 'kamikaze') return 'aircraft';
  return range === 1 ? 'adjacent' : 'distant';
}

/**
 * From a distance, each hit takes a crew figure with its gun. From close by or from the air, any hit
 * but a grenade takes one in place of a gun.
 */
function crewHits(attack: Attack, faces: readonly Face[]): number {
  const { field, target } = attack;
  const present = crewOf(field, target.unit);
  if (present === 0) return 0;
  const hitOn = field.rules.hitFaces(attack);
  const grenades = hitOn.includes('grenade') ? countFace(faces, 'grenade') : 0;
  const isDistant = approachOf(attack) === 'distant';
  return Math.min(present, countFaces(faces, hitOn) - (isDistant ? 0 : grenades));
}

/** There is nothing to choose without a crew, or when every figure must go. */
function hasChoice(field: Field, unit: Unit, count: number): boolean {
  const present = crewOf(field, unit);
  return count > 0 && present > 0 && count < present + unit.figures;
}

const lossesHandler = defineHandler<GunLosses, ArtilleryCrewsTerms>({
  type: 'gun-losses',
  fields: (is) => ({
    side: is.side,
    unit: is.unit,
    count: is.count,
    cause: is.oneOf(CHOSEN_CAUSES),
    rule: is.word,
  }),
  options(field, { unit, count }, out) {
    if (!hasChoice(field, field.state.units[unit]!, count)) return;
    out.push({ type: 'lose-gun', unit }, { type: 'lose-crew', unit });
  },
  perform(field, losses, action) {
    const { count, cause, rule } = losses;
    const unit = field.state.units[losses.unit]!;
    if (count > 1) schedule<GunLosses>(field, { ...losses, count: count - 1 });
    if (action.type === 'lose-gun') removeFigures(field, unit, 1, { cause, rule });
    else loseCrew(field, unit, 1, id);
  },
  run(field, { unit, count, cause, rule }) {
    field.rules.wound(field, field.state.units[unit]!, count, { cause, rule });
  },
  refuse: (_, { unit }, action) =>
    (action.type === 'lose-gun' || action.type === 'lose-crew') && action.unit !== unit
      ? OTHER_UNIT
      : null,
});

/** Reports a step of field artillery that only this rule allows. */
function reportLongerMove({ field, unit, order }: Actor, from: Hex): void {
  if (!order) return;
  const allower = blame(field, (under) => {
    const mover = orderedBy(under, order);
    const { rules } = under;
    return order.spent <= rules.moveAllowance(mover) + rules.stepBonus(mover, from, unit.hex);
  });
  if (allower !== id) return;
  const { id: gun, hex } = unit;
  emit<ArtilleryCrewsTerms>(field, {
    type: 'rule-applied',
    rule: id,
    effect: 'longer-move',
    unit: gun,
    hex,
  });
}

export interface ArtilleryCrewsTerms {
  id: 'artillery-crews';
  settings: {
    /** The types that have a crew. */
    units: readonly Gun[];
    crewPerGun: number;
    fieldArtilleryMove: number;
    /** The faces that hit a crewed unit, by where the attack comes from. */
    hitBy: Readonly<Record<Approach, readonly HitFace[]>>;
  };
  action: ArtilleryCrewAction;
  decision: 'gun-losses';
  effect: 'crew-gained' | 'crew-lost' | 'longer-move';
  notes: { crew: number; 'hit-up-close': Readonly<Record<Approach, readonly HitFace[]>> };
  question: GunLosses;
  /** @internal */
  seams: CrewSeams;
}

/** House rule 4: Artillery crews. */
export const artilleryCrews = makeRule<ArtilleryCrewsTerms>({
  id,
  number: 4,
  title: 'Artillery crews',
  summary: ({ crewPerGun, fieldArtilleryMove }) =>
    `Artillery has two guns and ${spelt(PROFILES.artillery.figures * crewPerGun)} crew figures, which are hit apart, and field artillery moves ${hexesText(fieldArtilleryMove)}.`,
  settings: DEFAULTS,
  limits: { units: GUNS, crewPerGun: [1, 3], fieldArtilleryMove: MOVE, hitBy: HIT_FACES },
  checkSettings({ hitBy }, demand) {
    for (const [approach, faces] of Object.entries(hitBy))
      demandFaces(demand, faces, `hitBy.${approach}`);
  },
  // Field artillery has its move even without a crew.
  matters: (scenario, _, { units }) => usesUnits(scenario, 'artillery', ...units),
  asks: [crewSeams],
  actions: { 'lose-gun': { unit: 'unit' }, 'lose-crew': { unit: 'unit' } },
  marks: [crew],
  handlers: [lossesHandler],
  describe: {
    unit: ({ field, unit }) => ({
      crew: isCrewed(field, unit) && crewOf(field, unit),
      'hit-up-close': isCrewed(field, unit) && settingsOf(field).hitBy,
    }),
  },
  amend(below, { fieldArtilleryMove, hitBy }) {
    const fieldGun = makeProfile({ ...PROFILES.artillery, move: fieldArtilleryMove });
    return {
      profile: (field, unit) => (unit.type === 'artillery' ? fieldGun : below.profile(field, unit)),

      crewOf,

      loseCrew,

      // The crew that an attack kills counts among its losses, and the crew that is left does not.
      figuresAtStake: (field, unit) => below.figuresAtStake(field, unit) + crewOf(field, unit),

      afterAttack(field, aftermath) {
        const left = crewOf(field, field.state.units[aftermath.target]!);
        below.afterAttack(
          field,
          left === 0 ? aftermath : { ...aftermath, figures: aftermath.figures - left },
        );
      },

      hitFaces: (attack) =>
        isCrewed(attack.field, attack.target.unit)
          ? hitBy[approachOf(attack)]
          : below.hitFaces(attack),

      hits: (attack, faces) =>
        below.hits(attack, faces) -
        (approachOf(attack) === 'distant' ? 0 : crewHits(attack, faces)),

      // The odds count guns, and take it that the crew pays for flags first.
      expectedLosses(attack, faces, blockedFlags) {
        const crewLeft = crewOf(attack.field, attack.target.unit) - crewHits(attack, faces);
        return below.expectedLosses(attack, faces, Math.max(0, blockedFlags - crewLeft));
      },

      applyRoll(attack, faces) {
        // The guns go first, since their hits are counted against the crew as it was.
        const lost = crewHits(attack, faces);
        below.applyRoll(attack, faces);
        if (lost > 0) loseCrew(attack.field, attack.target.unit, lost, id);
      },

      wound(field, unit, count, harm) {
        const cause =
          hasChoice(field, unit, count) && CHOSEN_CAUSES.find((own) => own === harm.cause);
        if (!cause) return below.wound(field, unit, count, harm);
        const losses = { side: unit.side, unit: unit.id, count, cause, rule: harm.rule };
        schedule<GunLosses>(field, { type: 'gun-losses', ...losses });
      },

      missingFigures: (field, unit) => below.missingFigures(field, unit) + missingCrew(field, unit),

      heal(field, unit, most, rule) {
        const missing = missingCrew(field, unit);
        if (missing === 0) return below.heal(field, unit, most, rule);
        const guns = Math.min(most, below.missingFigures(field, unit));
        below.heal(field, unit, guns, rule);
        changeCrew(field, unit, Math.min(most - guns, missing), id);
      },

      enter(mover, from, how) {
        if (how === 'move' && mover.unit.type === 'artillery') reportLongerMove(mover, from);
        below.enter(mover, from, how);
      },
    };
  },
});
