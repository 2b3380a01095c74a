import { PRINTED } from '../tables.js';
import type { Profile, UnitClass, UnitType } from '../unit-types.js';
import type { Traits, UnitSpec } from './scenario.js';

interface Restriction {
  readonly trait: keyof Traits;
  readonly rule: string;
  readonly fits: (type: UnitType, profile: Profile) => boolean;
}

const ofClass =
  (...classes: UnitClass[]) =>
  (_: UnitType, profile: Profile): boolean =>
    classes.includes(profile.class);

const ofType =
  (...types: UnitType[]) =>
  (type: UnitType): boolean =>
    types.includes(type);

const onFoot = (type: UnitType, profile: Profile): boolean =>
  profile.class === 'infantry' && type !== 'supply-truck' && type !== 'patrol-car';

/** The traits that would do nothing on some units. */
const RESTRICTIONS: readonly Restriction[] = [
  { trait: 'armourClass', rule: 'Only armour has an armour class', fits: ofClass('armour') },
  { trait: 'leader', rule: 'Only infantry has a leader', fits: onFoot },
  { trait: 'boats', rule: 'Only infantry has boats', fits: onFoot },
  {
    trait: 'landingCraft',
    rule: 'Only a ground unit boards a landing craft',
    fits: ofClass('infantry', 'armour', 'artillery'),
  },
  {
    trait: 'lateWar',
    rule: 'Only a weapon team is of the early or late war',
    fits: ofType('anti-tank-team', 'machine-gun-team', 'mortar-team'),
  },
  { trait: 'motorised', rule: 'Only cavalry is motorised', fits: ofType('cavalry') },
  {
    trait: 'ace',
    rule: 'Only a unit that battles is an ace',
    fits: (_, { dice }) => dice.length > 0,
  },
  {
    trait: 'amphibious',
    rule: 'Only a ground unit is amphibious',
    fits: ofClass('infantry', 'armour', 'artillery'),
  },
  {
    trait: 'clearsMines',
    rule: 'Only a ground unit clears mines',
    fits: ofClass('infantry', 'armour', 'artillery'),
  },
  { trait: 'model', rule: 'Only an aircraft has a model', fits: ofClass('aircraft') },
];

/** The first of a unit's traits that its type cannot have, if any. */
export const misfitOf = (unit: UnitSpec, { units } = PRINTED): Restriction | undefined =>
  RESTRICTIONS.find(
    ({ trait, fits }) => unit[trait] !== undefined && !fits(unit.type, units[unit.type]),
  );
