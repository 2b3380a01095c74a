import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hexfront, m44, scratch } from '../cli/shell.js';
import { blocksOf, pages } from './pages.js';

/** The calls of the command in a block. GNU Parallel makes one for each value after `:::`. */
const callsIn = (block) =>
  block
    .replaceAll('\\\n', '')
    .split('\n')
    .flatMap((line) => {
      const [, call, values] =
        /^(?:npm ci && )?(?:npx |parallel )?hexfront ([^#]*?)(?: ::: (.*)|\s*#.*)?$/.exec(line) ??
        [];
      return call ? (values ?? '').split(' ').map((value) => call.replaceAll('{}', value)) : [];
    });

/** The same arguments, for a far shorter run. */
function shortened(argv) {
  const at = argv.indexOf('--games');
  const fewer = at === -1 ? argv : argv.toSpliced(at, 2);
  if (argv[0] === 'check') return [...fewer, '--games', '1'];
  if (argv[0] !== 'simulate') return argv;
  const workers = argv.includes('--workers') ? [] : ['--workers', '1'];
  const quick = fewer.map((word) => word.replace(/search:\d+/, 'search:1'));
  return [
    ...quick,
    ...workers,
    '--games',
    argv.includes('--shard') ? '8' : '1',
    '--max-turns',
    '1',
  ];
}

const withGlobs = (argv) =>
  argv.flatMap((word) =>
    word.includes('*')
      ? readdirSync('.').filter((name) => name.startsWith(word.split('*')[0]))
      : word,
  );

const blocks = pages
  .flatMap((page) => blocksOf(page, 'sh').map((block) => [page, callsIn(block), scratch()]))
  .filter(([, calls]) => calls.length > 0);

test.each(blocks)('the commands in %s run (%#)', async (_, calls, { folder, file }) => {
  for (const name of ['my-map.m44', 'hoc.m44', 'my-scenarios/one.m44'])
    file(name, m44('Mine', 'hills'));
  file('cliffs.json', { terrain: [{ where: { kind: 'hill' }, set: { kind: 'cliff' } }] });
  const home = process.cwd();
  process.chdir(folder);
  try {
    for (const call of calls) {
      const { code, stderr } = await hexfront(...shortened(withGlobs(call.split(/\s+/))));
      expect(code, `${call}\n${stderr}`).toBe(0);
    }
  } finally {
    process.chdir(home);
  }
});
