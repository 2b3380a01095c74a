import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRng, HexfrontError, IllegalActionError } from '../../src/index.js';

/** `PROPERTY_RUNS=20 PROPERTY_SEED=7 npm test` searches twenty times as far, somewhere else. */
const SCALE = Number(process.env.PROPERTY_RUNS ?? 1);
const SEED = Number(process.env.PROPERTY_SEED ?? 1944);

export const settings = (runs) => ({
  seed: SEED,
  numRuns: Math.ceil(runs * SCALE),
  endOnFailure: true,
});

const json = (value) => JSON.stringify(value);

export const pick = (items, rng) => items[rng.int(items.length)];

/** Yields each state of a random game, and the action then chosen; the last has none. */
export function* playAtRandom(game, { scenario, options }, seed, most = Infinity) {
  const rng = createRng(seed);
  const chooser = createRng(`${seed} choices`);
  const state = game.clone(game.createGame(scenario, options, rng));
  for (let count = 0; count < most; count++) {
    const legal = game.legalActions(state);
    const action = legal.length > 0 ? pick(legal, chooser) : undefined;
    yield { state, legal, action, rng, chooser, count };
    if (!action) return;
    game.step(state, action, rng);
  }
}

const untouchable = {
  int() {
    throw new Error('The generator was used');
  },
};

export function isDeepFrozen(value) {
  return (
    typeof value !== 'object' ||
    value === null ||
    (Object.isFrozen(value) && Object.values(value).every(isDeepFrozen))
  );
}

/** Values that are nearly an action, which are the likeliest to slip through. */
function nearMisses(action, earlier, junk, rng) {
  const key = pick(Object.keys(action), rng);
  const without = Object.fromEntries(Object.entries(action).filter(([other]) => other !== key));
  const changed = [junk, String(action[key]), rng.int(120), -1, 0.5, null, '__proto__', 'length'];
  return [
    junk,
    without,
    { ...action, extra: 1 },
    ...changed.map((value) => ({ ...action, [key]: value })),
    ...earlier,
  ];
}

const canonical = (value) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? json(
        Object.entries(value)
          .filter(([, field]) => field !== undefined)
          .sort(([a], [b]) => (a < b ? -1 : 1)),
      )
    : 'not an object';

/** One value of a JSON tree, replaced or removed. */
export function damage(value, junk, rng) {
  const places = [];
  const visit = (branch) => {
    for (const key of Object.keys(branch)) {
      places.push([branch, key]);
      if (typeof branch[key] === 'object' && branch[key] !== null) visit(branch[key]);
    }
  };
  // Each part is as likely as the next, or the long lists would take all the damage.
  let part = value;
  for (let depth = rng.int(3); depth > 0; depth--) {
    const inner = Object.values(part).filter(
      (item) => typeof item === 'object' && item && Object.keys(item).length > 0,
    );
    if (inner.length > 0) part = pick(inner, rng);
  }
  visit(part);
  const [branch, key] = pick(places, rng);
  const [other, otherKey] = pick(places, rng);
  const old = branch[key];
  const near =
    typeof old === 'number' ? old + rng.int(5) - 2 : typeof old === 'boolean' ? !old : null;
  const replacement = pick(
    [junk, near, near, -1, structuredClone(other[otherKey]), undefined],
    rng,
  );
  if (replacement !== undefined) branch[key] = replacement;
  else if (Array.isArray(branch)) branch.splice(Number(key), 1);
  else delete branch[key];
  return value;
}

/** The result of reading some input, or `null` if the library turned it down with its own error. */
export function orOwnError(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof HexfrontError) return null;
    throw error;
  }
}

export function playOn(game, start, rng, most) {
  const state = game.clone(start);
  for (let i = 0; i < most && game.outcome(state) === null; i++) {
    game.step(state, pick(game.legalActions(state), rng), rng);
  }
  return state;
}

/**
 * The promises of `Game`, over random play.
 *
 * - `setups`: an arbitrary of `{ scenario, options }`.
 * - `watch(state)`: returns a function that checks what must hold after each action.
 * - `withOtherSecret(state, side, rng)`: a state that differs only in what `side` may not know.
 * - `longest`: more actions than any random game needs.
 */
export function describeGame(name, game, { setups, watch, withOtherSecret, longest, runs = 20 }) {
  const forGames = (title, scale, check) =>
    test(title, () => {
      fc.assert(fc.property(setups, fc.nat(), fc.jsonValue(), check), settings(runs * scale));
    });

  describe(`${name} keeps the contract`, () => {
    forGames(
      'no position is stuck, nothing is lost or made, and every game ends',
      4,
      (setup, seed) => {
        let check;
        let ended = false;
        for (const { state, legal } of playAtRandom(game, setup, seed, longest)) {
          (check ??= watch(state))(state);
          ended = game.outcome(state) !== null;
          const sound = ended
            ? legal.length === 0 && game.toAct(state) === null
            : legal.length > 0 && game.sides.includes(game.toAct(state));
          if (!sound) expect.fail(`Stuck at turn ${state.turn}`);
        }
        expect(ended).toBe(true);
      },
    );

    forGames('every listed action is accepted, and listed once', 1, (setup, seed) => {
      for (const { state, legal, chooser } of playAtRandom(game, setup, seed, 300)) {
        expect(new Set(legal.map(canonical)).size).toBe(legal.length);
        if (chooser.int(8) > 0) continue;
        for (const action of JSON.parse(json(legal))) {
          expect(game.checkAction(state, action)).toBeNull();
          game.step(game.clone(state), action, chooser);
        }
      }
    });

    forGames('any other value is refused, and draws nothing', 1, (setup, seed, junk) => {
      const earlier = new Map();
      for (const { state, legal, action, chooser } of playAtRandom(game, setup, seed, 300)) {
        if (action) earlier.set(action.type, action);
        if (!action || chooser.int(4) > 0) continue;
        const listed = new Set(legal.map(canonical));
        for (const value of nearMisses(action, earlier.values(), junk, chooser)) {
          if (listed.has(canonical(value))) continue;
          const refusal = game.checkAction(state, value);
          expect(refusal?.code, json(value)).toMatch(/^[a-z]+(-[a-z]+)*$/);
          let thrown;
          try {
            game.applyAction(state, value, untouchable);
          } catch (error) {
            thrown = error;
          }
          expect(thrown).toBeInstanceOf(IllegalActionError);
          expect([thrown.code, thrown.reason]).toEqual([refusal.code, refusal.reason]);
        }
      }
    });

    forGames(
      'applyAction agrees with step, leaves its input alone, freezes and shares',
      1,
      (setup, seed) => {
        const rng = createRng(seed);
        let frozen = game.createGame(setup.scenario, setup.options, rng);
        for (const { state, action, count } of playAtRandom(game, setup, seed, 300)) {
          const text = json(state);
          if (json(frozen) !== text) expect(frozen).toEqual(state);
          if (!action) break;
          const next = game.applyAction(frozen, action, rng);
          if (count % 10 > 0) {
            frozen = next;
            continue;
          }
          game.applyAction(state, action, createRng(0));
          expect(json(state) === text).toBe(true);
          expect(isDeepFrozen(next)).toBe(true);
          expect(next).toStrictEqual(JSON.parse(json(next)));
          for (const key in next)
            if (json(next[key]) === json(frozen[key])) expect(next[key]).toBe(frozen[key]);
          frozen = next;
        }
      },
    );

    forGames('the same seed gives the same game', 0.5, (setup, seed) => {
      const story = (own) =>
        Array.from(playAtRandom(game, setup, own, 500), ({ state }) => json(state.events)).join();
      expect(story(seed) === story(seed)).toBe(true);
      expect(story(seed) === story(seed + 1)).toBe(false);
    });

    forGames('saving and loading changes nothing that follows', 1, (setup, seed) => {
      const seen = new Set();
      for (const { state, legal, rng, chooser } of playAtRandom(game, setup, seed, 1000)) {
        // Every kind of decision is saved at least once, however rare.
        const kind = json([[...new Set(legal.map(({ type }) => type))], state.events.at(-1)?.type]);
        if (seen.has(kind) && chooser.int(200) > 0) continue;
        seen.add(kind);
        const loaded = game.load(game.save(state));
        expect(loaded).toEqual(state);
        const goOn = (start) => playOn(game, start, createRng(JSON.parse(json(rng.save()))), 30);
        expect(goOn(loaded)).toEqual(goOn(state));
      }
    });

    forGames(
      "a damaged save gives a game that plays, or the library's own error",
      2,
      (setup, seed, junk) => {
        for (const { state, chooser } of playAtRandom(game, setup, seed, 300)) {
          if (chooser.int(12) > 0) continue;
          const text = json(damage(JSON.parse(game.save(state)), junk, chooser));
          const loaded = orOwnError(() => game.load(text));
          if (loaded) playOn(game, loaded, chooser, 100);
        }
      },
    );

    forGames('states that differ only in a secret give equal views', 1, (setup, seed) => {
      for (const { state, action, chooser } of playAtRandom(game, setup, seed, 400)) {
        if (chooser.int(4) > 0) continue;
        const side = pick(game.sides, chooser);
        const other = withOtherSecret(state, side, chooser);
        const view = game.playerView(state, side);
        expect(json(game.playerView(other, side))).toBe(json(view));
        if (game.toAct(state) !== side) continue;
        expect(game.legalActions(view)).toEqual(game.legalActions(state));
        expect(game.legalActions(other)).toEqual(game.legalActions(state));
        expect(game.checkAction(view, action)).toBeNull();
      }
    });

    forGames('a sampled state fits its view, and plays', 1, (setup, seed) => {
      for (const { state, chooser } of playAtRandom(game, setup, seed, 400)) {
        if (chooser.int(15) > 0) continue;
        const side = pick(game.sides, chooser);
        const view = game.playerView(state, side);
        const sample = game.sampleState(JSON.parse(json(view)), chooser);
        expect(game.playerView(sample, side)).toEqual(view);
        playOn(game, game.load(game.save(sample)), chooser, 40);
      }
    });
  });
}
