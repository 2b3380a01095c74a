import * as v from 'valibot';
import { NOWHERE } from '../../core/hex.js';
import { fields, listOf, truth, whole, word, type Entries } from '../../core/parse.js';
import { quote } from '../../core/suggest.js';
import { boardOf, makeHexName, parseHexName, type BoardType } from '../board/board.js';
import { SHAPES, type Feature } from '../board/terrain.js';
import { SIDES } from '../side.js';
import { namesIn, type Tables } from '../tables.js';
import { AIRCRAFT_MODELS, ARMOUR_CLASSES } from '../unit-types.js';
import { LIMITS } from './limits.js';
import type { Traits, UnitSpec } from './scenario.js';

/** The name of a unit type, a terrain or a card. An unknown one may be a club's own. */
export const rowName = <Name extends string>(table: Readonly<Record<Name, unknown>>) =>
  word(namesIn(table), ' (if a rule of your own defines it, give that rule to the game)');

export const sideSchema = word(SIDES);

export const nationSchema = v.pipe(
  v.string(),
  v.transform((text) => text.trim().toLowerCase()),
  v.string(),
  v.regex(/^[a-z]{2}$/, ({ input }) => `Expected two letters, as "gb", but found ${quote(input)}`),
);

export const featureSchema = ({ terrain }: Tables) =>
  fields({
    kind: rowName(terrain),
    owner: v.optional(sideSchema),
    shape: v.optional(word(SHAPES)),
    orientation: v.optional(whole(1, 6)),
  } satisfies Entries<Feature>);

export const traitsSchema = fields({
  nation: v.optional(nationSchema),
  medals: v.optional(whole(0, LIMITS.trait)),
  longestMove: v.optional(whole(0, LIMITS.trait)),
  flags: v.optional(whole(0, LIMITS.trait)),
  armourClass: v.optional(word(ARMOUR_CLASSES)),
  camouflaged: v.optional(truth()),
  leader: v.optional(truth()),
  boats: v.optional(truth()),
  landingCraft: v.optional(truth()),
  lateWar: v.optional(truth()),
  motorised: v.optional(truth()),
  ace: v.optional(truth()),
  amphibious: v.optional(truth()),
  clearsMines: v.optional(truth()),
  model: v.optional(word(AIRCRAFT_MODELS)),
} satisfies Entries<Traits>);

export const unitSpecSchema = ({ units }: Tables) =>
  fields({
    type: rowName(units),
    figures: v.optional(whole(1, LIMITS.figures)),
    ...traitsSchema.entries,
  } satisfies Entries<UnitSpec>);

/** The name of a hex of this board, which it gives in its printed form. */
export function hexSchema(type: BoardType) {
  const board = boardOf(type);
  return v.pipe(
    v.string(({ input }) => `Expected a hex name, such as "G5", but found ${quote(input)}`),
    v.check(
      (name) => parseHexName(board, name) !== NOWHERE,
      ({ input }) => `There is no hex ${quote(input)} on the ${type} board`,
    ),
    v.transform((name) => makeHexName(board, parseHexName(board, name))),
    // This last step is what the JSON Schema shows.
    v.string(),
    v.regex(/^[A-Za-z]\d{1,2}$/),
  );
}

/** One or more hexes of this board. A hex that is named twice counts once. */
export const hexesSchema = (type: BoardType) =>
  v.pipe(
    listOf(hexSchema(type), LIMITS.hexes),
    v.minLength(1),
    v.transform((names) => [...new Set(names)]),
  );
