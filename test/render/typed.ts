// `tsc -p docs` checks this file: the words take the actions of their own game, and no others.
import { createMemoir44, type Position } from 'hexfront/memoir44/engine';
import { memoir44Words, renderMemoir44 } from 'hexfront/render';
import { entrench } from '../../docs/examples/club/entrench.js';

declare const position: Position;

const game = createMemoir44({ rules: [entrench] });
const words = memoir44Words('fr', { game });

words.action(position, { type: 'entrench', unit: 0 });
// @ts-expect-error -- this game has no Kampfgruppen
words.action(position, { type: 'transfer', unit: 0, other: 1, figures: 1 });
// @ts-expect-error -- the whole game has no entrenching
memoir44Words('fr').action(position, { type: 'entrench', unit: 0 });
renderMemoir44(position, { game });
