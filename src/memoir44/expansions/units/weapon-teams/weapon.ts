import type { Actor } from '../../../rules/field.js';
import { openSeams } from '../../../rules/rule.js';
import { hasMoved } from '../../../turn/fire.js';
import type { WeaponTeamSeams } from './rule.js';

export const weaponTeamSeams = openSeams<WeaponTeamSeams>({
  weaponIsReady: (team) => !hasMoved(team as Actor),
});

export const TEAMS = ['anti-tank-team', 'machine-gun-team', 'mortar-team'] as const;
type Team = (typeof TEAMS)[number];

/** Whether the attacker is a team of that type, and battles with its weapon. */
export const firesWeapon = (attacker: Actor | null, team: Team): boolean =>
  attacker?.unit.type === team && weaponTeamSeams.of(attacker.field).weaponIsReady(attacker);
