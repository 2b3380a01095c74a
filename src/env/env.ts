import * as v from 'valibot';
import { findListed, isFlatAction } from '../core/actions.js';
import { freezeJson } from '../core/commit.js';
import { IllegalActionError, refusal } from '../core/errors.js';
import type { Game, GameTypes, TypesOf } from '../core/game.js';
import { refuseArgument, requireGame, requireSide } from '../core/guards.js';
import { countFromOne, fields, parseWith, whole } from '../core/parse.js';
import { createRng } from '../core/rng.js';
import { quote } from '../core/suggest.js';
import { makeActionSpace } from './action-space.js';
import type { Encoding } from './encoding.js';
import { fuldaEncoding } from './fulda/encoding.js';
import { laidOut, LAYOUT_VERSION, totalSize, type Layout } from './layout.js';
import { memoir44Encoding } from './memoir44/encoding.js';

/** The battle that an environment plays again and again. */
export interface EnvSettings<T extends GameTypes = GameTypes> {
  /** As for `createGame`. */
  readonly scenario: T['scenario'];
  /** As for `createGame`. */
  readonly options?: T['options'];
  /** Stops a game without a result after so many turns. By default there is no limit. */
  readonly maxTurns?: number;
  /** The indices kept for legal actions that fit no block of the layout. The default is 128. */
  readonly spareActions?: number;
}

/** A game in numbers: actions are indices, and what a side sees is a vector. No member needs `this`. */
export interface Env<T extends GameTypes = GameTypes> {
  /** The number of action indices. It never changes. */
  readonly actionCount: number;
  /** The length of an observation. It never changes. */
  readonly observationSize: number;
  /** What each index and each number of an observation means. */
  readonly layout: Layout;
  /** Starts the game that `createGame` starts with `createRng(seed)`. A new environment has seed 0. */
  readonly reset: (seed: number | string) => void;
  /** Who must decide, or `null` once the game is over or has been stopped by `maxTurns`. */
  readonly toAct: () => T['side'] | null;
  /** A new array, with 1 at the index of each legal action. */
  readonly mask: () => Uint8Array;
  /** The indices at which the mask is 1, in the order of `legalActions`. */
  readonly legalIndices: () => number[];
  /** A new array of numbers from 0 to 1, made from that side's view alone. */
  readonly observe: (side: T['side']) => Float32Array;
  /** The same for any view of this battle, such as one that a bot is given. */
  readonly observeView: (view: T['view']) => Float32Array;
  /** The index of each of a view's legal actions, in the order of `legalActions`. */
  readonly indicesIn: (view: T['view']) => number[];
  /** Takes an action. An index that is not legal throws `IllegalActionError`, and changes nothing. */
  readonly step: (index: number) => void;
  /** For each side: 1 if it has won, -1 if it has lost, and otherwise 0. */
  readonly rewards: () => Record<T['side'], number>;
  /** The action at a legal index. Any other throws `IllegalActionError`. */
  readonly actionAt: (index: number) => T['action'];
  /** The index of a legal action. Any other throws `IllegalActionError`. */
  readonly indexOf: (action: T['action']) => number;
  /** What that side may know. */
  readonly view: (side: T['side']) => T['view'];
  /** A frozen copy of the whole game, secrets included. */
  readonly state: () => T['state'];
}

const SPARE_ACTIONS = 128;

const settingsSchema = () =>
  fields({
    scenario: v.unknown(),
    options: v.optional(v.unknown(), {}),
    maxTurns: v.optional(countFromOne()),
    spareActions: v.optional(whole(0, 1_000_000), SPARE_ACTIONS),
  });

function encodingFor(game: Game, start: GameTypes['state']): Encoding<never, unknown> {
  if (game.id === 'memoir44') return memoir44Encoding(game, start as never) as never;
  if (game.id === 'fulda') return fuldaEncoding(game, start as never) as never;
  return refuseArgument(`createEnv plays battles of memoir44 or fulda, not ${quote(game.id)}`);
}

/** A function that keeps its answers until `memory` is cleared. */
const keptIn =
  <Key, Value>(memory: Map<Key, Value>, make: (key: Key) => Value) =>
  (key: Key): Value => {
    if (!memory.has(key)) memory.set(key, make(key));
    return memory.get(key)!;
  };

function makeEnv(game: Game, given: unknown): Env {
  requireGame(game);
  const settings = parseWith(settingsSchema(), given, 'invalid-argument');
  const { maxTurns = Infinity } = settings;
  let rng = createRng(0);
  const start = game.createGame(settings.scenario, settings.options, rng);
  let state = game.clone(start);

  const encoding = encodingFor(game, start);
  const space = makeActionSpace(encoding.forms, settings.spareActions);
  const sections = laidOut(encoding.sections);
  const actionCount = totalSize(space.parts);
  const observationSize = totalSize(sections);

  const views = new Map<string, GameTypes['view']>();
  const choices = new Map<string | null, Map<number, GameTypes['action']>>();
  const view = keptIn(views, (side) => game.playerView(state, side));
  const sceneOf = (seen: GameTypes['view']) => encoding.sceneOf(seen as never);
  const choiceOf = keptIn(choices, (side) =>
    side === null
      ? new Map<number, GameTypes['action']>()
      : space.index(game.legalActions(state), sceneOf(view(side))),
  );
  const toAct = () => (state.turn > maxTurns ? null : game.toAct(state));
  const legal = () => choiceOf(toAct());

  function forget(): void {
    views.clear();
    choices.clear();
  }

  function requireOwnView(seen: GameTypes['view']): void {
    if (!game.sides.includes((seen as Partial<typeof seen> | undefined)?.viewer as string))
      refuseArgument('Expected a view of this battle: see playerView');
    const { scenario } = seen;
    if (scenario !== start.scenario && JSON.stringify(scenario) !== JSON.stringify(start.scenario))
      refuseArgument("The view is of another scenario than the environment's");
  }

  function observeView(seen: GameTypes['view']): Float32Array {
    requireOwnView(seen);
    const scene = sceneOf(seen);
    const out = new Float32Array(observationSize);
    sections.forEach(({ offset, size }, i) =>
      encoding.sections[i]!.write(out.subarray(offset, offset + size), scene),
    );
    return out;
  }

  function requireUnfinished(): void {
    if (toAct() === null)
      throw new IllegalActionError(refusal('game-over', 'The game is over: reset it'));
  }

  function actionAt(index: number): GameTypes['action'] {
    requireUnfinished();
    const action = legal().get(index);
    if (action) return action;
    if (!Number.isInteger(index) || index < 0 || index >= actionCount) {
      const reason = `An action index is a whole number from 0 to ${actionCount - 1}, not ${quote(index)}`;
      throw new IllegalActionError(refusal('malformed-action', reason));
    }
    const { name } = space.parts.find(({ offset, size }) => index < offset + size)!;
    const types = [...new Set([...legal().values()].map(({ type }) => type))].join(', ');
    const reason = `The index ${index}, in the block "${name}", is not legal now: the mask offers ${toAct()} ${types}`;
    throw new IllegalActionError(refusal('not-an-option', reason));
  }

  return Object.freeze<Env>({
    actionCount,
    observationSize,
    layout: freezeJson({ version: LAYOUT_VERSION, actions: space.parts, observation: sections }),
    reset(seed) {
      if (typeof seed !== 'number' && typeof seed !== 'string')
        refuseArgument(`A seed is a number or a string, not ${quote(seed)}`);
      rng = createRng(seed);
      state = game.clone(game.createGame(start.scenario, settings.options, rng));
      forget();
    },
    toAct,
    mask() {
      const mask = new Uint8Array(actionCount);
      for (const index of legal().keys()) mask[index] = 1;
      return mask;
    },
    legalIndices: () => [...legal().keys()],
    observe(side) {
      requireSide(side, game.sides);
      return observeView(view(side));
    },
    observeView,
    indicesIn(seen) {
      requireOwnView(seen);
      return [...space.index(game.legalActions(seen), sceneOf(seen)).keys()];
    },
    step(index) {
      const action = actionAt(index);
      forget();
      game.step(state, action, rng);
    },
    rewards() {
      const winner = game.outcome(state)?.winner ?? null;
      const reward = (side: string) => (winner === null ? 0 : winner === side ? 1 : -1);
      return Object.fromEntries(game.sides.map((side) => [side, reward(side)]));
    },
    // A copy, since `step` trusts the listed one.
    actionAt: (index) => ({ ...actionAt(index) }),
    indexOf(action) {
      requireUnfinished();
      const listed = isFlatAction(action) && findListed([...legal().values()], action);
      for (const [index, other] of legal()) if (other === listed) return index;
      throw new IllegalActionError(game.checkAction(state, action)!);
    },
    view,
    state: () => freezeJson(game.clone(state)),
  });
}

/**
 * A battle of either game, under any rules, as an environment for a learner.
 *
 * @throws `HexfrontError` as `createGame` does, and `invalid-argument` for a campaign.
 */
export const createEnv = <G extends Game>(
  game: G,
  settings: EnvSettings<TypesOf<G>>,
): Env<TypesOf<G>> => makeEnv(game, settings) as unknown as Env<TypesOf<G>>;
