import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { beforeAll, expect, test } from 'vitest';

const root = fileURLToPath(new URL('../../', import.meta.url));
const source = (file) => `${root}src/${file}.ts`;
const both = (file) => [`render/memoir44/en/${file}`, `render/memoir44/fr/${file}`];

/** A new word, the text that it is put after, and the files that must then fail and name it. */
// prettier-ignore
const CHANGES = [
  ['new-code', 'memoir44/refusals', 'type RefusalCode =', " | 'new-code'", ['render/memoir44/fr/refusals']],
  ['new-effect', 'memoir44/vocabulary', 'type Effect =', " | 'new-effect'", both('effects')],
  ['new-purpose', 'memoir44/vocabulary', 'type RollPurpose =', " | 'new-purpose'", both('events')],
  ['new-cause', 'memoir44/vocabulary', 'type LossCause =', " | 'new-cause'", both('events')],
  ['new-decision', 'memoir44/vocabulary', 'type Decision =', " | 'new-decision'", both('prompts')],
  ['new-add-on', 'memoir44/vocabulary', 'type AddOnId =', " | 'new-add-on'", both('rules')],
  ['new-house-rule', 'memoir44/vocabulary', 'type HouseRuleId =', " | 'new-house-rule'", ['render/memoir44/fr/house-rules']],
  ['new-action', 'memoir44/actions', 'type BaseAction =', " | { type: 'new-action' }", both('actions')],
  ['new-event', 'memoir44/events', 'type GameEvent =', " | { type: 'new-event' }", both('events')],
  ['new-card', 'memoir44/cards', 'CARD_IDS = [', "'new-card',", ['render/memoir44/fr/names']],
  ['new-terrain', 'memoir44/board/terrain-kinds', 'TERRAIN_KINDS = [', "'new-terrain',", both('terrain')],
  ['unlisted-too-dark', 'memoir44/expansions/special/night', "refusal('", 'unlisted-'],
  ['unlisted-pinned', 'memoir44/expansions/air/interdiction', "effect: '", 'unlisted-'],
  ['unlisted-seal-cave', 'memoir44/expansions/terrain/cave-sealing', "purpose: '", 'unlisted-'],
  ['unlisted-train-wreck', 'memoir44/expansions/units/trains', "cause: '", 'unlisted-'],
  ['unlisted-lakes', 'memoir44/expansions/terrain/lakes', "id: '", 'unlisted-'],
  ['unlisted-cavalry', 'memoir44/house-rules/cavalry', "id: '", 'unlisted-'],
];

const UNLISTED_STEP = "defineStep<{ type: 'unlisted' }>({ type: 'unlisted', options() {} });";

let program;

beforeAll(() => {
  const { config } = ts.readConfigFile(`${root}tsconfig.json`, ts.sys.readFile);
  const options = {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
    types: [],
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) =>
    CHANGES.filter(([, file]) => source(file) === path).reduce(
      (text, [, , after, added]) => text.replace(after, after + added),
      path === source('memoir44/turn/ambush')
        ? ts.sys.readFile(path) + UNLISTED_STEP
        : ts.sys.readFile(path),
    );
  program = ts.createProgram([source('render/memoir44/words')], options, host);
});

const errorsIn = (file) =>
  program
    .getSemanticDiagnostics(program.getSourceFile(source(file)))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))
    .join('\n');

test.each(CHANGES.map(([word, file, , , failing = [file]]) => [word, failing]))(
  '%s does not compile',
  (word, failing) => {
    for (const file of failing) expect(errorsIn(file), file).toContain(word);
  },
);

test('a step that asks a player does not compile unless it is a listed decision', () => {
  expect(errorsIn('memoir44/turn/ambush')).toContain("not assignable to type 'undefined'");
  expect(errorsIn('memoir44/turn/take-ground')).toBe('');
});
