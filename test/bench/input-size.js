import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath, pathToFileURL } from 'node:url';

// Usage: node test/bench/input-size.js [the folder of a build, by default dist]
const [build = 'dist', onlyShape, onlyScale] = process.argv.slice(2);
const { memoir44 } = await import(pathToFileURL(`${build}/index.js`));

/** A usual file has 15 kB. The last scale is just under the limit of 5 MB. */
const USUAL = 15_000;
const SCALES = [1, 10, 100, 330];
const ROUNDS = 7;

const m44 = (hexagons, more) => ({
  game_info: {
    side_player1: 'AXIS',
    starting: 'PLAYER1',
    cards_player1: 5,
    cards_player2: 5,
    victory_player1: 6,
    victory_player2: 6,
  },
  board: { type: 'STANDARD', face: 'COUNTRY', hexagons },
  ...more,
});
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const at = (i) => ({ row: 2 * (i % 5), col: 2 * (i % 13) });
const id = (i) => String(i).padStart(7, '0');

/** A board has few hexes, so each of these makes a file grow in another way. */
const SHAPES = {
  'hexes listed again': (count) =>
    m44(many(count, (i) => ({ ...at(i), terrain: { name: 'woods' }, unit: { name: 'infus' } }))),
  'unknown tiles, a warning each': (count) =>
    m44(many(count, (i) => ({ ...at(i), terrain: { name: `tile${id(i)}` } }))),
  'prose in many languages': (count) =>
    m44([], {
      text: Object.fromEntries(many(count, (i) => [`l${id(i)}`, { rules: 'é '.repeat(80) }])),
    }),
  'our format, too many units': (count) => ({
    ...memoir44.scenarios[0],
    units: many(count, () => ({ hex: 'A1', side: 'axis', type: 'infantry' })),
  }),
};

function read(bytes) {
  try {
    return memoir44.readScenario(bytes);
  } catch (error) {
    if (error.code !== 'invalid-scenario') throw error;
  }
}

function measure(shape, scale) {
  const bytesOf = (count) => new globalThis.TextEncoder().encode(JSON.stringify(shape(count)));
  const each = (bytesOf(200).length - bytesOf(100).length) / 100;
  for (let i = 0; i < 100; i++) read(bytesOf(50));
  const bytes = bytesOf(Math.floor((USUAL * scale) / each));
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  read(bytes);
  const heap = process.memoryUsage().heapUsed - before;
  const times = many(ROUNDS, () => {
    globalThis.gc();
    const start = performance.now();
    read(bytes);
    return performance.now() - start;
  });
  return { ms: times.sort((a, b) => a - b)[ROUNDS >> 1], mb: heap / 2 ** 20 };
}

/** The young heap is large enough that nothing is collected, so its growth is all that is allocated. */
function measureApart(name, scale) {
  const flags = ['--expose-gc', '--min-semi-space-size=1024', '--max-semi-space-size=1024'];
  const args = [...flags, fileURLToPath(import.meta.url), build, name, String(scale)];
  const { stdout } = spawnSync(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const { ms, mb } = JSON.parse(stdout);
  return `${ms.toFixed(1)} ms, ${mb.toFixed(1)} MB`;
}

if (onlyShape) console.log(JSON.stringify(measure(SHAPES[onlyShape], Number(onlyScale))));
else {
  console.log(`Node ${process.versions.node}, ${cpus()[0]?.model}`);
  const rowOf = (name) =>
    SCALES.map((scale) => [`${(USUAL * scale) / 1000} kB`, measureApart(name, scale)]);
  console.table(
    Object.fromEntries(Object.keys(SHAPES).map((name) => [name, Object.fromEntries(rowOf(name))])),
  );
}
