import type { Feature } from '../../board/terrain.js';
import type { Side } from '../../side.js';
import type { UnitClass } from '../../unit-types.js';
import type { ExitObjective, HexName, HoldObjective } from '../scenario.js';
import type { ReadUnit } from './units.js';

/** A part that a hex plays in a special rule. */
export type Site = 'headquarters' | 'recovery' | 'can-be-blown' | 'medal-if-blown';

/** Something that a tile or a tag says of its hex. */
export type Marker =
  | HoldObjective
  | ExitObjective
  /** It may be no more than the far end of another tag's exit. */
  | { readonly kind: 'sideless-exit'; readonly hexes: readonly HexName[] }
  | { readonly kind: 'feature'; readonly feature: Feature }
  | { readonly kind: 'unit'; readonly unit: ReadUnit }
  | { readonly kind: 'trait'; readonly trait: 'camouflaged' | 'landingCraft' }
  | { readonly kind: Site; readonly owner?: Side }
  | { readonly kind: 'closed'; readonly side: Side; readonly classes?: readonly UnitClass[] }
  | { readonly kind: 'decoy-medal'; readonly side: Side };
