import * as v from 'valibot';
import {
  checkFormat,
  fields,
  isRecord,
  listOf,
  parseWith,
  whole,
  word,
  type Entries,
} from '../../../core/parse.js';
import { quote } from '../../../core/suggest.js';

export const SHEET_FORMAT = 'hexfront-fulda-map';
export const SHEET_VERSION = 1;

/** A hex number has two digits for its row, and two for its column. */
export const LONGEST_SIDE = 99;

/** A building. Its lists are words separated by spaces. */
export interface SheetBuilding {
  /** From 1 to 99, and unique on its map. Building 25 of map A is `A25`. */
  readonly number: number;
  /** A label for legends. */
  readonly name?: string;
  /** The cells of each room, such as `0203 0204` or the rectangle `0203-0304`. `/` starts a zone. */
  readonly rooms: readonly string[];
  /** Hexsides such as `0203NE`, or bare directions for one in each zone. By default `NE SE W`. */
  readonly apertures?: string;
  /** The hexsides of the doors between rooms. By default, one for each two rooms that touch. */
  readonly doors?: string;
  /** The numbers of the rooms that have a roof to stand on. */
  readonly roofs?: string;
  /** The numbers of the rooms with stairs to their roof. By default, the first of `roofs`. */
  readonly stairs?: string;
  /** The hexsides of the ladders from a roof to the ground. */
  readonly ladders?: string;
}

/** An outer wall: round some cells, along some hexsides, or both. */
export interface SheetWall {
  /** A label, with no effect on play. */
  readonly name?: string;
  /** The cells that it encloses. */
  readonly around?: string;
  /** The hexsides on which it stands. */
  readonly along?: string;
  /** The hexsides left open. */
  readonly gates?: string;
}

/** A way down. It leads to the underground space that is named by its letter. */
export interface SheetAccess {
  /** One capital letter. */
  readonly letter: string;
  /** A hex such as `1709`, or a room such as `25.2`. */
  readonly at: string;
}

/** What lies under a map. */
export interface SheetUnderground {
  /** The ways down. */
  readonly accesses: readonly SheetAccess[];
  /** Each is a chain of spaces, such as `1 A 2 B`: a number, or the letter of an access. */
  readonly tunnels: readonly string[];
  /** The spaces from which a tunnel leaves the map. */
  readonly offMapEnds?: string;
}

/** One map, as it is written in a file. */
export interface Sheet {
  /** For an editor. It is ignored. */
  readonly $schema?: string;
  /** Marks a file as a map. */
  readonly format?: typeof SHEET_FORMAT;
  /** The version of that format. */
  readonly version?: typeof SHEET_VERSION;
  /** The capital letter with which the names of its locations begin. */
  readonly id: string;
  /** A label, with no effect on play. */
  readonly name?: string;
  /** From north to south, one symbol a cell. Even rows lie half a cell further east. */
  readonly ground: readonly string[];
  /** By default, none. */
  readonly buildings?: readonly SheetBuilding[];
  /** The outer walls, which stand apart from buildings. */
  readonly walls?: readonly SheetWall[];
  /** By default, nothing. */
  readonly underground?: SheetUnderground;
}

const text = v.pipe(v.string(), v.maxLength(400));
const label = v.optional(v.pipe(v.string(), v.minLength(1), v.maxLength(60)));
const letter = v.pipe(
  v.string(),
  v.transform((typed) => (/^[a-z]$/.test(typed) ? typed.toUpperCase() : typed)),
  v.regex(/^[A-Z]$/, ({ input }) => `Expected one capital letter, but found ${quote(input)}`),
);

const building = fields({
  number: whole(1, 99),
  name: label,
  rooms: v.pipe(listOf(text, 9), v.minLength(1)),
  apertures: v.optional(text),
  doors: v.optional(text),
  roofs: v.optional(text),
  stairs: v.optional(text),
  ladders: v.optional(text),
} satisfies Entries<SheetBuilding>);

const wall = fields({
  name: label,
  around: v.optional(text),
  along: v.optional(text),
  gates: v.optional(text),
} satisfies Entries<SheetWall>);

const underground = fields({
  accesses: listOf(fields({ letter, at: text } satisfies Entries<SheetAccess>), 26),
  tunnels: listOf(text, 50),
  offMapEnds: v.optional(text),
} satisfies Entries<SheetUnderground>);

/** The shape of a map. Whether its parts fit together is checked by `buildTown`. */
export const sheetSchema = fields({
  $schema: v.optional(v.string()),
  format: v.optional(word([SHEET_FORMAT])),
  version: v.optional(v.pipe(whole(1, SHEET_VERSION), v.literal(SHEET_VERSION))),
  id: letter,
  name: label,
  ground: v.pipe(listOf(text, LONGEST_SIDE), v.minLength(1)),
  buildings: v.optional(listOf(building, 99)),
  walls: v.optional(listOf(wall, 50)),
  underground: v.optional(underground),
} satisfies Entries<Sheet>);

/** Checks the shape of a map that comes from outside. */
export function parseSheet(value: unknown): Sheet {
  if (isRecord(value) && value.format !== undefined) {
    checkFormat(value, SHEET_FORMAT, SHEET_VERSION);
  }
  return parseWith(sheetSchema, value, 'invalid-scenario');
}
