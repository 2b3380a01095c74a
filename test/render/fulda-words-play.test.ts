import { expect, test } from 'vitest';
import { createRng } from '../../src/core/rng.js';
import * as fulda from '../../src/fulda/index.js';
import { fuldaWords } from '../../src/render/fulda/words.js';

const LANGUAGES = [fuldaWords('en'), fuldaWords('fr')];

const DEBRIS = /undefined|null|NaN|\[object|-1\b| {2}| [,.)]|\n|^[^\p{Lu}"]/u;
const RAW_ID = /[a-z]-[a-z]/;
const HYPHENATED =
  /face-down|counter-attack|contre-attaque|tour-ci|bâtis-objectifs|-under-|-roof/gi;
const ENGLISH =
  /\b(the|is|at|to|of|and|with|from|block|force|roll|hidden|dummy|team|squad|NATO|Pact|OSL|MP|EP)\b(?!-4)/i;
const BAD_FRENCH =
  /['"]|[^\u00a0][:;»]|«[^\u00a0]| (de|à) les? |(^| )(de|[lL]e|[lL]a|ne|se) [aeéiou]/;

/** A type first, so that a shot is as likely as a step. */
function choose(actions, rng) {
  const types = [...new Set(actions.map(({ type }) => type))];
  const type = types[rng.int(types.length)];
  const alike = actions.filter((action) => action.type === type);
  return alike[rng.int(alike.length)];
}

/** Sends the blocks towards the enemy most of the time, or they would hardly meet. */
function approach(state, actions) {
  const { locations } = fulda.townOf(state);
  const where = (place) => fulda.hexCoordinates(state, locations[place].anchor);
  const enemy = state.blocks.find(({ side, place }) => side !== fulda.toAct(state) && place >= 0);
  const moves = actions.filter(({ type }) => type === 'move');
  if (!enemy || moves.length === 0) return null;
  const goal = where(enemy.place);
  const gap = ({ to }) => Math.hypot(where(to).row - goal.row, (where(to).col - goal.col) / 2);
  return moves.reduce((best, move) => (gap(move) < gap(best) ? move : best));
}

/** After these, both sides pass until the verdict. */
const BUSY_TURNS = 4;

function* play(scenario) {
  const rng = createRng(scenario.number);
  let state = fulda.createGame(scenario, {}, rng);
  while (!state.outcome) {
    const actions = fulda.legalActions(state);
    yield [state, actions];
    const isEager = state.turn <= BUSY_TURNS;
    const wanted = actions.filter(({ type }) => isEager !== ['pass', 'end-impulse'].includes(type));
    const action =
      (rng.int(4) > 0 && approach(state, actions)) ||
      choose(wanted.length > 0 ? wanted : actions, rng);
    state = fulda.applyAction(state, action, rng);
  }
  yield [state, []];
}

/** The enemy blocks that a view's side has never been shown, and the enemy's forces. */
function secretsOf(view, shown, words) {
  const { roster, forces } = fulda.orderOfBattle(view);
  const own = forces.filter(({ side }) => side === view.viewer).map(({ name }) => name);
  return [
    ...roster
      .filter(({ id, side }) => side !== view.viewer && !shown.has(id))
      .map(({ id }) => words.block(view, id)),
    ...forces
      .filter(({ name, counterAttacks }) => !own.includes(name) && !counterAttacks)
      .map(({ id }) => words.force(view, id).replace(/^./, (first) => first.toLowerCase())),
  ];
}

const mentions = (text, name) =>
  text
    .split(name)
    .slice(1)
    .some((after) => !/^ ?\d/.test(after));

test.each(fulda.scenarios)(
  'all that happens in $name reads cleanly',
  { timeout: 60_000 },
  (scenario) => {
    const said = { en: new Set(), fr: new Set() };
    const told = { nato: new Set(), pact: new Set() };
    const faults = [];
    const shown = new Set();
    const happened = new Set();
    let last;

    for (const [state, actions] of play(scenario)) {
      last = state;
      for (const { type, block } of state.events) {
        happened.add(type);
        if (type === 'revealed' || type === 'eliminated') shown.add(block);
      }
      const views = fulda.sides.map((side) => fulda.playerView(state, side));
      const own = views.find(({ viewer }) => viewer === fulda.toAct(state)) ?? views[0];
      for (const words of LANGUAGES) {
        const labels = actions.map((action) => words.action(own, action));
        if (new Set(labels).size < labels.length) faults.push(`alike: ${labels.join(' | ')}`);
        if (actions.length > 0 && words.action(state, actions.at(-1)) !== labels.at(-1))
          faults.push(`differs on a state: ${labels.at(-1)}`);
        if (words.prompt(state) !== words.prompt(own))
          faults.push(`differs on a state: ${words.prompt(own)}`);
        for (const position of [state, ...views]) {
          const texts = [
            words.prompt(position),
            ...position.events.map((event) => words.event(position, event)),
            ...(position === own ? labels : []),
          ];
          for (const text of texts) said[words.language].add(text);
          if (position === state) continue;
          // Nothing that has been shown becomes a secret again, so each text is checked once.
          const fresh = texts.filter((text) => !told[position.viewer].has(text));
          if (fresh.length === 0) continue;
          for (const text of fresh) told[position.viewer].add(text);
          const all = fresh.join('\n');
          for (const name of secretsOf(position, shown, words))
            if (mentions(all, name)) faults.push(`${position.viewer} is told of ${name}`);
        }
      }
    }
    for (const words of LANGUAGES) {
      for (const text of [words.outcome(last.outcome), ...words.verdict(last.outcome)])
        said[words.language].add(text);
    }

    const { roster, forces } = fulda.orderOfBattle(last);
    const names = [...roster.filter(({ role }) => role !== 'dummy'), ...forces]
      .map(({ name }) => name)
      .sort((a, b) => b.length - a.length);
    const given = new RegExp(names.join('|'), 'g');
    for (const text of [...said.en, ...said.fr]) {
      if (
        DEBRIS.test(text.replace(/[A-Z]+-(under-)?\w+/g, 'X')) ||
        RAW_ID.test(text.replace(HYPHENATED, ''))
      )
        faults.push(text);
    }
    for (const text of said.fr) {
      const ours = text.replace(given, 'X');
      if (ENGLISH.test(ours) || BAD_FRENCH.test(ours)) faults.push(text);
    }

    expect(faults.slice(0, 5)).toEqual([]);
    expect([...happened]).toEqual(
      expect.arrayContaining(['moved', 'revealed', 'duel', 'game-ended']),
    );
  },
);
