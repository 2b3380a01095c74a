import { remembered } from '../../core/remembered.js';
import { capitalise } from '../text.js';
import { findIn } from '../words/look-up.js';
import { ownRulesOf, type Contents } from './given-game.js';
import { LEXICONS } from './lexicon.js';
import type { Noun } from './phrasebook.js';
import { TERRAIN_SYMBOLS, UNIT_SYMBOLS } from './symbols.js';

export interface Sign {
  readonly symbol: string;
  readonly name: string;
}

/** How the terminal shows each unit type and terrain of a game. */
export type Key = Readonly<Record<'units' | 'terrain', ReadonlyMap<string, Sign>>>;

/** The pairs of letters that a piece may take, from the best down. */
function* pairsFor(letters: string | undefined, id: string): Generator<string> {
  if (letters) yield letters.slice(0, 2).toLowerCase();
  const first = id.charAt(0);
  for (const second of `${id.slice(1).replaceAll('-', '')}0123456789abcdefghijklmnopqrstuvwxyz`)
    yield first + second;
}

export const keyOf = remembered((contents: Contents): Key => {
  const { unitType, terrain } = LEXICONS.en(contents);
  function signs(kind: keyof Key, printed: Record<string, string>, nameOf: (id: string) => Noun) {
    const symbols = new Map(Object.entries(printed));
    for (const own of ownRulesOf(contents)) {
      for (const [id, row] of Object.entries<object>(own[kind] ?? {})) {
        const isGround = kind === 'terrain' && !('overlay' in row && row.overlay);
        const pairs = [...pairsFor(findIn(own.art?.[kind] ?? {}, id)?.letters, id)];
        const taken = new Set(symbols.values());
        const styled = isGround ? pairs.map(capitalise) : pairs;
        symbols.set(id, styled.find((pair) => !taken.has(pair)) ?? '??');
      }
    }
    return new Map([...symbols].map(([id, symbol]) => [id, { symbol, name: nameOf(id).text }]));
  }
  return {
    units: signs('units', UNIT_SYMBOLS, unitType),
    terrain: signs('terrain', TERRAIN_SYMBOLS, terrain),
  };
});
