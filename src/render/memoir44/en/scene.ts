import { NOWHERE, type Hex } from '../../../core/hex.js';
import { hexName, type Position, type Side, type UnitId } from '../../../memoir44/index.js';
import { unitOf } from '../facts.js';
import { PLURAL_UNITS, SIDES, unitName } from './names.js';

/** The subject of a sentence. */
export interface Subject {
  readonly text: string;
  readonly plural: boolean;
}

const IRREGULAR: Readonly<Record<string, string>> = {
  are: 'is',
  have: 'has',
  fly: 'flies',
  go: 'goes',
};

/** A subject and its verb, which is given in the plural: "the Axis plays". */
export const does = ({ text, plural }: Subject, verb: string): string =>
  `${text} ${plural ? verb : (IRREGULAR[verb] ?? `${verb}s`)}`;

export const its = ({ plural }: Subject): string => (plural ? 'their' : 'its');

export const army = (side: Side): Subject => ({
  text: `the ${SIDES[side]}`,
  plural: side === 'allies',
});

/** Names the hexes and units of a position. */
export function scene(position: Position) {
  const place = (preposition: string) => (hex: Hex) =>
    hex === NOWHERE ? 'off the board' : preposition + hexName(position, hex);
  const on = place('on ');
  function unit(id: UnitId, hex?: Hex): Subject {
    const found = unitOf(position, id);
    const text = unitName(found) + (hex === undefined ? '' : ` ${on(hex)}`);
    return { text, plural: PLURAL_UNITS.includes(found.type) };
  }
  /** A unit and where it stands now, which tells it from its like. */
  const who = (id: UnitId): string => unit(id, unitOf(position, id).hex).text;
  return { position, at: place(''), on, to: place('to '), unit, who };
}

export type Scene = ReturnType<typeof scene>;
