import { HexfrontError } from '../../../core/errors.js';
import type { Description } from '../../../core/queries.js';
import { lookUp, required } from '../../words/look-up.js';
import type { Contents } from '../given-game.js';
import type { Lexicon } from '../lexicon.js';
import { cardLines } from './card.js';
import { decisionLines } from './decision.js';
import { goalsLines } from './goals.js';
import { hexLines } from './hex.js';
import type { Line } from './lines.js';
import { moveLines } from './move.js';
import { unitLines } from './unit.js';

/** Gives a title, and then lines with neither a capital nor a full stop. */
type Describer = (description: never, lexicon: Lexicon, contents: Contents) => Line[];

const BY_KIND: Readonly<Record<string, Describer>> = {
  card: cardLines,
  unit: unitLines,
  hex: hexLines,
  goals: goalsLines,
  move: moveLines,
  decision: decisionLines,
};

export function describe(description: Description, lexicon: Lexicon, contents: Contents): string[] {
  const { kind } = required(description, 'description');
  const describer = lookUp(BY_KIND, kind, 'description.kind');
  try {
    return describer(description as never, lexicon, contents)
      .filter((line): line is string => Boolean(line))
      .map((line, index) => (index === 0 || /[.!?]$/.test(line) ? line : `${line}.`));
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    const cause = `Expected the whole description of kind "${kind}" that a query gave (${error.message})`;
    throw new HexfrontError('invalid-argument', cause, 'description');
  }
}
