import { NOWHERE, type Hex } from '../../core/hex.js';
import type { RuleScene } from '../../memoir44/custom/presentation.js';
import { hexName } from '../../memoir44/queries/hexes.js';
import type { Position, UnitId } from '../../memoir44/state.js';
import { lookUp } from '../words/look-up.js';
import { unitOf } from './facts.js';
import type { Lexicon } from './lexicon.js';
import type { Noun } from './phrasebook.js';

/** Names the hexes and units of a position. */
export interface Scene extends RuleScene {
  readonly lexicon: Lexicon;
  /** A unit, and the hex if one is given. */
  readonly unit: (id: UnitId, hex?: Hex) => Noun;
}

export function makeScene(lexicon: Lexicon, position: Position): Scene {
  const { places, sections, the, counted, of, to } = lexicon.book;
  const place = (preposition: string) => (hex: Hex) =>
    hex === NOWHERE ? places.nowhere : preposition + hexName(position, hex);
  const on = place(`${places.on} `);
  function unit(id: UnitId, hex?: Hex): Noun {
    const noun = the(lexicon.unit(position, unitOf(position, id)));
    return hex === undefined ? noun : { ...noun, text: `${noun.text} ${on(hex)}` };
  }
  return {
    position,
    lexicon,
    unit,
    // Where it stands now tells a unit from its like.
    who: (id) => unit(id, unitOf(position, id).hex).text,
    at: place(''),
    on,
    towards: place(`${places.towards} `),
    card: lexicon.card,
    section: (section) => lookUp(sections, section, 'section'),
    counted,
    of,
    to,
  };
}
