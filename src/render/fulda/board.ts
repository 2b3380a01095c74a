import {
  orderOfBattle,
  placeName,
  sides,
  type Block,
  type Place,
  type Position,
  type Side,
} from '../../fulda/index.js';
import { knownPlan } from '../../fulda/tactics/scenario/known.js';
import { NONE, type Counter, type Exit } from '../../fulda/tactics/state.js';
import { entry, printable } from '../text.js';
import { COUNTER_NAMES, SIDE_ADJECTIVES } from './en/names.js';
import { townText } from './map.js';
import { landmarkLines } from './scenario.js';

const TAGS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const HIDDEN = '??';

const COUNTER_MARKS: Readonly<Record<Counter['kind'], string>> = {
  population: 'po',
  toxic: 'tx',
  ied: 'ie',
  barricade: 'ba',
  wreck: 'wr',
  unknown: 'c?',
};

/** Something other than a known block, and where it is. */
interface Thing {
  readonly mark: string;
  readonly name: string;
  readonly place: Place;
}

/** The side's initial, and a character that the block keeps for the whole battle. */
function blockMark(position: Position, { id, side }: Block): string {
  const own = orderOfBattle(position).roster.filter((other) => other.side === side);
  return SIDE_ADJECTIVES[side][0]! + (TAGS[own.findIndex((other) => other.id === id)] ?? '+');
}

function counterThing({ kind, place, faceUp, burst }: Counter): Thing {
  const notes = `${faceUp || kind === 'unknown' ? '' : ', face down'}${burst ? ', burst' : ''}`;
  return { mark: COUNTER_MARKS[kind], name: COUNTER_NAMES[kind] + notes, place };
}

function exitThing({ place, real }: Exit): Thing {
  if (real === null) return { mark: 'u?', name: 'possible way underground', place };
  return real
    ? { mark: 'un', name: 'way underground', place }
    : { mark: 'u-', name: 'blank way underground', place };
}

/** Where several share a place, the first is drawn. */
function thingsOf(position: Position): Thing[] {
  const all = (places: readonly Place[], mark: string, name: string): Thing[] =>
    places.map((place) => ({ mark, name, place }));
  return [
    ...all(position.viewer === null ? [] : position.hidden, HIDDEN, 'hidden enemy block'),
    ...position.counters.map(counterThing),
    ...position.exits.map(exitThing),
    ...all(position.fortified, 'fo', 'fortified'),
    ...all(position.smoke, 'sm', 'smoke'),
    ...all(position.lit, 'fl', 'lit by a flare'),
  ];
}

function thingLines(position: Position, things: readonly Thing[]): string[] {
  const places = new Map<string, string[]>();
  for (const { mark, name, place } of things) {
    const label = `${mark} ${name}`;
    places.set(label, [...(places.get(label) ?? []), placeName(position, place)]);
  }
  return [...places].flatMap(([label, names]) => entry(label, names));
}

function blockRow(position: Position, block: Block): string[] {
  const { roster, forces } = orderOfBattle(position);
  const { name, values, role } = roster[block.id]!;
  const where = {
    'on-map': () => placeName(position, block.place),
    aboard: () => `aboard ${roster[block.carrier]!.name}`,
    waiting: () => 'off the map',
    escaped: () => 'escaped',
    eliminated: () => 'eliminated',
  }[block.status]();
  const isReal = role !== 'dummy' && block.status !== 'eliminated';
  return [
    block.status === 'on-map' ? blockMark(position, block) : '',
    name,
    role === 'dummy' ? 'Dummy' : values.name,
    block.force === NONE ? '' : forces[block.force]!.name,
    isReal ? `OSL ${block.osl} ${block.quality}` : '',
    block.revealed ? `${where}, revealed` : where,
  ].map(printable);
}

function armyLines(position: Position, side: Side): string[] {
  const blocks = position.blocks.filter((block) => block.side === side);
  if (blocks.length === 0) return [];
  const rows = [
    ['', 'Block', 'Type', 'Force', 'Strength', 'Where'],
    ...blocks.map((block) => blockRow(position, block)),
  ];
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return [
    '',
    `${SIDE_ADJECTIVES[side]} blocks:`,
    ...rows.map((row) => `  ${row.map((cell, i) => cell.padEnd(widths[i]!)).join('  ')}`.trimEnd()),
  ];
}

const holdingLines = ({ control, camps }: Position, side: Side): string[] => [
  ...entry(`${SIDE_ADJECTIVES[side]} secret objectives`, camps[side].objectives),
  ...entry(
    `${SIDE_ADJECTIVES[side]} buildings`,
    Object.keys(control)
      .filter((building) => control[building] === side)
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true })),
  ),
];

/** The map with all that the state or view knows to be on it, and a table of each side's blocks. */
export function boardText(position: Position): string {
  const things = thingsOf(position);
  const marks = new Map(things.toReversed().map(({ place, mark }) => [place, mark]));
  for (const block of position.blocks) {
    if (block.status === 'on-map') marks.set(block.place, blockMark(position, block));
  }
  return [
    townText(knownPlan(position.scenario).town, (place) => marks.get(place)),
    ...thingLines(position, things),
    ...landmarkLines(position.scenario),
    ...sides.flatMap((side) => holdingLines(position, side)),
    ...sides.flatMap((side) => armyLines(position, side)),
  ].join('\n');
}
