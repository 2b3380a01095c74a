import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { lossesBetween } from './losses.js';
import { releases } from './store.js';

const DOCS = fileURLToPath(new URL('../../docs', import.meta.url));

// These are the settings of the manual's samples, which map the package's name to the source.
const { options } = ts.getParsedCommandLineOfConfigFile(join(DOCS, 'tsconfig.json'), {}, ts.sys);
const sourceOf = (entryPoint) => resolve(DOCS, options.paths[entryPoint][0]);

/** Types whose values users write themselves, so that a new member must be optional. */
const WRITTEN_BY_USERS = {
  hexfront: 'Game GameTypes GamePosition GameRecord Patch Refusal Rng RngState UndoOptions',
  'hexfront/memoir44': 'Action GameOptions ImportOptions Profile Scenario',
  'hexfront/fulda': 'Action GameOptions Scenario Sheet campaign.CampaignAction',
  'hexfront/bots': 'Bot SearchOptions',
  'hexfront/render': 'Highlight RenderOptions Words',
  'hexfront/boardgame.io': 'HostSettings SetupData',
};

const SAMPLE = `
  export {};
  interface Inner { hex: number; tags?: readonly ('a' | 'b')[] }
  export type Action = { type: 'move' | 'fly'; to: Inner } | { type: 'pass' };
  export declare function list(state: Inner, most?: number): Action[];
  export declare namespace inner { const id: 'x' }`;

const CHANGES = [
  ['an export is dropped', 'function list', 'function all', '.list is gone'],
  ['a namespace loses an export', 'const id', 'const key', '.inner.id is gone'],
  ['a member is dropped', 'hex: number;', '', '.hex is gone'],
  ['a member changes its type', 'hex: number', 'hex: string', '.hex has lost number'],
  ['a member becomes required', 'tags?', 'tags', '.tags is now required'],
  ['a member becomes read-only', 'hex:', 'readonly hex:', '.hex is now read-only'],
  ['a union loses a word', "'a' | 'b'", "'a'", 'has lost "b"'],
  ['a union loses an object', " | 'fly'", '', '<fly> has lost its place'],
  ['a parameter is dropped', ', most?: number', '', '(most) is gone'],
  ['a parameter is added', 'most?: number', 'most: number | undefined, b: 1', 'more arguments'],
  ['a result may be null', 'Action[]', 'Action[] | null', 'may now be null'],
  ['a hidden type is renamed', 'Inner', 'Place', null],
  ['a union is spelled anew', "'move' | 'fly'", "'move'; to: Inner } | { type: 'fly'", null],
  ['a union grows', "{ type: 'pass' }", "{ type: 'pass'; why?: 1 } | { type: 'dig' }", null],
  ['an optional parameter is added', 'most?: number', 'most?: number, least?: number', null],
];

/** Files that the compiler reads, and that are not on the disk. */
const texts = new Map();
function addText(path, text) {
  texts.set(path, text);
  return path;
}

const sample = addText(join(DOCS, 'sample.d.ts'), SAMPLE);
const changes = CHANGES.map(([name, from, to, loss], index) => {
  const file = addText(join(DOCS, `sample-${index}.d.ts`), SAMPLE.replaceAll(from, to));
  return { name, file, loss };
});

const cases = releases.map(({ name, folder, read }) => {
  const { entryPoints, files } = read('declarations.json.br');
  for (const [file, text] of Object.entries(files)) addText(join(folder, file), text);
  const entries = Object.entries(entryPoints).map(([entryPoint, file], index) => {
    const lines = [
      `import type * as Old from './${file.replace('.d.ts', '.js')}';`,
      `import type * as Now from '${entryPoint}';`,
      ...(WRITTEN_BY_USERS[entryPoint]?.split(' ') ?? []).map(
        (type) => `(old: Old.${type}): Now.${type} => old;`,
      ),
    ];
    const uses = addText(join(folder, `uses-${index}.ts`), lines.join('\n'));
    return { entryPoint, old: join(folder, file), uses };
  });
  const programs = readdirSync(join(folder, 'programs')).map((file) => ({
    file,
    path: join(folder, 'programs', file),
  }));
  return { name, entries, programs };
});

const host = ts.createCompilerHost(options);
host.fileExists = (path) => texts.has(resolve(path)) || ts.sys.fileExists(path);
host.readFile = (path) => texts.get(resolve(path)) ?? ts.sys.readFile(path);
host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
const roots = [
  ...texts.keys(),
  ...cases.flatMap(({ programs }) => programs.map(({ path }) => path)),
];
const program = ts.createProgram(roots, options, host);

function faultsOf(path) {
  const file = program.getSourceFile(path);
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
    ({ start, messageText }) =>
      `line ${file.getLineAndCharacterOfPosition(start).line + 1}: ` +
      ts.flattenDiagnosticMessageText(messageText, '\n'),
  );
}

describe.each(cases)('the API of $name', ({ entries, programs }) => {
  test.each(entries)('$entryPoint has lost nothing', ({ entryPoint, old }) => {
    expect(lossesBetween(program, old, sourceOf(entryPoint))).toEqual([]);
  });

  test.each(entries)('$entryPoint takes the values that users wrote', ({ uses }) => {
    expect(faultsOf(uses)).toEqual([]);
  });

  test.each(programs)('$file compiles under strict TypeScript', ({ path }) => {
    expect(faultsOf(path)).toEqual([]);
  });

  // Each program checks its own results.
  test.each(programs)('$file runs', async ({ path }) => {
    await expect(import(path)).resolves.toBeDefined();
  });
});

describe('the search for losses', () => {
  test.each(changes.filter(({ loss }) => loss))('finds that $name', ({ file, loss }) => {
    expect(lossesBetween(program, sample, file).join('\n')).toContain(loss);
  });

  test.each(changes.filter(({ loss }) => !loss))('finds none when $name', ({ file }) => {
    expect(lossesBetween(program, sample, file)).toEqual([]);
  });
});
