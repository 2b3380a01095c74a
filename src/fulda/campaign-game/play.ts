import { admitListed, GAME_OVER, NOT_YOUR_DECISION, refuseUnlisted } from '../../core/actions.js';
import { requireRng } from '../../core/chance.js';
import { commit, deepFreeze, isFrozen } from '../../core/commit.js';
import { holdsDraft, snapshot, undrafted } from '../../core/drafts.js';
import { IllegalActionError, type Refusal } from '../../core/errors.js';
import {
  refuseArgument,
  requireFullState,
  requireSide,
  requireSteppable,
  requireView,
} from '../../core/guards.js';
import type { Rng } from '../../core/rng.js';
import { FIRST_REVISION } from '../../core/rules/revision.js';
import { checkCampaignAction, type CampaignOutcome } from '../campaign/campaign.js';
import { SIDES, type Side } from '../side.js';
import type { Action } from '../tactics/actions.js';
import type { State } from '../tactics/state.js';
import type { BattleGame } from './create.js';
import { eventsOf, isOpening, progressOf } from './progress.js';
import { battleNumbered, knownScenario } from './scenario.js';
import type {
  CampaignGameAction,
  CampaignPosition,
  CampaignState,
  CampaignView,
  StartBattle,
} from './state.js';

export function requirePosition(position: CampaignPosition): void {
  if (Array.isArray((position as Partial<CampaignState> | undefined)?.nextBattles)) return;
  refuseArgument("Expected a Fulda campaign's state or view: see createGame and load");
}

/** A position whose parts, but for its battle and events, are frozen, so that a result may share them. */
function shareable<P extends CampaignPosition>(given: P): P {
  requirePosition(given);
  const position = undrafted(given);
  if (isFrozen(position)) return position;
  const { scenario, options, campaign, nextBattles, outcome } = position;
  return {
    ...position,
    scenario: knownScenario(scenario),
    ...(snapshot({ options, campaign, nextBattles, outcome }) as object),
  };
}

export function givenState(given: CampaignState): CampaignState {
  const state = shareable(given);
  requireFullState(state);
  return state;
}

/** The battle that is being fought, or `null` at a stop and at the end. */
export function battleInProgress<P extends CampaignPosition>(position: P): P['battle'] {
  requirePosition(position);
  return position.battle?.outcome === null ? position.battle : null;
}

export function toAct(battles: BattleGame, position: CampaignPosition): Side | null {
  const battle = battleInProgress(position);
  if (battle) return battles.toAct(battle);
  return position.outcome ? null : position.options.chooser;
}

export function outcome(position: CampaignPosition): CampaignOutcome | null {
  requirePosition(position);
  return undrafted(position.outcome);
}

const isChooser = ({ viewer, options }: CampaignPosition): boolean =>
  viewer === null || viewer === options.chooser;

const starts = ({ nextBattles }: CampaignPosition): StartBattle[] =>
  nextBattles.map(({ scenario }) => ({ type: 'start-battle', scenario }));

export function legalActions(
  battles: BattleGame,
  position: CampaignPosition,
): CampaignGameAction[] {
  const battle = battleInProgress(position);
  if (battle) return battles.legalActions(battle);
  return isChooser(position) ? starts(position) : [];
}

function refuseAtStop(position: CampaignPosition, value: unknown): Refusal | null {
  if (position.outcome) return GAME_OVER;
  if (!isChooser(position)) return NOT_YOUR_DECISION;
  const verdict = admitListed<StartBattle, string>(
    value,
    () => starts(position),
    (legal, action) =>
      (action.type === 'start-battle' ? checkCampaignAction(position.campaign, action) : null) ??
      refuseUnlisted(legal, action),
  );
  return 'action' in verdict ? null : verdict;
}

export function checkAction(
  battles: BattleGame,
  position: CampaignPosition,
  action: unknown,
): Refusal | null {
  const battle = battleInProgress(position);
  return battle ? battles.checkAction(battle, action) : refuseAtStop(position, action);
}

function startBattle(
  battles: BattleGame,
  { scenario, options, revision = FIRST_REVISION, nextBattles }: CampaignState,
  action: StartBattle,
  rng: Rng,
): State {
  const { carryOvers } = nextBattles.find((next) => next.scenario === action.scenario)!;
  const { setUp, houseRules } = options;
  const chosen = battleNumbered(scenario, action.scenario);
  return battles.createGame(chosen, { setUp, houseRules, revision, carryOvers }, rng);
}

export function applyAction(
  battles: BattleGame,
  given: CampaignState,
  action: CampaignGameAction,
  rng: Rng,
): CampaignState {
  const before = givenState(given);
  const fought = battleInProgress(before);
  const refused = fought ? null : refuseAtStop(before, action);
  if (refused) throw new IllegalActionError(refused);
  const battle = fought
    ? battles.applyAction(fought, action as Action, rng)
    : startBattle(battles, before, action as StartBattle, rng);
  return commit(before, { ...before, battle, ...progressOf(before.campaign, battle, !fought) });
}

export function clone(battles: BattleGame, given: CampaignState): CampaignState {
  const state = givenState(given);
  const battle = state.battle && battles.clone(state.battle);
  return { ...state, battle, events: eventsOf(state.campaign, battle, isOpening(state)) };
}

export function step(
  battles: BattleGame,
  state: CampaignState,
  action: CampaignGameAction,
  rng: Rng,
): void {
  const fought = battleInProgress(state);
  requireSteppable(state, rng);
  if (holdsDraft(state)) return void Object.assign(state, applyAction(battles, state, action, rng));
  if (fought) battles.step(fought, action as Action, rng);
  else state.battle = battles.clone(startBattle(battles, state, action as StartBattle, rng));
  Object.assign(state, progressOf(state.campaign, state.battle, !fought));
}

export function playerView(battles: BattleGame, given: CampaignState, side: Side): CampaignView {
  const state = givenState(given);
  requireSide(side, SIDES);
  const battle = state.battle && battles.playerView(state.battle, side);
  const events = eventsOf(state.campaign, battle, isOpening(state));
  return deepFreeze({ ...state, viewer: side, battle, events });
}

export function sampleState(battles: BattleGame, given: CampaignView, rng: Rng): CampaignState {
  const view = shareable(given);
  requireRng(rng);
  requireView(view, SIDES);
  const battle = view.battle && battles.sampleState(view.battle, rng);
  const events = eventsOf(view.campaign, battle, isOpening(view));
  return deepFreeze({ ...view, viewer: null, battle, events });
}

/** Starting a battle tells no secret: it only makes new ones, by chance. */
export function revealsSecret(
  battles: BattleGame,
  from: CampaignState,
  to: CampaignState,
): boolean {
  const [before, after] = [battleInProgress(givenState(from)), givenState(to).battle];
  return before !== null && after !== null && battles.revealsSecret(before, after);
}
