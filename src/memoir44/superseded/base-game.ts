import type { Superseded } from '../rules/rule.js';

// This folder holds the rulings that a later revision has corrected, for the games played under them.

/** The revision that new games are played under. */
export const LATEST_REVISION = 2;

/** The base game's. Those of an add-on or a house rule stand in a file named after it. */
export const BASE_SUPERSEDED: readonly Superseded[] = [
  // Armour that battled from wire left it in place.
  { until: 1, amend: () => ({ openFire() {} }) },
];
