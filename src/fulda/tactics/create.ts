import * as v from 'valibot';
import { pickIndex, requireRng } from '../../core/chance.js';
import { deepFreeze } from '../../core/commit.js';
import { HexfrontError } from '../../core/errors.js';
import { describeUnknownWord, fields, listOf, parseWith, word } from '../../core/parse.js';
import type { Rng } from '../../core/rng.js';
import { carryOverSchema, type CarryOver } from '../campaign/carry-over.js';
import { BOOKLET } from '../campaign/scenarios.js';
import { SIDES } from '../side.js';
import { drawExits, drawObjectives, isCarried, newBlock } from './briefing.js';
import { fieldOf } from './context.js';
import { listActions, performAction, runToDecision } from './decisions.js';
import { revisionInState, rulesInState, type Rulebook } from './rulebook.js';
import { schedule, type Field } from './rules/field.js';
import { selfContained } from './scenario/parse.js';
import type { Plan } from './scenario/plan-types.js';
import { planOf } from './scenario/plan.js';
import type { Scenario } from './scenario/scenario.js';
import type { Rule } from './seams/define-rule.js';
import { applyStart, type Start } from './start.js';
import { campOf, newCamp, NONE, type State } from './state.js';
import { askedRevision } from './superseded/revisions.js';
import { NO_PLACE } from './town/town.js';
import { openingControl } from './turn/control.js';
import { setUpDecisions } from './turn/set-up.js';

/** A rule's id, beside the settings that differ from its defaults. */
type RuleWithSettings = { readonly id: string; readonly [setting: string]: unknown };

/** How a battle is played. */
export interface GameOptions<Choice = RuleWithSettings> {
  /** `ready-made` starts at once, with the blocks placed and the counters scattered. The default is `printed`. */
  readonly setUp?: 'printed' | 'ready-made';
  /** What an earlier battle of the campaign changes. */
  readonly carryOvers?: readonly CarryOver[];
  /** Which of the rules given to `createFulda` apply: each an id, a rule, or an id with other settings. */
  readonly houseRules?: 'all' | readonly (string | Rule | Choice)[];
  /** An earlier revision of the rules, before some corrections. The default is the latest. */
  readonly revision?: number;
  /** A position of your own making, for a puzzle, a lesson, a test or a battle begun at a table. */
  readonly start?: Start;
}

export const MOST_CARRY_OVERS = 20;

const optionsSchema = fields({
  setUp: v.optional(word(['printed', 'ready-made'])),
  carryOvers: v.optional(listOf(carryOverSchema, MOST_CARRY_OVERS)),
  houseRules: v.optional(v.unknown()),
  revision: v.optional(v.unknown()),
  start: v.optional(v.unknown()),
});

function checkCarryOvers({ forces }: Plan, carryOvers: readonly CarryOver[]): void {
  carryOvers.forEach(({ force, effect }, index) => {
    const able = forces
      .filter(({ entry }) => effect !== 'delayed' || entry.length > 0)
      .map(({ name }) => name);
    if (!able.includes(force))
      throw new HexfrontError(
        'invalid-argument',
        describeUnknownWord(force, able),
        `options.carryOvers[${index}].force`,
      );
  });
}

function emptyState(scenario: Scenario, carryOvers: readonly CarryOver[]): State {
  const plan = planOf(scenario);
  const held = plan.forces.filter(
    ({ id, counterAttacks }) => counterAttacks || isCarried(plan, carryOvers, id, 'delayed'),
  );
  return {
    viewer: null,
    scenario,
    carryOvers,
    turn: 1,
    initiative: BOOKLET[plan.number].firstInitiative,
    heldBack: held.map(({ id }) => id),
    blocks: plan.roster.map((entry) => newBlock(plan, carryOvers, entry)),
    camps: { nato: newCamp(), pact: newCamp() },
    counters: [],
    pool: plan.counters.pool.toSorted(),
    exits: [],
    breaches: [],
    fortified: [],
    smoke: [],
    lit: [],
    control: {},
    tally: { population: 0, protectedHits: 0 },
    pending: [{ type: 'start-turn' }],
    outcome: null,
    events: [],
  };
}

function placeBlocks({ state, plan }: Field, readyMade: boolean): void {
  for (const { id, force, carrier, ready } of plan.roster) {
    const entersLater = (plan.forces[force]?.entry.length ?? 0) > 0;
    if (carrier !== NONE && (readyMade || entersLater))
      Object.assign(state.blocks[id]!, { status: 'aboard', carrier });
    else if (ready !== NO_PLACE && readyMade)
      Object.assign(state.blocks[id]!, { status: 'on-map', place: ready });
  }
}

function scatterCounters(field: Field): void {
  const { state } = field;
  const isPlacing = (): boolean =>
    ['place-blanks', 'place-counters'].includes(state.pending.at(-1)?.type ?? '');
  const events = [...state.events];
  while (isPlacing()) {
    const actions = listActions(field);
    performAction(field, actions[pickIndex(field.rng, actions.length)]!);
    events.push(...state.events);
  }
  state.events = events;
}

export function createGame<S extends State = State>(
  book: Rulebook,
  scenario: Scenario,
  options: GameOptions,
  rng: Rng,
): S {
  requireRng(rng);
  const {
    setUp,
    carryOvers = [],
    houseRules,
    revision,
    start,
  } = parseWith(optionsSchema, options ?? {}, 'invalid-argument', 'options');
  // The state holds its maps and values, so that a save outlives changes to ours.
  const empty = emptyState(selfContained(scenario), carryOvers);
  const field = fieldOf(
    book,
    {
      ...empty,
      ...revisionInState(askedRevision(revision)),
      ...rulesInState(book, houseRules, 'invalid-argument'),
    },
    rng,
  );
  const { state } = field;
  checkCarryOvers(field.plan, carryOvers);
  state.control = openingControl(field);
  state.exits = drawExits(field);
  for (const side of SIDES)
    Object.assign(campOf(state, side), {
      control: state.control,
      objectives: drawObjectives(field, side),
    });

  const readyMade = setUp === 'ready-made';
  const { counters, rest } = setUpDecisions(field);
  placeBlocks(field, readyMade);
  if (start !== undefined) applyStart(field, start);
  schedule(field, ...counters, ...(readyMade ? [] : rest));
  runToDecision(field);
  if (readyMade) scatterCounters(field);
  return deepFreeze(state as S);
}
