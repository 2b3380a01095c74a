import { NOWHERE, type Hex } from '../../../core/hex.js';
import { hexName, type Position, type Side, type UnitId } from '../../../memoir44/index.js';
import { unitOf } from '../facts.js';
import { the, type Noun } from './grammar.js';
import { SIDES, unitNoun } from './names.js';

export const army = (side: Side): Noun => the(SIDES[side]);

/** Names the hexes and units of a position. */
export function scene(position: Position) {
  const place = (preposition: string) => (hex: Hex) =>
    hex === NOWHERE ? 'hors du plateau' : preposition + hexName(position, hex);
  const on = place('en ');
  function unit(id: UnitId, hex?: Hex): Noun {
    const noun = the(unitNoun(unitOf(position, id)));
    return hex === undefined ? noun : { ...noun, text: `${noun.text} ${on(hex)}` };
  }
  /** A unit and where it stands now, which tells it from its like. */
  const who = (id: UnitId): string => unit(id, unitOf(position, id).hex).text;
  return { position, at: place(''), on, towards: place('vers '), unit, who };
}

export type Scene = ReturnType<typeof scene>;
