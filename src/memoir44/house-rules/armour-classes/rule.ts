import table from '../../../../data/memoir44/house-rules/armour-classes.json';
import { remembered } from '../../../core/remembered.js';
import type { Face } from '../../dice.js';
import { firesWeapon } from '../../expansions/units/weapon-teams/rule.js';
import type { Actor } from '../../rules/field.js';
import { makeRule } from '../../rules/rule.js';
import { usesClass } from '../../scenario/uses.js';
import type { Unit } from '../../state.js';
import type { Attack } from '../../turn/attack.js';
import { makeProfile, PROFILES, type ArmourClass, type Profile } from '../../unit-types.js';
import { rowFor } from '../shared/by-figures.js';
import { weightSeams, type WeightSeams } from './seams.js';

const ARMOUR_ONLY: readonly Face[] = ['armour'];

function classProfile(official: Profile, armourClass: ArmourClass): Profile {
  const { figures, move, hexesPerFlag } = table.classes[armourClass];
  // A Tiger trades its own toughness for the figures of its class.
  const plain = { ...official, confirmedBy: null, heals: true };
  return makeProfile({ ...plain, figures, move, moveAndBattle: move, hexesPerFlag });
}

/** The profile that each class makes of a type of armour. */
const classesOf = remembered((official: Profile) => ({
  light: classProfile(official, 'light'),
  normal: classProfile(official, 'normal'),
  heavy: classProfile(official, 'heavy'),
}));

const weightOf = (unit: Unit): ArmourClass =>
  unit.traits.armourClass ?? weightSeams.plain.armourClass(unit);

/** A unit's class, or `null` if it is not armour. */
export const armourClassOf = ({ unit, profile }: Actor): ArmourClass | null =>
  profile.class === 'armour' ? weightOf(unit) : null;

/** Whether the attacker is too light for its grenades to harm heavy armour. */
function isOutclassed({ attacker }: Attack): boolean {
  if (!attacker) return false;
  if (attacker.profile.class !== 'infantry') return armourClassOf(attacker) === 'light';
  return !firesWeapon(attacker, 'anti-tank-team') && !firesWeapon(attacker, 'mortar-team');
}

export interface ArmourClassesTerms {
  seams: WeightSeams;
}

export const armourClasses = makeRule<ArmourClassesTerms>({
  id: 'armour-classes',
  number: 3,
  title: 'Armour classes',
  summary:
    'Armour is light, normal or heavy, which sets its speed, its retreat and what can harm it.',
  matters: (scenario, tables) => usesClass(scenario, tables, 'armour'),
  amend: (below) => ({
    armourClass: weightOf,

    profile(field, unit) {
      const own = below.profile(field, unit);
      const official = field.tables.units[unit.type];
      if (own.class !== 'armour' || official.class !== 'armour') return own;
      return classesOf(official)[weightOf(unit)];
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
      if (!theirs) return below.baseDice(attack);
      if (own === 'light' && theirs !== 'light') {
        return rowFor(table.lightAgainstHeavier, attacker.unit.figures)[range - 1] ?? 0;
      }
      const tooFar =
        own === 'normal' && theirs === 'heavy' && range > table.normalRangeAgainstHeavy;
      return tooFar ? 0 : below.baseDice(attack);
    },

    hitFaces: (attack) =>
      armourClassOf(attack.target) === 'heavy' && isOutclassed(attack)
        ? ARMOUR_ONLY
        : below.hitFaces(attack),
  }),
});
