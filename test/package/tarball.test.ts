import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { ENTRY_POINTS } from '../../build/entry-points.js';
import { entryPoints, manifest, root, run, tool } from './project.js';

const [tarball, packed] = [inject('tarball'), inject('packed')];
const textOf = (path) => readFileSync(join(root, path), 'utf8');

test('publint has no complaint', async () => {
  expect(await run(root, tool('publint'), 'run', tarball, '--strict')).toContain('All good');
});

test('attw finds the types of every entry point', async () => {
  const report = await run(root, tool('attw'), tarball, '--profile', 'node16');
  expect(report).toContain('hexfront/boardgame.io');
});

test('it holds the build, the manual and the schemas, and nothing else', () => {
  const wanted = [
    /^(package\.json|README\.md|LICENSE|CHANGELOG\.md)$/,
    /^dist\/(cli|lab-worker)\.js$/,
    /^dist\/(?!cli\.|lab-worker\.)[\w.-]+\.(c?js|d\.c?ts)$/,
    /^dist\/modules\/(?!src\/cli\/).+\.js$/,
    /^docs\/(?!api\/).+\.(md|svg|png)$/,
    /^docs\/examples\/[\w/-]+\.(ts|html|py)$/,
    /^python\/hexfront_env\.py$/,
    /^data\/schemas\/[\w-]+\.json$/,
  ];
  expect(packed.filter((path) => !wanted.some((pattern) => pattern.test(path)))).toEqual([]);
  expect(packed).toContain('data/schemas/memoir44-scenario.json');
  expect(packed).toContain('python/hexfront_env.py');
});

test('it exports each entry point that is built', () => {
  expect(entryPoints).toEqual(
    ENTRY_POINTS.map(({ name, file }) => ({ name, types: `./dist/${file}.d.ts` })),
  );
});

test('its types hold none of the inner seams', () => {
  const types = packed
    .filter((path) => /\.d\.c?ts$/.test(path))
    .map(textOf)
    .join('\n');
  expect(types).toMatch(/^interface RuleField\b/m);
  expect(types.match(/^interface (Field|Actor|Rules|RuleParts|Context|Catalogue)\b/gm)).toBeNull();
});

test('it holds all that the README links', () => {
  const links = [...textOf('README.md').matchAll(/\]\((?!https?:|#)([^)#]+)/g)];
  expect(links).not.toEqual([]);
  expect(packed).toEqual(expect.arrayContaining(links.map(([, path]) => path)));
});

test('it depends on immer and valibot alone', () => {
  const { dependencies, peerDependencies, optionalDependencies } = manifest;
  const all = { ...dependencies, ...peerDependencies, ...optionalDependencies };
  expect(Object.keys(all)).toEqual(['immer', 'valibot']);
});

test('the lock file names no registry', () => {
  expect(textOf('package-lock.json')).not.toContain('"resolved"');
});
