import table from '../../../data/memoir44/house-rules/armour-classes.json';
import type { Face } from '../dice.js';
import { firesWeapon } from '../expansions/units/weapon-teams.js';
import type { Actor } from '../rules/field.js';
import { defineRule } from '../rules/house-rule.js';
import { usesUnits } from '../scenario/uses.js';
import type { Unit } from '../state.js';
import type { Attack } from '../turn/attack.js';
import {
  makeProfile,
  PROFILES,
  UNIT_TYPES,
  type ArmourClass,
  type Profile,
} from '../unit-types.js';
import { rowFor } from './by-figures.js';

const ARMOUR_ONLY: readonly Face[] = ['armour'];

function classProfile(official: Profile, armourClass: ArmourClass): Profile {
  const { figures, move, hexesPerFlag } = table.classes[armourClass];
  // A Tiger trades its own toughness for the figures of its class.
  const plain = { ...official, confirmedBy: null, heals: true };
  return makeProfile({ ...plain, figures, move, moveAndBattle: move, hexesPerFlag });
}

/** For each type of armour, the class that it has unless a scenario says, and its profiles. */
const ARMOUR = UNIT_TYPES.filter((type) => PROFILES[type].class === 'armour').map((type) => ({
  type,
  usual: table.heavyByDefault.includes(type) ? ('heavy' as const) : ('normal' as const),
  light: classProfile(PROFILES[type], 'light'),
  normal: classProfile(PROFILES[type], 'normal'),
  heavy: classProfile(PROFILES[type], 'heavy'),
}));

const PLAIN_ARMOUR = ARMOUR.find((row) => row.type === 'armour');

/** The commonest type is spared the search. */
const rowOf = ({ type }: Unit) =>
  type === 'armour' ? PLAIN_ARMOUR : ARMOUR.find((row) => row.type === type);

const weightOf = (unit: Unit, row = rowOf(unit)): ArmourClass =>
  unit.traits.armourClass ?? row?.usual ?? 'normal';

/** A unit's class, or `null` if it is not armour. */
export const armourClassOf = ({ unit, profile }: Actor): ArmourClass | null =>
  profile.class === 'armour' ? weightOf(unit) : null;

/** Whether the attacker is too light for its grenades to harm heavy armour. */
function isOutclassed({ attacker }: Attack): boolean {
  if (!attacker) return false;
  if (attacker.profile.class !== 'infantry') return armourClassOf(attacker) === 'light';
  return !firesWeapon(attacker, 'anti-tank-team') && !firesWeapon(attacker, 'mortar-team');
}

export const armourClasses = defineRule({
  id: 'armour-classes',
  number: 3,
  title: 'Armour classes',
  summary:
    'Armour is light, normal or heavy, which sets its speed, its retreat and what can harm it.',
  matters: (scenario) => usesUnits(scenario, ...ARMOUR.map(({ type }) => type)),
  amend: (below) => ({
    profile(field, unit) {
      const own = below.profile(field, unit);
      const row = own.class === 'armour' && rowOf(unit);
      if (!row) return own;
      const weight = weightOf(unit, row);
      return weight === 'normal' ? row.normal : weight === 'heavy' ? row.heavy : row.light;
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
