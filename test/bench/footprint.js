// The heap over many games, and the time from import to the first action. Run with --expose-gc.
import { execFileSync } from 'node:child_process';
import { createRng, memoir44 } from '../../dist/index.js';
import { median } from './measure.js';
import { playOut } from './play.js';

function heapAfterEachFifth(count, play) {
  const sizes = [];
  for (let i = 1; i <= count; i++) {
    play(i);
    if (i % (count / 5) !== 0) continue;
    globalThis.gc();
    sizes.push((process.memoryUsage().heapUsed / 2 ** 20).toFixed(1));
  }
  return `${sizes.join(', ')} MB`;
}

/** A scenario that differs from every other in its terrain, with its own choice of house rules. */
function playAnother(seed) {
  const rng = createRng(seed);
  const base = memoir44.scenarios[seed % memoir44.scenarios.length];
  const terrain = base.terrain.filter(
    ({ kind }) => !['forest', 'town', 'hill'].includes(kind) || rng.int(3) > 0,
  );
  const houseRules = memoir44.houseRules.map(({ id }) => id).filter(() => rng.int(2) === 0);
  playOut(memoir44, { ...base, name: `Scenario ${seed}`, terrain }, { houseRules }, seed);
}

function startUp(game) {
  const script = `
    const start = performance.now();
    const { createRng, ${game}: game } = await import(${JSON.stringify(new URL('../../dist/index.js', import.meta.url))});
    const rng = createRng(1);
    const state = game.createGame(game.scenarios[0], {}, rng);
    game.applyAction(state, game.legalActions(state)[0], rng);
    console.log(performance.now() - start);`;
  const once = () =>
    Number(execFileSync(process.execPath, ['--input-type=module', '--eval', script]));
  return `${median(Array.from({ length: 7 }, once)).toFixed(0)} ms`;
}

for (const game of ['memoir44', 'fulda'])
  console.log(`import to first action, ${game}: ${startUp(game)}`);
const again = (seed) => playOut(memoir44, memoir44.scenarios[0], {}, seed);
console.log(`heap over 10,000 games: ${heapAfterEachFifth(10_000, again)}`);
console.log(`heap over 1,000 scenarios: ${heapAfterEachFifth(1000, playAnother)}`);
