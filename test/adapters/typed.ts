// Compiled by setup.test.ts, and never run.
import type { Game } from 'boardgame.io';
import { Client } from 'boardgame.io/client';
import { Server } from 'boardgame.io/server';
import { boardgameIo, guardServer, viewOf } from '../../src/adapters/boardgame-io/index.js';
import { fulda, memoir44 } from '../../src/index.js';

const games: Game[] = [boardgameIo(memoir44), { ...boardgameIo(fulda), deltaState: true }];
guardServer(Server({ games }), games);

const { G } = Client({
  game: boardgameIo(memoir44, { options: { houseRules: 'all' } }),
}).getState()!;
export const view: memoir44.View | null = viewOf(G);

// @ts-expect-error The view is that of the other game.
export const wrong: fulda.View | null = viewOf(G);

// @ts-expect-error The option is that of the other game.
boardgameIo(fulda, { options: { houseRules: 'all' } });
