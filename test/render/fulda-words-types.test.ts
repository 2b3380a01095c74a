import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { beforeAll, expect, test } from 'vitest';

const pathOf = (file) =>
  fileURLToPath(new URL(`../../${file}`, import.meta.url)).replaceAll('\\', '/');

const inBoth = (file) => [`render/fulda/en/${file}`, `render/fulda/fr/${file}`];

/** A new member, the file of src/fulda and the text that it follows, what is written, and the files that must then fail. */
const ADDITIONS = [
  [
    'new-event',
    'tactics/events.ts',
    'export type Happening =',
    "| { type: 'new-event' }",
    inBoth('events.ts'),
  ],
  [
    'new-action',
    'tactics/actions.ts',
    'export type Action =',
    "| { type: 'new-action' }",
    inBoth('actions.ts'),
  ],
  [
    'new-decision',
    'tactics/pending.ts',
    'export type Pending =',
    "| { type: 'new-decision'; side: Side }",
    inBoth('prompts.ts'),
  ],
  ['new-card', 'tactics/state.ts', 'CARD_IDS = [', "'new-card',", inBoth('names.ts')],
  [
    'new-terrain',
    'tactics/town/town.ts',
    'LOCATION_KINDS = [',
    "'new-terrain',",
    inBoth('names.ts'),
  ],
  [
    'new-modifier',
    'tactics/events.ts',
    'MODIFIER_KINDS = [',
    "'new-modifier',",
    inBoth('names.ts'),
  ],
  [
    'new-mishap',
    'campaign/events.ts',
    'EVENT_IDS = Object.freeze([',
    "'new-mishap',",
    ['render/campaign/en/booklet.ts', 'render/campaign/fr/booklet.ts'],
  ],
  [
    'new-shift',
    'campaign/conditions.ts',
    'readonly code:',
    "'new-shift' |",
    ['fulda/campaign/verdict-phrases.ts', 'render/fulda/fr/verdict.ts'],
  ],
  [
    'new-refusal',
    'tactics/refusals.ts',
    'export type RefusalCode =',
    "| 'new-refusal'",
    ['render/fulda/fr/refusals.ts'],
  ],
  [
    'new-veto',
    'campaign/refusals.ts',
    'export type RefusalCode =',
    "| 'new-veto'",
    ['render/campaign/fr/booklet.ts', 'render/fulda/fr/refusals.ts'],
  ],
  [
    'unlisted-no-mp',
    'tactics/turn/activation.ts',
    'to: number): Refusal<RefusalCode> {',
    "if (to < 0) return refusal('unlisted-no-mp', '');",
    ['fulda/tactics/turn/activation.ts'],
  ],
  [
    'unlisted-veto',
    'campaign/battle-refusals.ts',
    'const [step] = battle.steps;',
    "if (battle.turn < 0) return refusal('unlisted-veto', '');",
    ['fulda/campaign/battle-refusals.ts'],
  ],
];

let program;

beforeAll(() => {
  const { config } = ts.readConfigFile(pathOf('tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...config.compilerOptions, types: [] },
    pathOf(''),
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (path) =>
    ADDITIONS.filter(([, file]) => path === pathOf(`src/fulda/${file}`)).reduce(
      (text, [, , after, added]) => text.replace(after, `${after} ${added}`),
      readFileSync(path, 'utf8'),
    );
  program = ts.createProgram([pathOf('src/render/fulda/words.ts')], options, host);
}, 60_000);

test.each(ADDITIONS)(
  '%s, added to %s alone, does not compile',
  { timeout: 60_000 },
  (name, _file, _after, _added, failing) => {
    for (const file of failing) {
      const errors = program
        .getSemanticDiagnostics(program.getSourceFile(pathOf(`src/${file}`)))
        .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
      expect(errors.join('\n'), file).toContain(name);
    }
  },
);
