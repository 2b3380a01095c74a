import * as v from 'valibot';
import { requireRng } from '../../core/chance.js';
import { deepFreeze } from '../../core/commit.js';
import { undrafted } from '../../core/drafts.js';
import { HexfrontError } from '../../core/errors.js';
import { refuseArgument } from '../../core/guards.js';
import { fields, isRecord, parseWith } from '../../core/parse.js';
import type { Rng } from '../../core/rng.js';
import { chooseRules, writtenChoice } from '../../core/rules/choice.js';
import { parseRevision } from '../../core/rules/revision.js';
import { quote } from '../../core/suggest.js';
import { cloneState } from '../clone.js';
import type { Context } from '../rules/context.js';
import type { Field } from '../rules/field.js';
import type { Scenario } from '../scenario/scenario.js';
import { allUnits } from '../scenario/uses.js';
import { SIDES } from '../side.js';
import { NO_MARKS, NOBODY, type Player, type State } from '../state.js';
import { LATEST_REVISION } from '../superseded/base-game.js';
import { SET_UP, START_TURN } from '../turn/flow.js';
import { deploy } from '../turn/units.js';
import type { Catalogue } from './catalogue.js';
import { contextFor } from './contexts.js';
import { fieldOf, runToDecision } from './fields.js';
import { applyStart, refuseStart } from './start.js';

const optionsSchema = fields({
  houseRules: v.optional(v.unknown()),
  revision: v.optional(v.unknown()),
  skipEmptyAmbush: v.optional(v.boolean()),
  start: v.optional(v.unknown()),
});

/** The scenario as a state holds it. */
export function checkScenario({ contents }: Catalogue, scenario: Scenario): Scenario {
  if (isRecord(scenario) && 'scenario' in scenario && 'warnings' in scenario)
    refuseArgument("Expected a scenario: pass the import's .scenario");
  return contents.scenarioFor(undrafted(scenario));
}

/** The ids of the rules whose own unit types or terrain a scenario uses. */
export const ownersOfPieces = ({ contents }: Catalogue, scenario: Scenario): string[] =>
  [...contents.houseRules.known.values()]
    .filter(
      ({ tables }) =>
        tables &&
        (allUnits(scenario).some(({ type }) => type in tables.units) ||
          scenario.terrain.some(({ kind }) => kind in tables.terrain)),
    )
    .map(({ id }) => id);

const newPlayer = (): Player => ({
  hand: [],
  faceDown: [],
  faceUp: [],
  owed: 0,
  won: 0,
  medals: 0,
});

const emptyState = (
  { scenario, houseRules, settings, revision, plan }: Context,
  skipEmptyAmbush: boolean,
): State => ({
  viewer: null,
  scenario,
  houseRules,
  settings,
  revision,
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
});

/** A scenario's pieces on the board, before any card is dealt. It may lack an army. */
export function laidOut(
  catalogue: Catalogue,
  given: Scenario,
  options?: unknown,
  rng?: Rng,
): Field {
  const asked = parseWith(optionsSchema, options ?? {}, 'invalid-argument', 'options');
  const scenario = checkScenario(catalogue, given);
  const chosen = chooseRules(catalogue.contents.houseRules, asked.houseRules);
  const choice = [...writtenChoice(chosen), ...ownersOfPieces(catalogue, scenario)];
  const known = { latest: LATEST_REVISION, usual: LATEST_REVISION };
  const revision = parseRevision(asked.revision, known, 'invalid-argument', 'options.revision');
  const context = contextFor(catalogue, scenario, choice, revision);
  const state = cloneState(emptyState(context, asked.skipEmptyAmbush ?? false)) as State;
  const field = fieldOf(catalogue, state, rng);
  for (const unit of field.plan.units) deploy(field, unit);
  return field;
}

export function createGame(
  catalogue: Catalogue,
  given: Scenario,
  options: unknown,
  rng: Rng,
): State {
  requireRng(rng);
  const field = laidOut(catalogue, given, options, rng);
  const state = field.state as State;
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
  const start = isRecord(options) ? options.start : undefined;
  if (start !== undefined) applyStart(field, start);
  runToDecision(field);
  if (start !== undefined && state.outcome) refuseStart('The game would be over at once');
  return deepFreeze(state);
}
