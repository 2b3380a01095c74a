import { deepFreeze } from '../../core/commit.js';
import { IllegalActionError, refusal, type Refusal } from '../../core/errors.js';
import { parseWith, word } from '../../core/parse.js';
import type { Rng } from '../../core/rng.js';
import { SIDES, type Side } from '../side.js';
import { campaignActionSchema, type CampaignAction } from './actions.js';
import { refuseBattleAction } from './battle-refusals.js';
import type { Battle } from './battle-state.js';
import { applyBattleAction, createBattle } from './battle.js';
import type { CarryOver } from './carry-over.js';
import type { BattleFacts } from './facts.js';
import { LINE_IDS, LINES, STRATEGIC_VICTORY, type LineId } from './lines.js';
import { checked, requireState, shareable, type Checked } from './reducer.js';
import type { RefusalCode } from './refusals.js';
import type { ScenarioNumber } from './scenarios.js';
import { judgeBattle, type Result, type Verdict } from './victory.js';

/** The grand campaign, or the small campaign of one line. */
export type CampaignScope = 'grand' | LineId;

export const scopeSchema = word(['grand', ...LINE_IDS]);

/** A campaign: frozen, plain JSON. */
export interface Campaign {
  /** The lines that it is fought on. */
  readonly scope: CampaignScope;
  /** The battles fought, in order. */
  readonly results: readonly {
    /** The final position, as reported. */
    readonly facts: BattleFacts;
    /** What `judgeBattle` made of it. */
    readonly verdict: Verdict;
  }[];
  /** The battle whose turns are being followed. */
  readonly battle: Battle | null;
}

/** A battle that may be fought next. */
export interface NextBattle {
  /** The line that it belongs to. */
  readonly line: LineId;
  /** Its number in the booklet: it is `fulda.scenarios[scenario - 1]`. */
  readonly scenario: ScenarioNumber;
  /** For `createGame` or `createBattle`. Empty for a line's first battle, and after a draw. */
  readonly carryOvers: readonly CarryOver[];
}

/** The result of a whole campaign. */
export interface CampaignOutcome extends Result {
  /** `tactical` for a small campaign, `strategic` for the grand one. */
  readonly scale: 'tactical' | 'strategic';
  /** Who won each of its lines; `null` for a drawn one. */
  readonly lines: readonly {
    /** Which line. */
    readonly line: LineId;
    /** The winner of its second battle. */
    readonly winner: Side | null;
  }[];
}

export const requireCampaign = (campaign: Campaign): void =>
  requireState(campaign, 'campaign', 'results');

/** A campaign with no battle fought. */
export const createCampaign = <C extends Campaign = Campaign>(scope: CampaignScope): C =>
  deepFreeze<Campaign>({
    scope: parseWith(scopeSchema, scope, 'invalid-argument', 'scope'),
    results: [],
    battle: null,
  }) as C;

export const linesOf = ({ scope }: Pick<Campaign, 'scope'>): readonly LineId[] =>
  scope === 'grand' ? LINE_IDS : [scope];

/** The winners of the battles fought on a line, in order. */
const winnersOn = ({ results }: Campaign, line: LineId): (Side | null)[] =>
  results
    .filter(({ facts }) => LINES[line].scenarios.includes(facts.scenario))
    .map(({ verdict }) => verdict.winner);

/**
 * The battles that may be fought next: the second of a line that is begun, or else the first of
 * each line that is left. While a battle is in progress it is the only one; at the end, none.
 */
export function nextBattles(campaign: Campaign): NextBattle[] {
  requireCampaign(campaign);
  const open: NextBattle[] = [];
  for (const line of linesOf(campaign)) {
    const winners = winnersOn(campaign, line);
    const scenario = LINES[line].scenarios[winners.length];
    if (scenario === undefined) continue;
    const [winner] = winners;
    const next = { line, scenario, carryOvers: winner ? LINES[line].after[winner] : [] };
    if (winners.length > 0 || campaign.battle?.scenario === scenario) return [next];
    open.push(next);
  }
  return open;
}

const DRAW: Result = { winner: null, level: 'draw' };

function tacticalResult([first, winner]: readonly (Side | null)[]): Result {
  return winner ? { winner, level: first === winner ? 'decisive' : 'marginal' } : DRAW;
}

function strategicResult(lines: CampaignOutcome['lines']): Result {
  for (const winner of SIDES) {
    const won = lines.filter((line) => line.winner === winner).length;
    if (won >= STRATEGIC_VICTORY.decisive) return { winner, level: 'decisive' };
    if (won >= STRATEGIC_VICTORY.marginal) return { winner, level: 'marginal' };
  }
  return DRAW;
}

/** Each line whose battles are all fought, with the winner of its last. */
export const finishedLines = (campaign: Campaign): CampaignOutcome['lines'] =>
  linesOf(campaign).flatMap((line) => {
    const winner = winnersOn(campaign, line)[LINES[line].scenarios.length - 1];
    return winner === undefined ? [] : { line, winner };
  });

/** The result, or `null` until every battle is fought. */
export function campaignOutcome(campaign: Campaign): CampaignOutcome | null {
  if (nextBattles(campaign).length > 0) return null;
  const lines = finishedLines(campaign);
  return campaign.scope === 'grand'
    ? { ...strategicResult(lines), scale: 'strategic', lines }
    : { ...tacticalResult(winnersOn(campaign, campaign.scope)), scale: 'tactical', lines };
}

function refuseCampaignAction(
  campaign: Campaign,
  action: CampaignAction,
): Refusal<RefusalCode> | null {
  const { battle } = campaign;
  if (battle !== null) {
    if (action.type === 'start-battle') {
      return refusal('battle-in-progress', `Scenario ${battle.scenario} is still in progress`);
    }
    return action.type === 'abandon-battle' ? null : refuseBattleAction(battle, action);
  }
  const open = nextBattles(campaign).map(({ scenario }) => scenario);
  if (open.length === 0) return refusal('game-over', 'The campaign is over');
  if (action.type !== 'start-battle' && action.type !== 'report') {
    return refusal('no-battle', 'No battle is in progress');
  }
  const { scenario } = action.type === 'report' ? action.facts : action;
  return open.includes(scenario)
    ? null
    : refusal('wrong-scenario', `The next scenario is ${open.join(' or ')}, not ${scenario}`);
}

function check(campaign: Campaign, value: unknown): Checked<CampaignAction> {
  requireCampaign(campaign);
  return checked(campaignActionSchema, value, (action) => refuseCampaignAction(campaign, action));
}

/** The refusal that `applyCampaignAction` would throw, or `null`. It takes any value. */
export const checkCampaignAction = (
  campaign: Campaign,
  action: unknown,
): Refusal<RefusalCode> | null => check(campaign, action).refusal;

function resolve(campaign: Campaign, action: CampaignAction, rng: Rng | undefined): Campaign {
  switch (action.type) {
    case 'start-battle': {
      const next = nextBattles(campaign).find(({ scenario }) => scenario === action.scenario)!;
      return { ...campaign, battle: createBattle(next.scenario, next.carryOvers) };
    }
    case 'abandon-battle':
      return { ...campaign, battle: null };
    case 'report': {
      const result = { facts: action.facts, verdict: judgeBattle(action.facts) };
      return { ...campaign, results: [...campaign.results, result], battle: null };
    }
    default:
      return { ...campaign, battle: applyBattleAction(campaign.battle!, action, rng) };
  }
}

/**
 * The next, frozen campaign. `rng` rolls the dice that the action leaves out. An illegal action
 * throws `IllegalActionError` and draws nothing from it.
 */
export function applyCampaignAction<C extends Campaign = Campaign>(
  campaign: C,
  action: CampaignAction,
  rng?: Rng,
): C {
  const { action: legal, refusal: refused } = check(campaign, action);
  if (refused) throw new IllegalActionError(refused);
  return deepFreeze(resolve(shareable(campaign), legal, rng) as C);
}
