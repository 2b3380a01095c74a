import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { fulda, memoir44 } from '../../src/index.js';
import { blocksOf, pages, programsOf, root } from './pages.js';

// Inside the project, so that the samples find its dependencies.
const folder = fileURLToPath(new URL('.samples/', root));

const samples = pages.flatMap((page) =>
  programsOf(page).map((code, index) => {
    const name = `${basename(page, '.md')}-${index + 1}`;
    return { name, code, path: `${folder}${name}.ts` };
  }),
);

beforeAll(() => {
  mkdirSync(folder, { recursive: true });
  for (const { path, code } of samples) writeFileSync(path, `${code}\nexport {};\n`);
});

afterAll(() => rmSync(folder, { recursive: true }));

test('every sample compiles under strict TypeScript', () => {
  const config = fileURLToPath(new URL('docs/tsconfig.json', root));
  // A sample may index a list without a check, as it would under `strict` alone.
  const { options } = ts.getParsedCommandLineOfConfigFile(
    config,
    { noUncheckedIndexedAccess: false },
    ts.sys,
  );
  const program = ts.createProgram(
    samples.map(({ path }) => path),
    options,
  );
  const faults = samples.flatMap(({ name, path }) => {
    const file = program.getSourceFile(path);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ messageText }) => `${name}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  });
  expect(samples.length).toBeGreaterThan(10);
  expect(faults).toEqual([]);
});

// The sample that needs a page is run by test/browser.
test.each(samples.filter(({ name }) => name !== 'building-a-ui-1'))(
  '$name runs',
  async ({ path }) => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    try {
      await expect(import(path)).resolves.toBeDefined();
    } finally {
      log.mockRestore();
    }
  },
);

const PARSERS = {
  'hexfront-memoir44-scenario': memoir44.parseScenario,
  'hexfront-fulda-scenario': fulda.parseScenario,
};

test.each(pages.filter((page) => blocksOf(page, 'json').length > 0))(
  'the JSON in %s is valid, and its scenarios are sound',
  (page) => {
    for (const code of blocksOf(page, 'json'))
      expect(() => PARSERS[JSON.parse(code).format]?.(code)).not.toThrow();
  },
);
