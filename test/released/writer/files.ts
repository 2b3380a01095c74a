import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { createRecorder, createRng, memoir44, playerRecord, replay, saveRecord } from 'hexfront';
import { heuristicBot } from 'hexfront/bots';
import {
  checksumOf,
  checksumsOf,
  choose,
  firstEffect,
  GAMES,
  play,
  readSetups,
  scenarioOf,
  sequelOf,
} from '../play.js';
import { presentationCases } from '../presentation.js';
import { addOnIds, addOnsOf, chooseSetups, kindsOf } from './setups.js';

function writeArchive(folder, file, data) {
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 10 };
  writeFileSync(join(folder, file), brotliCompressSync(JSON.stringify(data), { params }));
}

/** One line for each game, so that a diff names those that changed. */
function writeChecksums(folder, file, entries) {
  const lines = entries.map(([name, sums]) => `  ${JSON.stringify(name)}: ${JSON.stringify(sums)}`);
  writeFileSync(join(folder, file), `{\n${lines.join(',\n')}\n}\n`);
}

export function writeApi(folder, release, entryPoints) {
  mkdirSync(folder, { recursive: true });
  copyFileSync(join(release, 'test/package/api-report.txt'), join(folder, 'api-report.txt'));
  const dist = join(release, 'dist');
  const files = readdirSync(dist)
    .filter((file) => file.endsWith('.d.ts'))
    .map((file) => [file, readFileSync(join(dist, file), 'utf8')]);
  const entries = Object.entries(entryPoints).map(([name, { types }]) => [name, basename(types)]);
  writeArchive(folder, 'declarations.json.br', {
    entryPoints: Object.fromEntries(entries),
    files: Object.fromEntries(files),
  });
}

/** The first actions of a seeded game, and then a bot's, which end it sooner. `null` if too long. */
function recordOf(setup, scenarios, opening) {
  const game = GAMES[setup.game];
  const [rng, chooser] = [createRng(`chance ${setup.seed}`), createRng(`choices ${setup.seed}`)];
  const recorder = createRecorder(game, scenarioOf(setup, scenarios), setup.options, rng);
  const bot = heuristicBot(game);
  for (let index = 0; !game.outcome(recorder.state); index++) {
    if (index > (setup.game === 'fulda' ? 20_000 : 2500)) return null;
    const { state } = recorder;
    const actions = game.legalActions(state);
    const action =
      index < opening
        ? choose(actions, chooser)
        : bot.choose(game.playerView(state, game.toAct(state)), actions, chooser);
    recorder.apply(action, rng);
  }
  return recorder.record();
}

function filesOf(id, setups, scenarios, noteKey) {
  const game = GAMES[id];
  const files = { saves: [], views: [], records: [], copies: [] };
  const met = new Set();
  const recorded = new Set();
  for (const setup of setups.filter((other) => other.game === id)) {
    const addOns = id === 'memoir44' ? addOnsOf(scenarioOf(setup, scenarios)) : [];
    const effect = setup.alone ? firstEffect(setup, scenarios) : -1;
    const isSpare = setup.name.endsWith('again');
    for (const position of play(setup, scenarios)) {
      const { index, state, action } = position;
      const marks = [state, ...(state.units ?? []), ...(state.orders ?? [])].flatMap((holder) =>
        Object.keys(holder.marks ?? {}).map((mark) => `mark ${mark}`),
      );
      const fresh = [...kindsOf(position), ...marks].filter((kind) => !met.has(kind));
      if (fresh.length === 0 && (isSpare || (setup.alone ? index !== effect : action))) continue;
      for (const kind of fresh) met.add(kind);
      const name = `${setup.name}, after ${index}`;
      const text = game.save(state);
      files.saves.push({ name, addOns, text, sequel: sequelOf(game, game.load(text), noteKey) });
      if (!action || !fresh.some((kind) => kind.startsWith('decision'))) continue;
      const view = game.playerView(state, game.toAct(state));
      files.views.push({ name, text: JSON.stringify(view), actions: checksumOf(position.actions) });
    }

    const subjects = [
      ...addOns,
      ...(setup.alone ? [`alone ${setup.alone}`] : []),
      ...(typeof setup.scenario === 'number' ? [`bundled ${setup.scenario}`] : []),
      ...(setup.alone ? [] : [JSON.stringify(setup.options)]),
      ...(/^all rules, [1-6]$/.test(setup.name) ? [setup.name] : []),
    ];
    if (subjects.every((subject) => recorded.has(subject))) continue;
    const opening = id === 'fulda' ? Infinity : setup.alone ? effect + 20 : 100;
    const record = recordOf(setup, scenarios, opening);
    if (!record) continue;
    for (const subject of subjects) recorded.add(subject);
    const end = replay(game, record);
    const ending = { outcome: game.outcome(end), state: checksumOf(end, noteKey) };
    const { name, alone } = setup;
    files.records.push({ name, addOns, alone, text: saveRecord(record), ...ending });
  }

  const shortest = files.records.reduce((a, b) => (b.text.length < a.text.length ? b : a));
  for (const side of game.sides) {
    const copy = playerRecord(game, JSON.parse(shortest.text), side);
    const view = checksumOf(replay(game, copy), noteKey);
    files.copies.push({ name: `${shortest.name}, for ${side}`, text: saveRecord(copy), view });
  }
  return files;
}

export function writeGames(folder, ownRules, release, actions) {
  const { setups, scenarios } = chooseSetups(join(release, 'test/playthroughs/scenarios'));
  for (const id of ownRules) {
    const options = { houseRules: ['firepower', id] };
    setups.push({ name: id, game: 'memoir44', scenario: 0, options, seed: id, steps: 500 });
  }

  // Later versions may add fields, so their checksums take only the keys that this one has.
  const keys = new Set();
  const noteKey = (key) => keys.add(key);
  const games = setups.map((setup) => [
    setup.name,
    checksumsOf(GAMES[setup.game], play(setup, scenarios), noteKey),
  ]);
  for (const id of Object.keys(GAMES))
    writeArchive(folder, `${id}-files.json.br`, filesOf(id, setups, scenarios, noteKey));

  const catalogue = {
    houseRules: memoir44.houseRules.map(({ id }) => id),
    addOns: addOnIds,
    ownRules,
    actions,
    scenarios: Object.fromEntries(
      Object.entries(GAMES).map(([id, game]) => [id, game.scenarios.map(({ name }) => name)]),
    ),
  };
  writeArchive(folder, 'setups.json.br', { catalogue, keys: [...keys].sort(), setups, scenarios });
  writeArchive(folder, 'fulda-scenarios.json.br', GAMES.fulda.scenarios);
  writeChecksums(folder, 'games.json', games);
}

export function writePresentation(folder) {
  const stored = readSetups((file) =>
    JSON.parse(brotliDecompressSync(readFileSync(join(folder, file)))),
  );
  const sums = presentationCases(stored).map(({ name, compute }) => [name, compute()]);
  writeChecksums(folder, 'presentation.json', sums);
}
