// The rules of ESLint that hold the layers of src/ apart. docs/architecture.md gives the reasons.
import { posix, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

const under =
  (...folders) =>
  (path) =>
    folders.some((folder) => path.startsWith(`src/${folder}/`));
const matching = (pattern) => (path) => pattern.test(path);

const isMemoir = under('memoir44');
const isAddOn = under('memoir44/expansions');
const isHouseRule = under('memoir44/house-rules');
/** A rule's earlier rulings belong to it, though they stand apart. */
const isOldRuling = matching(/^src\/memoir44\/superseded\/(?!base-game\.ts$)/);
const isRule = (path) => isAddOn(path) || isHouseRule(path) || isOldRuling(path);
/** The files that put the whole game together. */
const isAssembly = matching(/^src\/memoir44\/(all-rules|whole-[\w-]+|index)\.ts$/);
const isBaseGame = (path) => isMemoir(path) && !isRule(path) && !isAssembly(path);

const isWordsOrArt = (path) => isRule(path) && /\/(words|art)\.ts$/.test(path);
const isHint = (path) => isRule(path) && path.endsWith('/hint.ts');
const isBesideRule = (path) => isWordsOrArt(path) || isHint(path);
const isList = matching(/^src\/(render|bots)\/memoir44\/rule-(words|art|hints)\.ts$/);

const ON_PUBLIC_API = /^src\/memoir44\/house-rules\/(fortresses|mortars|kampfgruppen)\//;
/** The add-ons' own list stands for `hexfront/memoir44/rules`, which holds these rules too. */
const isPublic = matching(/^src\/memoir44\/(engine|expansions\/index)\.ts$/);
const isPublicBeside = matching(/^src\/(index|(render|bots|bots\/memoir44|memoir44)\/index)\.ts$/);

function leavesPublicApi(from, to) {
  const id = ON_PUBLIC_API.exec(from)?.[1];
  if (id === undefined || isPublic(to) || (isBesideRule(from) && isPublicBeside(to))) return false;
  return ON_PUBLIC_API.exec(to)?.[1] !== id && to !== `data/memoir44/house-rules/${id}.json`;
}

const ban = (isImporter, isImported) => (from, to) => isImporter(from) && isImported(to);

/** Each message, with the imports that earn it. An import of types counts as any other. */
const BANS = [
  [
    'Imports point one way: cli, then lab and env, then bots, render and adapters, then a game, then core.',
    ban(under('core'), (to) => to.startsWith('src/') && !under('core')(to)),
    ban(isMemoir, under('cli', 'adapters', 'fulda')),
    ban(under('fulda'), under('cli', 'bots', 'render', 'adapters', 'memoir44')),
    ban(under('fulda/campaign'), under('fulda/tactics', 'fulda/campaign-game')),
    ban(under('fulda/tactics'), under('fulda/campaign-game')),
    ban(under('bots'), under('cli', 'render', 'adapters')),
    ban(under('render'), under('cli', 'bots', 'adapters')),
    ban(under('adapters'), under('cli', 'bots', 'render')),
    ban(under('lab', 'env'), under('cli', 'render', 'adapters')),
    ban(under('memoir44', 'fulda', 'bots', 'render', 'adapters'), under('lab', 'env')),
  ],
  [
    'The base game imports no add-on or house rule.',
    ban(isBaseGame, (to) => isRule(to) || isAssembly(to)),
  ],
  ['An add-on imports no house rule.', ban(isAddOn, isHouseRule)],
  [
    'A rule does not import the whole game.',
    ban((from) => isRule(from) && !isBesideRule(from), isAssembly),
  ],
  [
    "Only a rule's words.ts and art.ts import words, art or src/render.",
    ban(
      (from) => isMemoir(from) && !isWordsOrArt(from),
      (to) => isWordsOrArt(to) || under('render')(to),
    ),
  ],
  [
    "Only a rule's hint.ts imports hints or src/bots.",
    ban(
      (from) => isMemoir(from) && !isHint(from),
      (to) => isHint(to) || under('bots')(to),
    ),
  ],
  [
    'src/render and src/bots reach a rule only through the lists that `npm run lists` writes.',
    ban((from) => under('render', 'bots')(from) && !isList(from), isRule),
  ],
  ['This rule uses only the public API, its data and its own folder.', leavesPublicApi],
];

const imports = {
  create(context) {
    const from = relative(root, context.filename).replaceAll('\\', '/');
    function check({ source }) {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const to = posix.join(posix.dirname(from), source.value).replace(/\.js$/, '.ts');
      for (const [message, ...tests] of BANS)
        if (tests.some((isBanned) => isBanned(from, to))) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};

export const layers = { rules: { imports } };
