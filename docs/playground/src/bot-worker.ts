import { applyPatches, createRng, fulda, memoir44, type Game, type GameTypes } from 'hexfront';
import { heuristicBot, randomBot, searchBot } from 'hexfront/bots';
import { fuldaCampaign } from 'hexfront/fulda/campaign';
import type { Question } from './remote-bot.js';

const GAMES: readonly Game[] = [memoir44, fulda, fuldaCampaign];
const BOTS = { heuristic: heuristicBot, search: searchBot, random: randomBot };

let view: GameTypes['view'];

// The worker is sent its side's view and nothing else, so the bot cannot cheat.
onmessage = ({ data }: MessageEvent<Question>) => {
  const game = GAMES.find(({ id }) => id === data.game)!;
  view = 'view' in data ? data.view : applyPatches(view, data.patches);
  postMessage(BOTS[data.bot](game).choose(view, game.legalActions(view), createRng(data.seed)));
};
