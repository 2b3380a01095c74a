// The stored checksums depend on every choice that is made here: a change would void them all.
import { createHash } from 'node:crypto';
import { createRng, fulda, memoir44 } from 'hexfront';

export const GAMES = { memoir44, fulda };

/** JSON with its keys in order. An object's key is left out unless `isKept` accepts it. */
export function canonical(value, isKept) {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  let text = '';
  if (Array.isArray(value)) {
    for (const item of value) text += `${canonical(item, isKept)},`;
    return `[${text}]`;
  }
  for (const key of Object.keys(value).sort())
    if (value[key] !== undefined && (!isKept || isKept(key)))
      text += `${key}:${canonical(value[key], isKept)},`;
  return `{${text}}`;
}

export function createChecksum() {
  const hash = createHash('sha256');
  return {
    add: (text) => void hash.update(`${text}\n`),
    read: () => hash.copy().digest('hex').slice(0, 8),
  };
}

export function checksumOf(value, isKept) {
  const checksum = createChecksum();
  checksum.add(canonical(value, isKept));
  return checksum.read();
}

const weightOf = (type) => (/^(end-|pass$|decline$)/.test(type) ? 1 : 6);

/** Picks a type of action first, so that a rare one is played as often as a move. */
export function choose(actions, rng) {
  const types = [...new Set(actions.map(({ type }) => type))];
  const lots = types.flatMap((type) => Array(weightOf(type)).fill(type));
  const drawn = lots[rng.int(lots.length)];
  const ofType = actions.filter(({ type }) => type === drawn);
  return ofType[rng.int(ofType.length)];
}

/**
 * Yields each position of a seeded game, with its legal actions and the one chosen, which is `null`
 * at the last. The state is changed in place, but every 25th action goes through `applyAction`.
 */
export function* playOn(game, start, { seed, steps }, rng = createRng(`chance ${seed}`)) {
  const chooser = createRng(`choices ${seed}`);
  let state = game.clone(start);
  for (let index = 0; ; index++) {
    const actions = game.legalActions(state);
    const action = index < steps && actions.length > 0 ? choose(actions, chooser) : null;
    yield { index, state, actions, action };
    if (!action) return;
    if (index % 25 === 24) state = game.clone(game.applyAction(state, action, rng));
    else game.step(state, action, rng);
  }
}

/** The options that give the first release's rules, in a library that has later revisions. */
export function asReleased(game, options) {
  const { revision } = game.createGame(game.scenarios[0], {}, createRng(0));
  return revision === undefined ? options : { ...options, revision: 1 };
}

export function play(setup, scenarios) {
  const game = GAMES[setup.game];
  const rng = createRng(`chance ${setup.seed}`);
  const start = game.createGame(scenarioOf(setup, scenarios), asReleased(game, setup.options), rng);
  return playOn(game, start, setup, rng);
}

/** A release's setups, with Fulda's bundled scenarios as it had them: later ones are balanced anew. */
export function readSetups(read) {
  const stored = read('setups.json.br');
  const bundled = read('fulda-scenarios.json.br').map((one, index) => [`fulda ${index}`, one]);
  return { ...stored, scenarios: { ...stored.scenarios, ...Object.fromEntries(bundled) } };
}

/** A setup names a bundled scenario by its index, and a stored one by its key. */
export function scenarioOf({ game, scenario }, scenarios) {
  const stored = scenarios[typeof scenario === 'number' ? `${game} ${scenario}` : scenario];
  return stored ? GAMES[game].parseScenario(stored) : GAMES[game].scenarios[scenario];
}

/** Checksums of a game. `play` has one for each 100 actions, to show where two games part. */
export function checksumsOf(game, positions, isKept) {
  const [actions, events, views, samples] = Array.from({ length: 4 }, createChecksum);
  const marks = [];
  for (const { index, state, actions: legal, action } of positions) {
    actions.add(`${game.toAct(state)} ${canonical(legal)}`);
    events.add(canonical(state.events, isKept));
    if (action && index % 100 !== 99) continue;
    marks.push(`${actions.read().slice(0, 5)}/${events.read().slice(0, 5)}`);
    for (const side of game.sides) {
      const view = game.playerView(state, side);
      const sample = game.sampleState(view, createRng(index));
      views.add(canonical({ ...view, scenario: null }, isKept));
      samples.add(canonical({ ...sample, scenario: null }, isKept));
    }
    if (action) continue;
    return {
      length: index,
      play: marks.join(' '),
      views: views.read(),
      samples: samples.read(),
      state: checksumOf(state, isKept),
    };
  }
}

/** The first action at which a game differs from the same one with no house rules, or -1. */
export function firstEffect(setup, scenarios) {
  const plain = play({ ...setup, options: {} }, scenarios);
  const shown = ({ actions, state }) => JSON.stringify([actions, state.events]);
  for (const position of play(setup, scenarios))
    if (shown(position) !== shown(plain.next().value)) return position.index;
  return -1;
}

/** How a saved game goes on, for a few actions. */
export const sequelOf = (game, state, isKept) =>
  checksumsOf(game, playOn(game, state, { seed: 'sequel', steps: 20 }), isKept);
