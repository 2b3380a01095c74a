import * as v from 'valibot';
import { deepFreeze, sameJson } from '../../core/commit.js';
import { HexfrontError, within } from '../../core/errors.js';
import { fields, isRecord, listOf, parseWith, word } from '../../core/parse.js';
import { readSave, writeSave } from '../../core/save-file.js';
import { scenarioNumberSchema } from '../campaign/arguments.js';
import { nextBattles, type Campaign } from '../campaign/campaign.js';
import { factsSchema } from '../campaign/facts.js';
import { replay } from '../campaign/save.js';
import { SCENARIO_NUMBERS } from '../campaign/scenarios.js';
import { SIDES } from '../side.js';
import type { State } from '../tactics/state.js';
import { playedRevision } from '../tactics/superseded/revisions.js';
import { openCampaign, setUpSchema, type BattleGame } from './create.js';
import { givenState } from './play.js';
import { isOpening, progressOf } from './progress.js';
import { battleNumbered, knownScenario } from './scenario.js';
import type { CampaignState } from './state.js';

const FORMAT = { format: 'hexfront-fulda-campaign-save', version: 1 };

/** A battle's own save, without the scenario and the rules, which the campaign's holds once. */
const battleSave = (battles: BattleGame, battle: State): object => ({
  ...(JSON.parse(battles.save(battle)) as object),
  scenario: undefined,
  houseRules: undefined,
});

export function save(battles: BattleGame, given: CampaignState): string {
  const state = givenState(given);
  const { scenario, options, revision, campaign, battle } = state;
  // A finished battle is judged again when it is loaded.
  const earlier = battle?.outcome ? campaign.results.slice(0, -1) : campaign.results;
  return writeSave(FORMAT, {
    scenario,
    houseRules: options.houseRules as readonly unknown[] | undefined,
    progress: {
      revision,
      setUp: options.setUp,
      chooser: options.chooser,
      reports: earlier.map(({ facts }) => facts),
      battle: battle && {
        scenario: battle.scenario.number,
        opening: isOpening(state),
        save: battleSave(battles, battle),
      },
    },
  });
}

const battleSchema = fields({
  scenario: scenarioNumberSchema,
  opening: v.boolean(),
  save: v.custom<object>(isRecord, "Expected a battle's save"),
});

const progressSchema = fields({
  revision: v.optional(v.unknown()),
  setUp: setUpSchema,
  chooser: word(SIDES),
  reports: listOf(factsSchema, SCENARIO_NUMBERS.length),
  battle: v.nullable(battleSchema),
});

function refuse(cause: string, place: string): never {
  throw new HexfrontError('invalid-save', cause, place);
}

function loadBattle(
  battles: BattleGame,
  { scenario, options, revision }: CampaignState,
  before: Campaign,
  saved: v.InferOutput<typeof battleSchema>,
): State {
  replay(before, { type: 'start-battle', scenario: saved.scenario }, 'progress.battle.scenario');
  const text = JSON.stringify({
    ...saved.save,
    scenario: battleNumbered(scenario, saved.scenario),
    houseRules: options.houseRules,
  });
  const battle = within('progress.battle.save', () => battles.load(text));
  const place = 'progress.battle.save.progress';
  if (battle.revision !== revision)
    refuse('The battle and its campaign have different revisions', `${place}.revision`);
  const { carryOvers } = nextBattles(before).find((next) => next.scenario === saved.scenario)!;
  if (!sameJson(battle.carryOvers, carryOvers))
    refuse('These are not what the battle before carried over', `${place}.carryOvers`);
  return battle;
}

/** The first stop of the saved campaign. Of its options, only the house rules are not yet checked. */
function reopen(...given: Parameters<typeof openCampaign>): CampaignState {
  try {
    return openCampaign(...given);
  } catch (error) {
    if (!(error instanceof HexfrontError) || error.code !== 'invalid-argument') throw error;
    const { message, place = 'houseRules' } = error;
    refuse(message.replace(` (at ${place})`, ''), place);
  }
}

export function load(battles: BattleGame, text: string | Uint8Array): CampaignState {
  const saved = readSave(FORMAT, text);
  // The revision comes first, since a later one may be why the rest cannot be read.
  const named = isRecord(saved.progress) ? saved.progress.revision : undefined;
  const revision = playedRevision(named, 'invalid-save', 'progress.revision');
  const progress = parseWith(progressSchema, saved.progress, 'invalid-save', 'progress');
  const { setUp, chooser, reports } = progress;
  const options = { setUp, chooser, revision, houseRules: saved.houseRules };
  const start = reopen(battles, knownScenario(saved.scenario), options);
  if (progress.battle === null) {
    if (reports.length === 0) return start;
    refuse('The last battle is missing', 'progress.battle');
  }
  const before = reports.reduce(
    (campaign, facts, i) => replay(campaign, { type: 'report', facts }, `progress.reports[${i}]`),
    start.campaign,
  );
  const battle = loadBattle(battles, start, before, progress.battle);
  return deepFreeze({ ...start, battle, ...progressOf(before, battle, progress.battle.opening) });
}
