import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { beforeAll, expect, test } from 'vitest';

const root = fileURLToPath(new URL('../../', import.meta.url));
const source = (file) => `${root}src/${file}.ts`;
const both = (file) => [`render/memoir44/en/${file}`, `render/memoir44/fr/${file}`];

const [NIGHT, ICE] = ['special/night', 'terrain/ice'].map((path) => `memoir44/expansions/${path}`);
const [SEASONS, MORTARS] = ['russian-seasons', 'mortars'].map((id) => `memoir44/house-rules/${id}`);
const expansion = (path) => `memoir44/expansions/${path}`;

/** A new word, the text that it is put after, and the files that must then fail and name it. */
// prettier-ignore
const CHANGES = [
  ['new-code', 'memoir44/vocabulary', 'refusal:', " | 'new-code'", ['render/memoir44/fr/refusals']],
  ['new-effect', 'memoir44/vocabulary', 'effect:', " 'new-effect' |", both('effects')],
  ['new-purpose', 'memoir44/vocabulary', 'purpose:', " 'new-purpose' |", both('effects')],
  ['new-cause', 'memoir44/vocabulary', 'cause:', " 'new-cause' |", both('effects')],
  ['new-decision', 'memoir44/vocabulary', 'decision:', " | 'new-decision'", both('prompts')],
  ['new-action', 'memoir44/actions', 'type BaseAction =', " | { type: 'new-action' }", both('actions')],
  ['new-event', 'memoir44/events', 'type GameEvent =', " | { type: 'new-event' }", both('events')],
  ['new-card', 'memoir44/cards', 'CARD_IDS = [', "'new-card',", ['render/memoir44/fr/names']],
  ['new-terrain', 'memoir44/board/terrain-kinds', 'TERRAIN_KINDS = [', "'new-terrain',", both('terrain')],
  ['own-code', `${NIGHT}/rule`, '  refusal:', " 'own-code' |", [`${NIGHT}/words`]],
  ['own-effect', `${ICE}/rule`, "IceTerms {\n  effect: 'no-ice-test'", " | 'own-effect'", [`${ICE}/words`]],
  ['own-decision', `${SEASONS}/rule`, "  decision: 'frost'", " | 'own-decision'", [`${SEASONS}/words`]],
  ['own-action', expansion('special/exits/rule'), 'type ExitAction =', " { type: 'own-action' } |", [expansion('special/exits/words')]],
  ['public-action', `${MORTARS}/rule`, 'actions: {', " 'public-action': {},", [`${MORTARS}/words`]],
  ['unlisted-train-wreck', expansion('units/trains/rule'), "interface TrainsTerms {\n  cause: '", 'unlisted-', [expansion('units/trains/words')]],
];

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
      ts.sys.readFile(path),
    );
  program = ts.createProgram([source('render/memoir44/words')], options, host);
}, 120_000);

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
  120_000,
);
