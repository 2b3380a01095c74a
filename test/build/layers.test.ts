import { ESLint } from 'eslint';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

// The project's own settings, less the rules that need the compiler and a file on the disk.
const eslint = new ESLint({
  cwd: fileURLToPath(new URL('../..', import.meta.url)),
  overrideConfig: tseslint.configs.disableTypeChecked,
});

async function complaints(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  return messages.map(({ message }) => message).join('\n');
}

const pathTo = (from, to) => `./${posix.relative(posix.dirname(from), to).replace(/ts$/, 'js')}`;
const importing = (from, to) => complaints(from, `export { x } from '${pathTo(from, to)}';`);

const BASE = 'memoir44/turn/battle.ts';
const NIGHT = 'memoir44/expansions/special/night';
const STORCH = 'memoir44/house-rules/storch';
const MORTARS = 'memoir44/house-rules/mortars';

test.each([
  [BASE, `${NIGHT}/rule.ts`, 'The base game imports no'],
  ['memoir44/actions.ts', `${STORCH}/rule.ts`, 'The base game imports no'],
  [BASE, 'memoir44/superseded/commonwealth.ts', 'The base game imports no'],
  ['memoir44/superseded/base-game.ts', `${NIGHT}/rule.ts`, 'The base game imports no'],
  ['memoir44/engine.ts', 'memoir44/whole-types.ts', 'The base game imports no'],
  [`${NIGHT}/rule.ts`, `${STORCH}/rule.ts`, 'An add-on imports no house rule'],
  [`${NIGHT}/rule.ts`, 'memoir44/all-rules.ts', 'does not import the whole game'],
  [`${STORCH}/rule.ts`, `${STORCH}/words.ts`, "Only a rule's words.ts"],
  [`${STORCH}/hint.ts`, 'render/text.ts', "Only a rule's words.ts"],
  [`${STORCH}/art.ts`, 'bots/bot.ts', "Only a rule's hint.ts"],
  ['memoir44/index.ts', `${STORCH}/hint.ts`, "Only a rule's hint.ts"],
  ['render/memoir44/board.ts', `${NIGHT}/rule.ts`, 'only through the lists'],
  ['bots/memoir44/goals.ts', `${STORCH}/hint.ts`, 'only through the lists'],
  [`${MORTARS}/rule.ts`, BASE, 'only the public API'],
  [`${MORTARS}/rule.ts`, 'memoir44/house-rules/fortresses/rule.ts', 'only the public API'],
  [`${MORTARS}/rule.ts`, '../data/memoir44/units.json', 'only the public API'],
  ['core/rng.ts', 'fulda/side.ts', 'one way'],
  [BASE, 'fulda/side.ts', 'one way'],
  ['fulda/campaign/dice.ts', 'fulda/tactics/state.ts', 'one way'],
  ['bots/bot.ts', 'render/text.ts', 'one way'],
])('%s may not import %s', async (from, to, message) => {
  expect(await importing(from, to)).toContain(message);
});

test.each([
  ['memoir44/whole-game.ts', 'memoir44/all-rules.ts'],
  [`${STORCH}/rule.ts`, `${NIGHT}/rule.ts`],
  [`${STORCH}/words.ts`, 'render/text.ts'],
  [`${STORCH}/hint.ts`, 'bots/bot.ts'],
  ['render/memoir44/rule-art.ts', `${STORCH}/art.ts`],
  [`${MORTARS}/rule.ts`, 'memoir44/engine.ts'],
  [`${MORTARS}/rule.ts`, `${MORTARS}/marks.ts`],
  [`${MORTARS}/rule.ts`, '../data/memoir44/house-rules/mortars.json'],
])('%s may import %s', async (from, to) => {
  expect(await importing(from, to)).toBe('');
});

test.each([
  "import type { T } from '../house-rules/storch/rule.js'; export type U = T;",
  "export type U = import('../house-rules/storch/rule.js').T;",
  "export * from '../house-rules/storch/rule.js';",
])('the base game may not say: %s', async (code) => {
  expect(await complaints(BASE, code)).toContain('The base game imports no');
});

test.each([
  "export const has = (state) => state.houseRules.includes('mines');",
  "export const has = ({ houseRules }) => houseRules.includes('mines');",
])('a rule may not say: %s', async (code) => {
  expect(await complaints(`${STORCH}/rule.ts`, code)).toContain('does not test for another');
  expect(await complaints('memoir44/game/stack.ts', code)).toBe('');
});

test.each(['let n = 0;', 'export let n = 0;'])('only src/cli may say: %s', async (line) => {
  const code = `${line} export const next = () => n++;`;
  for (const file of [BASE, `${STORCH}/rule.ts`, 'render/text.ts'])
    expect(await complaints(file, code)).toContain('keeps no variables');
  expect(await complaints('cli/main.ts', code)).toBe('');
});
