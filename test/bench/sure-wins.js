// Counts the wins without dice that the bots miss: see docs/bot-strength.md.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { hasSureWin, smallPosition, takesSureWin } from '../bots/sure-wins.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    build: { type: 'string', default: 'dist' },
    against: { type: 'string' },
    count: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
  },
});
const [folder] = positionals;
const load = (build, file) => import(pathToFileURL(resolve(build, file)).href);
const { createRng, memoir44: game } = await load(values.build, 'index.js');
const { heuristicBot, searchBot } = await load(values.build, 'bots.js');
const bots = { heuristic: heuristicBot(game), search: searchBot(game, { iterations: 8 }) };
// A release must be able to read the scenario, so it is the one to import it.
let importer = game;
if (values.against) {
  const { memoir44 } = await load(values.against, 'index.js');
  importer = memoir44;
  bots.released = (await load(values.against, 'bots.js')).heuristicBot(memoir44);
}

const tally = { turns: 0, undecided: 0, wins: 0 };
const missed = Object.fromEntries(Object.keys(bots).map((name) => [name, 0]));

function check(state, place, limits) {
  const found = hasSureWin(game, state, limits);
  tally.turns++;
  if (found === null) tally.undecided++;
  if (!found) return;
  tally.wins++;
  for (const [name, bot] of Object.entries(bots)) {
    if (takesSureWin(game, state, bot, createRng(1))) continue;
    missed[name]++;
    if (name !== 'released') console.log(`${name} missed ${place}`);
  }
}

function distance(state, from, to) {
  const [a, b] = [from, to].map((hex) => game.hexCoordinates(state, hex));
  const rows = Math.abs(a.row - b.row);
  return Math.max(rows, (rows + Math.abs(a.col - b.col)) / 2);
}

/** A whole army has too many lines, so its units are ordered only near an objective, and move only on to one. */
function checkGame(scenario, file, seed) {
  const dice = createRng(seed);
  const mind = createRng(`bots ${seed}`);
  const state = game.clone(game.createGame(scenario, { revision: 1 }, dice));
  const objectives = scenario.objectives.filter(({ hexes }) => hexes);
  const goals = objectives.flatMap(({ hexes }) => hexes.map((name) => game.hexNamed(state, name)));
  const allows = (now, { type, unit, to }) =>
    type === 'move'
      ? goals.includes(to)
      : type !== 'order' || goals.some((goal) => distance(now, now.units[unit].hex, goal) <= 4);
  const isClose = (side) =>
    objectives.some(({ kind }) => kind === 'sudden-death') ||
    scenario.sides[side].medals - state.players[side].medals <= 3;
  const bot = bots.released ?? bots.heuristic;
  for (let turn = 0; !state.outcome && state.turn < 100;) {
    if (state.turn > turn && isClose(state.active))
      check(game.clone(state), `${file}, seed ${seed}, turn ${state.turn}`, { allows, most: 1500 });
    turn = state.turn;
    const view = game.playerView(state, game.toAct(state));
    game.step(state, bot.choose(view, game.legalActions(view), mind), dice);
  }
}

const seeds = Array.from({ length: Number(values.count) }, (_, i) => Number(values.seed) + i);
if (folder) {
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.m44'))) {
    const { scenario } = importer.importM44(readFileSync(join(folder, file)));
    if (scenario.objectives?.length) for (const seed of seeds) checkGame(scenario, file, seed);
  }
} else {
  for (const seed of seeds) {
    const state = smallPosition(game, createRng(seed));
    if (!state.outcome) check(state, `position ${seed}`, { most: 20000 });
  }
}
console.log(`${tally.turns} turns, ${tally.undecided} undecided, ${tally.wins} with a sure win`);
console.log('missed:', missed);
