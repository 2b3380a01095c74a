// A table for Memoir '44: a scenario, queries, bots, words, pictures, records and patches.
import assert from 'node:assert/strict';
import {
  applyPatches,
  createRecorder,
  createRng,
  HexfrontError,
  IllegalActionError,
  loadPlayerRecord,
  loadRecord,
  makePatches,
  memoir44,
  playerRecord,
  replay,
  resumeRecorder,
  saveRecord,
  type Game,
  type GameRecord,
  type TypesOf,
} from 'hexfront';
import { heuristicBot, searchBot, type Bot } from 'hexfront/bots';
import type { Action, GameEvent, GameOptions, Scenario, State, View } from 'hexfront/memoir44';
import { memoir44Words, renderMemoir44, type Highlight } from 'hexfront/render';

type Types = TypesOf<typeof memoir44>;
export const game: Game<Types> = memoir44;

const written: Scenario = {
  format: 'hexfront-memoir44-scenario',
  version: 1,
  name: 'The Ford',
  board: 'standard',
  face: 'country',
  top: 'axis',
  first: 'allies',
  sides: { allies: { cards: 4, medals: 1 }, axis: { cards: 4, medals: 1 } },
  terrain: [{ hex: 'I5', kind: 'forest' }],
  units: [
    { hex: 'G5', side: 'allies', type: 'infantry' },
    { hex: 'I5', side: 'axis', type: 'infantry', figures: 2 },
  ],
  specialRules: { revisedSight: true },
};
const { scenario, warnings } = memoir44.readScenario(memoir44.makeScenarioJson(written));
assert.deepEqual(warnings, []);
assert.deepEqual(scenario, memoir44.parseScenario(written));
assert.throws(() => memoir44.importM44('{'), HexfrontError);

const options: GameOptions = { houseRules: ['retreat'], skipEmptyAmbush: true };
const rng = createRng(createRng('ford').save());
const recorder = createRecorder(memoir44, scenario, options, rng);
const start: State = recorder.state;
const rulesInForce: readonly string[] = start.houseRules;
assert.deepEqual(rulesInForce, ['retreat']);

const [from, to] = [memoir44.hexNamed(start, 'G5'), memoir44.hexNamed(start, 'I5')];
const { row, col } = memoir44.hexCoordinates(start, to);
assert.equal(memoir44.hexName(start, memoir44.hexAt(start, row, col)), 'I5');
assert.equal(memoir44.unitAt(start, to)?.figures, 2);
assert.ok(memoir44.hasLineOfSight(start, from, to));
assert.equal(memoir44.explainAttack(start, from, to).dice, 1);
assert.ok(Array.isArray(memoir44.reachable(start, from)));
assert.deepEqual(memoir44.playerView(start, 'allies').players.axis.hand, Array(4).fill('hidden'));

const early: Action = { type: 'end-moves' };
const refusal = memoir44.checkAction(start, early);
assert.equal(refusal?.code, 'not-now');
assert.throws(() => memoir44.applyAction(start, early, memoir44.namedDice([])), IllegalActionError);

const [english, french] = [memoir44Words('en'), memoir44Words('fr')];
assert.notEqual(english.refusal(refusal), french.refusal(refusal));
assert.ok(memoir44.houseRules.every(({ id }) => french.houseRule(id).title.length > 0));

const keen: Bot<Types> = {
  choose: (view, actions, dice) =>
    actions.find(({ type }) => type === 'attack') ??
    heuristicBot(memoir44).choose(view, actions, dice),
};
const bots = { allies: keen, axis: searchBot(memoir44, { iterations: 2 }) };
const events: GameEvent[] = [];
let seen: View = memoir44.playerView(start, 'axis');
for (let side = memoir44.toAct(start); side; side = memoir44.toAct(recorder.state)) {
  const view = memoir44.playerView(recorder.state, side);
  const action = bots[side].choose(view, memoir44.legalActions(view), rng);
  assert.ok(english.prompt(view) && french.action(view, action));
  const state = recorder.apply(action, rng);
  for (const event of state.events) assert.equal(typeof english.event(state, event), 'string');
  events.push(...state.events);
  const next = memoir44.playerView(state, 'axis');
  seen = applyPatches(seen, makePatches(seen, next));
  assert.deepEqual(seen, next);
}
const end = recorder.state;
assert.equal(memoir44.outcome(end)?.reason, 'medals');
assert.ok(events.some((event) => event.type === 'attacked' && event.hits > 0));

const highlights: Highlight[] = [{ at: to, kind: 'target', label: 'Here' }];
assert.match(renderMemoir44(seen, { highlights, bottom: 'axis', names: true }), /<svg[^]*Here/);

const record: GameRecord<Types> = loadRecord(memoir44, saveRecord(recorder.record()));
assert.deepEqual(replay(memoir44, record, 0), start);
const copy = loadPlayerRecord(memoir44, saveRecord(playerRecord(memoir44, record, 'axis')));
assert.deepEqual(replay(memoir44, copy), seen);

const resumed = resumeRecorder(memoir44, record);
assert.equal(memoir44.outcome(resumed.undo({ force: true })), null);
assert.deepEqual(resumed.redo(), end);
assert.deepEqual(memoir44.load(new TextEncoder().encode(memoir44.save(end))), end);
