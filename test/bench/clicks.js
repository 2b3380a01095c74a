// Counts the clicks of a Fulda turn in the playground: see docs/building-a-ui.md.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { build } from 'esbuild';

const SEEDS = [1, 2, 3];
const OPTIONS = { setUp: 'ready-made' };

/** The playground's own click logic, with the library that it is built on. */
async function loadPage() {
  const folder = mkdtempSync(join(tmpdir(), 'hexfront-clicks-'));
  const outfile = join(folder, 'page.mjs');
  const resolveDir = fileURLToPath(new URL('../../docs/playground/src', import.meta.url));
  const modules = ['hexfront', 'hexfront/bots', './choices', './fulda-kit', './match'];
  const contents = modules.map((name) => `export * from '${name}';`).join('');
  await build({ stdin: { contents, resolveDir }, bundle: true, format: 'esm', outfile });
  // All that this logic asks of a page is its language.
  globalThis.document = { getElementById: () => ({ value: 'en' }) };
  return import(pathToFileURL(outfile).href).finally(() => rmSync(folder, { recursive: true }));
}

const page = await loadPage();
const { createRecorder, createRng, fulda, fuldaKit } = page;

/** A whole battle between two heuristic bots. */
function playScript(scenario, seed) {
  const [rng, botRng] = [createRng(seed), createRng(`bot ${seed}`)];
  const recorder = createRecorder(fulda, scenario, OPTIONS, rng);
  const bot = page.heuristicBot(fulda);
  for (let side; (side = fulda.toAct(recorder.state));) {
    const view = fulda.playerView(recorder.state, side);
    recorder.apply(bot.choose(view, fulda.legalActions(view), botRng), rng);
  }
  return { scenario, seed, states: recorder.states, actions: recorder.record().actions };
}

/** How many of the script's actions a choice covers, or 0 if it would stray from them. */
function reach({ action, places, followUp }, { states, actions }, from, viewOf) {
  if (!isDeepStrictEqual(action, actions[from])) return 0;
  // A destination must be one that the script goes to.
  if (action.type === 'move' && !actions.slice(from, from + 60).some(({ to }) => to === places[0]))
    return 0;
  let at = from + 1;
  for (; followUp && at < actions.length; at++) {
    const next = followUp(viewOf(states[at]));
    if (next === null) break;
    if (next !== 'wait' && !isDeepStrictEqual(next, actions[at])) return 0;
  }
  return at - from;
}

/** A click on each of its places, and one more, on the board or a button, if it is not yet played. */
function clicksFor(choice, choices) {
  let clicks = page.firstClicks(choices);
  let count = 0;
  for (const place of choice.places.slice(clicks.places.length)) {
    const next = page.withClick(choices, clicks, place, choice.cell ?? null);
    count++;
    if (page.played(choices, clicks, next) === choice) return count;
    clicks = next;
  }
  return count + 1;
}

/** Replays a script through a match, and counts one side's clicks and its stops with one answer. */
function count(kit, script, side) {
  const rng = createRng(script.seed);
  const recorder = createRecorder(fulda, script.scenario, OPTIONS, rng);
  // The script plays the other seat. With `answersAll`, this one is treated as against a bot.
  const seats = { nato: 'person', pact: 'person' };
  const setting = { kit, recording: { recorder }, seats, answersAll: true, rng, onChange() {} };
  const match = new page.Match(setting);
  const viewOf = (state) => match.view(state, side);
  const total = { clicks: 0, stops: 0 };
  for (match.goOn(); match.toAct;) {
    const at = recorder.states.length - 1;
    if (match.toAct !== side) {
      match.play(script.actions[at]);
      continue;
    }
    const view = viewOf(recorder.state);
    const actions = fulda.legalActions(view);
    const choices = page.choicesIn(kit, view, actions);
    const reaches = choices.map((one) => reach(one, script, at, viewOf));
    const most = Math.max(...reaches);
    const [choice] = choices
      .filter((_, i) => reaches[i] === most)
      .sort((a, b) => clicksFor(a, choices) - clicksFor(b, choices));
    const isAsked = actions.length > 1 && kit.unused(view, choice.action) !== null;
    total.clicks += clicksFor(choice, choices) + Number(isAsked);
    total.stops += Number(actions.length === 1);
    match.play(choice.action, choice.followUp);
  }
  if (!isDeepStrictEqual(recorder.record().actions, script.actions))
    throw new Error('The clicks did not play the same game as the script');
  return total;
}

/** One action at a time, each chosen on the board if it names a place. */
const stepByStep = {
  ...fuldaKit,
  gestures: (view, action) => fuldaKit.gestures(view, action).slice(0, 1),
  shortcuts: () => [],
  forced: () => null,
};
const withShortcutsOnly = {
  ...fuldaKit,
  forced: (view) => (fuldaKit.forced(view)?.tells ? null : fuldaKit.forced(view)),
};

function row(games) {
  const sum = (of) => games.reduce((total, game) => total + of(game), 0);
  const turns = sum((game) => game.turns);
  const mean = (of) => Number((sum(of) / turns).toFixed(1));
  return {
    turns,
    'step by step': mean(({ plain }) => plain.clicks),
    'of which forced': mean(({ plain }) => plain.stops),
    'against a bot': mean(({ quick }) => quick.clicks),
    'two people': mean(({ discreet }) => discreet.clicks),
  };
}

const rows = {};
const all = [];
for (const scenario of fulda.scenarios) {
  console.error(scenario.name);
  const scripts = SEEDS.map((seed) => playScript(scenario, seed));
  for (const side of fulda.sides) {
    const games = scripts.map((script) => ({
      turns: script.states.at(-1).turn,
      plain: count(stepByStep, script, side),
      quick: count(fuldaKit, script, side),
      discreet: count(withShortcutsOnly, script, side),
    }));
    rows[`${scenario.name}, ${side}`] = row(games);
    all.push(...games);
  }
}
console.table({ ...rows, all: row(all) });
