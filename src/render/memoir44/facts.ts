import { HexfrontError } from '../../core/errors.js';
import { quote } from '../../core/suggest.js';
import { requirePosition } from '../../memoir44/game/fields.js';
import { OFFICIAL } from '../../memoir44/events.js';
import type { AircraftModel, Modifier, Position, Unit, UnitId } from '../../memoir44/index.js';
import type { EventOf, Table } from './phrasebook.js';

// What every language needs to know, and says alike.

export const AIRCRAFT_NAMES: Table<AircraftModel> = {
  'p-40': 'P-40',
  'p-38': 'P-38',
  corsair: 'Corsair',
  spitfire: 'Spitfire',
  storch: 'Storch',
  'bf-109': 'Bf 109',
  zero: 'Zero',
  yak: 'Yak',
};

export function unitOf(position: Position, id: UnitId): Unit {
  requirePosition(position);
  const unit = typeof id === 'number' ? position.units[id] : undefined;
  if (unit) return unit;
  throw new HexfrontError('invalid-argument', `There is no unit ${quote(id)} in this game`);
}

export const signed = (dice: number): string => (dice > 0 ? `+${dice}` : `${dice}`);

/** What to call a term. A rule that lowers the base dice is said to adjust them. */
export const termOf = ({ kind, dice }: Modifier): Modifier['kind'] =>
  kind === 'base' && dice < 0 ? 'adjustment' : kind;

/** A phrase that follows another, if there is one. */
export const spaced = (phrase: string | undefined): string => (phrase ? ` ${phrase}` : '');

export const keyInWords = (key: string): string =>
  key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

export const mapValues = <Key extends string, From, To>(
  table: Table<Key, From>,
  change: (entry: From, key: Key) => To,
): Table<Key, To> =>
  Object.fromEntries(
    Object.entries<From>(table).map(([key, entry]) => [key, change(entry, key as Key)]),
  ) as Table<Key, To>;

/** Whether an attack rolls just its official base dice, which needs no explaining. */
export const isPlainAttack = ({ modifiers, faceChanges }: EventOf<'attacked'>): boolean =>
  faceChanges.length === 0 &&
  modifiers.every(({ kind, rule }) => kind === 'base' && rule === OFFICIAL);

const HEXES_NAMED = 6;

/** The sections that an objective is to clear, or its first hexes and the count of the rest. */
export function objectiveOf({ scenario }: Position, index: number) {
  const objective = scenario.objectives?.[index];
  if (!objective) {
    throw new HexfrontError(
      'invalid-argument',
      `There is no objective ${quote(index)} in this game`,
    );
  }
  if (!('hexes' in objective)) return { sections: objective.sections };
  const { hexes } = objective;
  return { named: hexes.slice(0, HEXES_NAMED), more: Math.max(0, hexes.length - HEXES_NAMED) };
}

/** What sets an objective apart, now that `holder` has it. */
export function objectiveNotes({ scenario }: Position, index: number, holder: string | null) {
  const terms = scenario.objectives?.[index];
  if (terms?.kind !== 'hold') return [];
  return [
    ...(holder === terms.heldBy ? (['by-default'] as const) : []),
    ...(terms.required ? (['required'] as const) : []),
    ...(terms.only ? (['restricted'] as const) : []),
  ];
}
