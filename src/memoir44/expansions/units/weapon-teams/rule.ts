import table from '../../../../../data/memoir44/expansions/units.json';
import type { RuleActor } from '../../../custom/seams.js';
import type { Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import type { Unit } from '../../../state.js';
import type { Attack } from '../../../turn/attack.js';
import { withFace } from '../../../turn/fire.js';
import { makeProfile, PROFILES, type Profile, type UnitType } from '../../../unit-types.js';
import { weaponTeamSeams, TEAMS, firesWeapon } from './weapon.js';

export interface WeaponTeamSeams {
  /** Whether a weapon team battles with its weapon, and not as plain infantry. */
  weaponIsReady: (team: RuleActor) => boolean;
}

const { lateFrom, earlyMoveAndBattle, lateMortarDice } = table.weaponTeams;

const EARLY_PROFILES = new Map(
  TEAMS.map((type): [UnitType, Profile] => [
    type,
    makeProfile({ ...PROFILES[type], moveAndBattle: earlyMoveAndBattle }),
  ]),
);

const isLateWar = ({ state }: Field, unit: Unit): boolean =>
  unit.traits.lateWar ?? (state.scenario.date ?? lateFrom) >= lateFrom;

// A sniper is of the infantry class, but infantry faces and machine guns' stars both miss it.
const starsHit = ({ attacker, target: { profile } }: Attack): boolean =>
  (firesWeapon(attacker, 'anti-tank-team') && profile.class === 'armour') ||
  (firesWeapon(attacker, 'machine-gun-team') && profile.hitBy.includes('infantry'));

/** Infantry with an anti-tank gun, a machine gun or a mortar, which it uses if it has not moved. */
export const weaponTeams = makeRule<{
  published: WeaponTeamSeams;
  notes: { weapon: (typeof TEAMS)[number] };
}>({
  id: 'weapon-teams',
  publishes: ['weaponIsReady'],
  asks: [weaponTeamSeams],
  describe: { unit: (actor) => ({ weapon: TEAMS.find((team) => firesWeapon(actor, team)) }) },
  amend: (below) => ({
    profile(field, unit) {
      const early = EARLY_PROFILES.get(unit.type);
      return early && !isLateWar(field, unit) ? early : below.profile(field, unit);
    },

    hitFaces: (attack) =>
      starsHit(attack) ? withFace(below.hitFaces(attack), 'star') : below.hitFaces(attack),

    needsSight: (attacker) => !firesWeapon(attacker, 'mortar-team') && below.needsSight(attacker),

    protection: (attack) =>
      firesWeapon(attack.attacker, 'mortar-team') ? 0 : below.protection(attack),

    diceByRange: (attacker) =>
      firesWeapon(attacker, 'mortar-team') && isLateWar(attacker.field, attacker.unit)
        ? lateMortarDice
        : below.diceByRange(attacker),
  }),
});
