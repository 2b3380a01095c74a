import table from '../../../../data/memoir44/house-rules/armour-classes.json';
import { remembered } from '../../../core/remembered.js';
import type { Limit } from '../../../core/rules/settings.js';
import type { Face } from '../../dice.js';
import { firesWeapon } from '../../expansions/units/weapon-teams/weapon.js';
import { isVehicle } from '../../expansions/units/vehicles/kinds.js';
import type { Actor } from '../../rules/field.js';
import { makeRule, settingsIn } from '../../rules/rule.js';
import { usesClass } from '../../scenario/uses.js';
import type { Unit } from '../../state.js';
import { profileIn } from '../../tables.js';
import type { Attack } from '../../turn/attack.js';
import {
  ARMOUR_CLASSES,
  makeProfile,
  PROFILES,
  type ArmourClass,
  type Profile,
} from '../../unit-types.js';
import { rowFor, type DiceFor } from '../shared/by-figures.js';
import { demandRange, DICE_IN_A_ROW, FIGURES, HEXES_PER_FLAG, MOVE } from '../shared/limits.js';
import { classByType, weightSeams, type WeightSeams } from './seams.js';

const ARMOUR_ONLY: readonly Face[] = ['armour'];

const TANKS = ['armour', 'elite-armour', 'flame-tank', 'tiger'] as const;

type ClassNumbers = Pick<Profile, 'figures' | 'move' | 'hexesPerFlag'>;

function classProfile(official: Profile, { figures, move, hexesPerFlag }: ClassNumbers): Profile {
  // A Tiger trades its own toughness for the figures of its class.
  const plain = { ...official, confirmedBy: null, heals: true };
  return makeProfile({ ...plain, figures, move, moveAndBattle: move, hexesPerFlag });
}

/** A unit's class under the rules in force, or `null` if it is not armour. */
export const armourClassOf = ({ field, unit, profile }: Actor): ArmourClass | null =>
  profile.class === 'armour' ? weightSeams.of(field).armourClass(unit) : null;

/** Its gun is made for heavy armour, whatever its own weight. */
const isTankDestroyer = ({ unit }: Actor): boolean => unit.type === 'tank-destroyer';

/** Whether the attacker is too light for its grenades to harm heavy armour. */
function isOutclassed({ attacker }: Attack): boolean {
  if (!attacker || isTankDestroyer(attacker)) return false;
  if (attacker.profile.class !== 'infantry') return armourClassOf(attacker) === 'light';
  return !firesWeapon(attacker, 'anti-tank-team') && !firesWeapon(attacker, 'mortar-team');
}

export interface ArmourClassesTerms {
  id: 'armour-classes';
  settings: {
    classes: Readonly<Record<ArmourClass, ClassNumbers>>;
    /** The types that are heavy unless the scenario gives them a class. */
    heavyByDefault: readonly (typeof TANKS)[number][];
    /** The dice of light armour against normal and heavy armour, by its figures. */
    lightAgainstHeavier: DiceFor<1 | 2 | 3>;
    normalRangeAgainstHeavy: number;
  };
  notes: {
    'armour-class': ArmourClass;
    'dice-against-heavier': { readonly dice: readonly number[] };
    'range-against-heavy': number;
  };
  /** @internal */
  seams: WeightSeams;
}

const RANGE = PROFILES.armour.dice.length;

/** House rule 3: Armour classes. */
export const armourClasses = makeRule<ArmourClassesTerms>({
  id: 'armour-classes',
  number: 3,
  title: 'Armour classes',
  summary:
    'Armour is light, normal or heavy, which sets its speed, its retreat and what can harm it.',
  settings: table as ArmourClassesTerms['settings'],
  limits: {
    ...Object.fromEntries(
      ARMOUR_CLASSES.flatMap((name): [string, Limit][] => [
        [`classes.${name}.figures`, FIGURES],
        [`classes.${name}.move`, MOVE],
        [`classes.${name}.hexesPerFlag`, HEXES_PER_FLAG],
      ]),
    ),
    heavyByDefault: TANKS,
    lightAgainstHeavier: DICE_IN_A_ROW,
    normalRangeAgainstHeavy: [1, RANGE],
  },
  checkSettings({ lightAgainstHeavier }, demand) {
    for (const [figures, row] of Object.entries(lightAgainstHeavier))
      demandRange(demand, row, [1, RANGE], `lightAgainstHeavier.${figures}`);
  },
  matters: (scenario, tables) => usesClass(scenario, tables, 'armour'),
  asks: [weightSeams],
  describe: {
    unit(actor) {
      const { lightAgainstHeavier, normalRangeAgainstHeavy } = settingsIn(
        'armour-classes',
        table,
      )(actor.field);
      const weight = armourClassOf(actor);
      const firesAs = actor.unit.figures > 0 && !isTankDestroyer(actor) && weight;
      return {
        'armour-class': weight,
        'dice-against-heavier': firesAs === 'light' && {
          dice: rowFor(lightAgainstHeavier, actor.unit.figures),
        },
        'range-against-heavy': firesAs === 'normal' && normalRangeAgainstHeavy,
      };
    },
  },
  amend(below, { classes, heavyByDefault, lightAgainstHeavier, normalRangeAgainstHeavy }) {
    const weightOf = (unit: Unit): ArmourClass =>
      unit.traits.armourClass ?? classByType(heavyByDefault, unit);
    // The profile that each class makes of a type of armour.
    const classesOf = remembered((official: Profile) => ({
      light: classProfile(official, classes.light),
      normal: classProfile(official, classes.normal),
      heavy: classProfile(official, classes.heavy),
    }));
    return {
      armourClass: weightOf,

      profile(field, unit) {
        const own = below.profile(field, unit);
        if (own.class !== 'armour' || isVehicle(unit)) return own;
        const official = profileIn(field.tables, unit.type);
        return official.class === 'armour' ? classesOf(official)[weightOf(unit)] : own;
      },

      // One figure is how a scenario writes any Tiger, not a weakened one.
      startingFigures(field, unit, asked) {
        const isUsual = unit.type === 'tiger' && asked === PROFILES.tiger.figures;
        return below.startingFigures(field, unit, isUsual ? undefined : asked);
      },

      baseDice(attack) {
        const { attacker, target, range } = attack;
        const own = attacker && armourClassOf(attacker);
        const theirs = own && armourClassOf(target);
        if (!theirs || isTankDestroyer(attacker)) return below.baseDice(attack);
        if (own === 'light' && theirs !== 'light') {
          return rowFor(lightAgainstHeavier, attacker.unit.figures)[range - 1] ?? 0;
        }
        const tooFar = own === 'normal' && theirs === 'heavy' && range > normalRangeAgainstHeavy;
        return tooFar ? 0 : below.baseDice(attack);
      },

      hitFaces: (attack) =>
        armourClassOf(attack.target) === 'heavy' && isOutclassed(attack)
          ? ARMOUR_ONLY
          : below.hitFaces(attack),
    };
  },
});
