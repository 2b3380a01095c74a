// A host of Fulda: the campaign, a battle with its queries and words, and boardgame.io.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import { createRng } from 'hexfront';
import { boardgameIo, viewOf } from 'hexfront/boardgame.io';
import { heuristicBot } from 'hexfront/bots';
import * as fulda from 'hexfront/fulda';
import { campaign, type AttackExplanation, type State, type View } from 'hexfront/fulda';
import { fuldaWords, renderFulda } from 'hexfront/render';

const rng = createRng(1985);

const fresh: campaign.Campaign = campaign.createCampaign('grand');
const next = campaign.nextBattles(fresh)[0]!;
const begun = campaign.applyCampaignAction(fresh, {
  type: 'start-battle',
  scenario: next.scenario,
});
assert.equal(begun.battle?.scenario, next.scenario);
assert.equal(campaign.campaignOutcome(begun), null);
assert.deepEqual(campaign.loadCampaign(campaign.saveCampaign(begun)), begun);

const bundled = fulda.scenarios.find(({ number }) => number === next.scenario)!;
const scenario = fulda.parseScenario(fulda.makeScenarioJson(bundled));
const options: fulda.GameOptions = { setUp: 'ready-made', carryOvers: next.carryOvers };
const state: State = fulda.clone(fulda.createGame(scenario, options, rng));

const words = fuldaWords('fr');
const bot = heuristicBot(fulda);
for (let count = 0; count < 60; count++) {
  const view: View = fulda.playerView(state, fulda.toAct(state)!);
  const action = bot.choose(view, fulda.legalActions(view), rng);
  assert.equal(fulda.checkAction(state, action), null);
  assert.ok(words.prompt(view) && words.action(view, action));
  const odds: AttackExplanation[] = fulda.explainAction(state, action);
  assert.ok(odds.every(({ refusal }) => refusal === null));
  fulda.step(state, action, rng);
}

const block = state.blocks.find(({ status }) => status === 'on-map')!;
assert.equal(fulda.placeNamed(state, fulda.placeName(state, block.place)), block.place);
assert.equal(fulda.townOf(state).locations[block.place]?.place, block.place);
assert.equal(fulda.orderOfBattle(state).roster[block.id]?.side, block.side);
assert.ok(fulda.visiblePlaces(state, block.id).length > 0);
assert.deepEqual(fulda.load(fulda.save(state)), state);

const hidden = fulda.playerView(state, 'nato');
assert.deepEqual(fulda.playerView(fulda.sampleState(hidden, rng), 'nato').blocks, hidden.blocks);
assert.match(renderFulda(hidden, { highlights: [{ at: block.place, kind: 'selected' }] }), /<svg/);

const require = createRequire(import.meta.url);
const { Client }: typeof import('boardgame.io/client') = require('boardgame.io/client');
const { Local }: typeof import('boardgame.io/multiplayer') = require('boardgame.io/multiplayer');

const hosted = boardgameIo(fulda, { rng, scenario: 1, options: { setUp: 'ready-made' } });
export const games: Game[] = [hosted];
const client = Client({ game: hosted, multiplayer: Local(), playerID: '0', debug: false });
client.start();
client.moves.start!();
await new Promise((resolve) => setTimeout(resolve));
const dealt: View | null = viewOf(client.getState()!.G);
client.stop();
assert.equal(dealt?.viewer, 'nato');
assert.equal(dealt.scenario.number, 2);
