import type { SettingsDemand } from '../../../core/rules/settings.js';
import type { Face } from '../../dice.js';
import type { UnitType } from '../../unit-types.js';

// What several rules allow of their settings.

export const FIGURES = [1, 9] as const;
export const MOVE = [1, 6] as const;
export const HEXES_PER_FLAG = [1, 4] as const;
/** The dice at one distance. With none, the unit cannot fire there. */
export const DICE_IN_A_ROW = [0, 9] as const;
export const LONGEST_RANGE = 12;

/** A flag is never a hit. */
export const HIT_FACES = ['infantry', 'armour', 'grenade', 'star'] as const satisfies Face[];
export type HitFace = (typeof HIT_FACES)[number];

export const GUNS = [
  'artillery',
  'big-gun',
  'mobile-artillery',
  'rockets',
  'heavy-anti-tank-gun',
] as const satisfies UnitType[];
export type Gun = (typeof GUNS)[number];

/** Demands a row of dice for so many distances. */
export function demandRange(
  demand: SettingsDemand,
  { length }: readonly number[],
  [least, most]: readonly [number, number],
  path: string,
): void {
  const wanted = least === most ? least : `${least} to ${most}`;
  const fault = `Expected the dice for ${wanted} distances, but found ${length}`;
  demand(length >= least && length <= most, fault, path);
}

export function demandFaces(demand: SettingsDemand, faces: readonly Face[], path: string): void {
  demand(faces.length > 0, 'Expected at least one face', path);
  demand(new Set(faces).size === faces.length, 'A face is listed twice', path);
}
