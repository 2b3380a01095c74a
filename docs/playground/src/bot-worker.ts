import { applyPatches, createRng, fulda, memoir44, type Game, type GameTypes } from 'hexfront';
import { heuristicBot, randomBot, searchBot } from 'hexfront/bots';
import type { Question } from './remote-bot.js';

const BOTS = { heuristic: heuristicBot, search: searchBot, random: randomBot };

let view: GameTypes['view'];

// The worker is sent its side's view and nothing else, so the bot cannot cheat.
onmessage = ({ data }: MessageEvent<Question>) => {
  const game: Game = data.game === fulda.id ? fulda : memoir44;
  view = 'view' in data ? data.view : applyPatches(view, data.patches);
  postMessage(BOTS[data.bot](game).choose(view, game.legalActions(view), createRng(data.seed)));
};
