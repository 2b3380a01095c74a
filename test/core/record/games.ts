import { readFileSync } from 'node:fs';
import { createRecorder, createRng, fulda, memoir44 } from '../../../src/index.js';
import * as blocks from '../../fulda/position.js';
import * as units from '../../memoir44/position.js';

export const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/${name}.json`, import.meta.url));

export const overWire = (value) => JSON.parse(JSON.stringify(value));

export const isDeeplyFrozen = (value) =>
  typeof value !== 'object' ||
  value === null ||
  (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen));

export function thrown(run) {
  try {
    run();
  } catch (error) {
    return { name: error.name, code: error.code, place: error.place, message: error.message };
  }
  return null;
}

/** Random play, which prefers moves so that the sides meet. */
export function playOn(game, recorder, count, seed) {
  const [dice, mind] = [createRng(seed), createRng(`mind ${seed}`)];
  for (let i = 0; i < count && !game.outcome(recorder.state); i++) {
    const legal = game.legalActions(recorder.state);
    const moves = legal.filter(({ type }) => type === 'move');
    const choice = moves.length > 0 && mind.int(4) > 0 ? moves : legal;
    recorder.apply(choice[mind.int(choice.length)], dice);
  }
  return recorder;
}

export const recorded = (game, scenario, options, count, seed = 1) =>
  playOn(game, createRecorder(game, scenario, options, createRng(`set-up ${seed}`)), count, seed);

const once = (make, made) => () => (made ??= make());

const RED_ARMY = memoir44.scenarios.find(({ specialRules }) => specialRules?.commissar);

/** Games that the tests only read. The Red Army commits its cards, and Shadows has tunnels. */
export const GAMES = [
  ["Memoir '44", memoir44, memoir44.scenarios[0], {}],
  ['all house rules', memoir44, RED_ARMY, { houseRules: 'all' }],
  ['Fulda, as printed', fulda, fulda.scenarios[1], {}],
  ['Fulda, by night', fulda, fulda.scenarios[3], { setUp: 'ready-made' }],
].map(([name, game, scenario, options]) => ({
  name,
  game,
  played: once(() => recorded(game, scenario, options, 220)),
}));

/** Plays actions as lines, such as `move G5 H5`. After a colon come the dice, by name. */
export function enter(game, recorder, ...lines) {
  const { lineOf } = game === fulda ? blocks : units;
  for (const text of lines) {
    const [line, faces] = text.split(': ');
    const legal = game.legalActions(recorder.state);
    const action = legal.find((other) => lineOf(recorder.state, other) === line);
    if (!action) throw new Error(`"${line}" is not among ${JSON.stringify(legal.slice(0, 9))}`);
    recorder.apply(action, faces ? game.namedDice(faces.split(' '), createRng(1)) : createRng(1));
  }
  return recorder;
}

/** Allied armour on G5 and Axis infantry on I5. The Allies hold a Probe in the centre. */
export function ford(options = {}, changes = {}) {
  const scenario = units.scenarioOf({
    units: { G5: 'allies armour', I5: 'axis infantry' },
    ...changes,
  });
  for (let seed = 1; ; seed++) {
    const recorder = createRecorder(memoir44, scenario, options, createRng(seed));
    if (recorder.state.players.allies.hand.includes('probe-centre')) return recorder;
  }
}

export const ADVANCE = ['play-card probe-centre', 'order G5', 'move G5 H5', 'end-moves'];
export const ASSAULT = [...ADVANCE, 'attack H5 I5', 'decline: grenade star star'];
