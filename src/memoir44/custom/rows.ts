import * as v from 'valibot';
import { deepFreeze } from '../../core/commit.js';
import { fields, listOf, whole, word, type Entries } from '../../core/parse.js';
import { nameSchema } from '../../core/rules/definition.js';
import { SECTIONS, type Section } from '../board/board.js';
import { makeTerrain, type Entry } from '../board/terrain.js';
import { makeCards } from '../cards.js';
import { FACES } from '../dice.js';
import type { OwnTables } from '../tables.js';
import { makeProfile, UNIT_CLASSES, type Profile, type UnitClass } from '../unit-types.js';

/** A unit type of your own. What it leaves out is as for infantry, or for its class. */
export type UnitRow = Partial<Profile> &
  Pick<Profile, 'class' | 'figures' | 'moveAndBattle' | 'move' | 'dice'>;

/**
 * One value for all units, or one each for infantry, armour and artillery.
 *
 * @inline
 */
type ByArm<T> = T | readonly [T, T, T];

/** A terrain of your own. What it leaves out is as for open ground. */
export interface TerrainRow {
  /** It lies on the hex's ground, as wire does, instead of replacing it. */
  readonly overlay?: boolean;
  /** `soft` ends a move, `stop` also bars taking ground, and `no` is impassable. */
  readonly entry?: ByArm<Entry>;
  /** Whether a unit may battle in the turn in which it enters. */
  readonly battleOnEntry?: ByArm<boolean>;
  /** Dice lost by a unit that attacks into it. */
  readonly protection?: ByArm<number>;
  /** Dice lost by a unit that attacks from it. */
  readonly penalty?: ByArm<number>;
  /** Flags that its occupant may ignore. */
  readonly flags?: ByArm<number>;
  /** Whether it blocks a line of sight. */
  readonly sight?: 'clear' | 'blocks';
}

/** A command card of your own. */
export interface CardRow {
  /** The copies that the rule adds to the deck. */
  readonly copies: number;
  /** The units that it orders, in each of its sections. */
  readonly orders: number | 'all';
  /** Where it orders them. A card without is a tactic card, and orders them anywhere. */
  readonly sections?: readonly Section[];
  /** The classes of unit that it orders. The default is any. */
  readonly classes?: readonly UnitClass[];
  /** The hexes that its units may move, if that is more than their own. */
  readonly move?: number;
  /** The same for the hexes after which they may still battle. */
  readonly moveAndBattle?: number;
  /** Its units may not move. */
  readonly stays?: boolean;
  /** The times that each of its units may battle. The default is 1. */
  readonly shots?: number;
  /** Dice added to their attacks. */
  readonly bonus?: number;
}

export const ENTRIES = ['free', 'soft', 'stop', 'no'] as const;

export function rowSchemas() {
  const maybe = v.optional;
  const [count, flag] = [whole(0, 9), maybe(v.boolean())];
  const faces = listOf(word(FACES), FACES.length);
  const byArm = <T>(value: v.GenericSchema<unknown, T>) =>
    maybe(v.lazy((given) => (Array.isArray(given) ? v.strictTuple([value, value, value]) : value)));
  const table = <Row extends v.GenericSchema>(row: Row) => maybe(v.record(nameSchema(), row));
  const some = <T extends string>(words: readonly T[]) =>
    maybe(v.pipe(listOf(word(words), words.length), v.minLength(1)));
  return {
    units: table(
      fields({
        class: word(['infantry', 'armour', 'artillery']),
        figures: whole(1, 9),
        moveAndBattle: count,
        move: count,
        dice: listOf(count, 20),
        needsSight: flag,
        battlesOnEntry: flag,
        ignoresProtection: flag,
        takesGround: flag,
        overruns: flag,
        hexesPerFlag: maybe(whole(0, 8)),
        flags: maybe(count),
        hitBy: maybe(faces),
        confirmedBy: v.nullish(faces),
        heals: flag,
        medals: maybe(count),
      } satisfies Entries<UnitRow>),
    ),
    terrain: table(
      fields({
        overlay: flag,
        entry: byArm(word(ENTRIES)),
        battleOnEntry: byArm(v.boolean()),
        protection: byArm(count),
        penalty: byArm(count),
        flags: byArm(count),
        sight: maybe(word(['clear', 'blocks'])),
      } satisfies Entries<TerrainRow>),
    ),
    cards: table(
      fields({
        copies: whole(0, 20),
        orders: v.lazy((given) => (given === 'all' ? v.literal('all') : whole(0, 98))),
        sections: some(SECTIONS),
        classes: some(UNIT_CLASSES),
        move: maybe(count),
        moveAndBattle: maybe(count),
        stays: flag,
        shots: maybe(count),
        bonus: maybe(count),
      } satisfies Entries<CardRow>),
    ),
  };
}

interface Rows {
  readonly units?: Readonly<Record<string, UnitRow>>;
  readonly terrain?: Readonly<Record<string, TerrainRow>>;
  readonly cards?: Readonly<Record<string, CardRow>>;
}

const each = <Row, Made>(rows: Readonly<Record<string, Row>> = {}, make: (row: Row) => Made) =>
  Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, make(row)]));

/** The rows with their usual values filled in, if there are any. */
export function tablesOf({ units, terrain, cards }: Rows): OwnTables | undefined {
  if (!units && !terrain && !cards) return undefined;
  return deepFreeze({
    units: each(units, makeProfile),
    terrain: each(terrain, makeTerrain),
    cards: makeCards(cards ?? {}),
  });
}
