import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { run, tool } from './project.js';

// Each imports only what it needs, since any other entry point would offer the compiler more names.
const PROGRAMS = {
  memoir44: `
import { createBareMemoir44, createMemoir44, defineMark, defineRule } from 'hexfront/memoir44/engine';
import * as library from 'hexfront/memoir44/rules';

export const { firepower, recovery } = library;
export const everyRule = Object.values(library);
export const mark = defineMark('owner', 'side');
export const own = defineRule({
  id: 'own',
  settings: { dice: 1, mud: { guns: 1 } },
  needs: [library.weaponTeams, library.saboteurs],
  actions: { call: { side: 'side', card: 'card', section: 'section', how: ['loud'] } },
  amend: () => ({}),
});
export const game = createMemoir44({ rules: [firepower, recovery] });
export const bare = createMemoir44({ rules: [] });
export const small = createBareMemoir44({ rules: [firepower, own] });
export const single = createMemoir44({ rules: [recovery] });
export const club = createMemoir44({ rules: [own] });
export const whole = createMemoir44({ rules: everyRule });
`,
  fulda: `
import { createFulda, defineRule } from 'hexfront/fulda/engine';

export const bloody = defineRule({ id: 'bloody', settings: { extra: 1 }, amend: () => ({}) });
export const quiet = defineRule({ id: 'quiet', amend: () => ({}) });
export const game = createFulda({ rules: [bloody, quiet] });
export const bare = createFulda({ rules: [] });

type Choice = Parameters<typeof game.createGame>[1]['houseRules'];
const choose = (choice: Choice) => choice;
choose([{ id: 'bloody', extra: 2 }, quiet, bloody, 'quiet']);
// @ts-expect-error There is no such setting.
choose([{ id: 'bloody', extr: 2 }]);
// @ts-expect-error The setting is a number.
choose([{ id: 'bloody', extra: '2' }]);
// @ts-expect-error The game has no such rule.
choose([{ id: 'blood', extra: 2 }]);
`,
};

test.each(Object.keys(PROGRAMS))('a library can export its own %s and its rules', async (game) => {
  const folder = mkdtempSync(join(inject('installed'), 'declarations-'));
  for (const file of ['club.mts', 'club.cts']) writeFileSync(join(folder, file), PROGRAMS[game]);
  const compilerOptions = { strict: true, declaration: true, module: 'nodenext', types: [] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  expect(await run(folder, tool('tsc'))).toBe('');
});
