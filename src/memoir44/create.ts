import * as v from 'valibot';
import { requireRng } from '../core/chance.js';
import { deepFreeze } from '../core/commit.js';
import { HexfrontError } from '../core/errors.js';
import { fields, isRecord, parseWith } from '../core/parse.js';
import type { Rng } from '../core/rng.js';
import { quote } from '../core/suggest.js';
import { runToDecision } from './engine.js';
import { fieldOf } from './field.js';
import { HOUSE_RULES } from './house-rules/index.js';
import { findRules } from './house-rules/known.js';
import { parseScenario } from './scenario/parse.js';
import { planOf } from './scenario/plan.js';
import type { Scenario } from './scenario/scenario.js';
import { SIDES } from './side.js';
import { NO_MARKS, NOBODY, type Player, type State } from './state.js';
import { SET_UP, START_TURN } from './turn/flow.js';
import { deploy } from './turn/units.js';

/** How a game is played. */
export interface GameOptions {
  /** `'all'`, or the ids of the house rules to use, in any order. The default is none. */
  readonly houseRules?: 'all' | readonly string[];
  /**
   * Asks the defender about an Ambush only when they hold the card. That saves clicks, but tells
   * the attacker what they hold.
   */
  readonly skipEmptyAmbush?: boolean;
}

const optionsSchema = fields({
  houseRules: v.optional(v.unknown()),
  skipEmptyAmbush: v.optional(v.boolean()),
});

/** The ids of the chosen rules, checked and in order. */
export function chooseRules(choice: unknown = []): readonly string[] {
  const ids = choice === 'all' ? HOUSE_RULES.map(({ id }) => id) : choice;
  if (!Array.isArray(ids)) {
    const message = `Expected "all" or a list of ids, but found ${quote(choice)}`;
    throw new HexfrontError('invalid-argument', message, 'houseRules');
  }
  return Object.freeze(findRules(ids).map(({ id }) => id));
}

/** The scenario as a state holds it. Only one that the library made is spared the check. */
export function checkScenario(scenario: Scenario): Scenario {
  if (isRecord(scenario) && 'scenario' in scenario && 'warnings' in scenario) {
    throw new HexfrontError('invalid-argument', "Expected a scenario: pass the import's .scenario");
  }
  return parseScenario(scenario);
}

const newPlayer = (): Player => ({
  hand: [],
  faceDown: [],
  faceUp: [],
  owed: 0,
  won: 0,
  medals: 0,
});

function emptyState(
  scenario: Scenario,
  houseRules: readonly string[],
  skipEmptyAmbush: boolean,
): State {
  const plan = planOf(scenario);
  return {
    viewer: null,
    scenario,
    houseRules,
    skipEmptyAmbush,
    turn: 1,
    active: scenario.first,
    units: [],
    occupants: [...plan.board.row].fill(NOBODY),
    terrain: plan.terrain,
    players: { allies: newPlayer(), axis: newPlayer() },
    deck: [],
    discards: [],
    removed: [],
    command: null,
    lastCommand: null,
    orders: [],
    holders: Array.from(plan.objectives, () => null),
    pending: [START_TURN, SET_UP],
    outcome: null,
    events: [],
    marks: NO_MARKS,
  };
}

/** A new, frozen state, with the hands dealt. It throws if the scenario cannot be played. */
export function createGame<S extends State = State>(
  scenario: Scenario,
  options: GameOptions,
  rng: Rng,
): S {
  requireRng(rng);
  const given = parseWith(optionsSchema, options ?? {}, 'invalid-argument', 'options');
  const state = emptyState(
    checkScenario(scenario),
    chooseRules(given.houseRules),
    given.skipEmptyAmbush ?? false,
  );
  const field = fieldOf(state, rng);
  for (const unit of field.plan.units) deploy(field, unit);

  const absent = SIDES.filter((side) => !field.rules.hasForces(field, side));
  if (absent.length > 0) {
    const lack =
      absent.length === 2
        ? 'it has no units'
        : `it has no ${absent[0] === 'axis' ? 'Axis' : 'Allied'} units`;
    const message = `The scenario ${quote(state.scenario.name)} cannot be played: ${lack}`;
    throw new HexfrontError('unplayable-scenario', message);
  }

  state.deck = [...field.rules.allCards(field)];
  field.rules.deal(field);
  runToDecision(field);
  return deepFreeze(state as S);
}
