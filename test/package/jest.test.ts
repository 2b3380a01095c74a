import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, inject, test } from 'vitest';
import { entryPoints, install, run } from './project.js';

const HOST_TEST = `
const { createRng, fulda, memoir44 } = require('hexfront');

test.each(${JSON.stringify(entryPoints.map(({ name }) => name))})('%s loads', (name) => {
  expect(Object.keys(require(name))).not.toEqual([]);
});

test.each([memoir44, fulda])('$id reads UTF-8 bytes, and plays', (game) => {
  const text = JSON.stringify({ ...game.scenarios[0], name: 'Sainte-Mère-Église' });
  const scenario = game.parseScenario(new Uint8Array(Buffer.from(text)));
  expect(scenario.name).toBe('Sainte-Mère-Église');
  const state = game.createGame(scenario, {}, createRng(1));
  const next = game.applyAction(state, game.legalActions(state)[0], createRng(1));
  expect(game.load(game.save(next))).toEqual(next);
});
`;

const folder = join(inject('scratch'), 'with-jest');

beforeAll(async () => {
  await install(folder, inject('tarball'), 'jest@29.7', 'jest-environment-jsdom@29.7');
  writeFileSync(join(folder, 'host.test.js'), HOST_TEST);
});

test.each(['node', 'jsdom'])('the package works in Jest, in its %s environment', async (name) => {
  const jest = join(folder, 'node_modules/.bin/jest');
  await run(folder, jest, `--env=${name}`, '--json', '--outputFile=result.json');
  expect(JSON.parse(readFileSync(join(folder, 'result.json'), 'utf8'))).toMatchObject({
    numPassedTests: entryPoints.length + 2,
    numFailedTests: 0,
  });
});
