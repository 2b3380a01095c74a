// Compiled by setup.test.ts, and never run.
import type { Game } from 'boardgame.io';
import { RandomBot } from 'boardgame.io/ai';
import { Client } from 'boardgame.io/client';
import { Local } from 'boardgame.io/multiplayer';
import { Server } from 'boardgame.io/server';
import {
  boardgameIo,
  boardgameIoBot,
  guardServer,
  viewOf,
} from '../../src/adapters/boardgame-io/index.js';
import { heuristicBot } from '../../src/bots/index.js';
import { createRng, fulda, memoir44 } from '../../src/index.js';

const games: Game[] = [boardgameIo(memoir44), { ...boardgameIo(fulda), deltaState: true }];
guardServer(Server({ games }), games);

Local({ bots: { 0: RandomBot, 1: boardgameIoBot(heuristicBot(fulda), createRng(1)) } });
new RandomBot({ enumerate: boardgameIo(fulda).ai!.enumerate });

const { G } = Client({
  game: boardgameIo(memoir44, { options: { houseRules: 'all' } }),
}).getState()!;
export const view: memoir44.View | null = viewOf(G);

// @ts-expect-error The view is that of the other game.
export const wrong: fulda.View | null = viewOf(G);

// @ts-expect-error The option is that of the other game.
boardgameIo(fulda, { options: { skipEmptyAmbush: true } });
