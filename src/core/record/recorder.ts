import { deepFreeze } from '../commit.js';
import { HexfrontError } from '../errors.js';
import type { Game, GamePosition, GameTypes, TypesOf } from '../game.js';
import { requireGame } from '../guards.js';
import type { Rng } from '../rng.js';
import { frozenCopy } from './copy.js';
import { RECORD_FORMAT, RECORD_VERSION, type GameRecord } from './record.js';
import { visitStates } from './replay.js';
import { ofGame, parseRecord } from './schema.js';
import { recordChance } from './tape.js';

/** How far undo may go. */
export interface UndoOptions {
  /** Goes back past chance drawn and secrets learnt. The default is `false`. */
  readonly force?: boolean;
}

/** A game in progress that keeps its own record. */
export interface Recorder<T extends GameTypes = GameTypes> {
  /** The present state. */
  readonly state: T['state'];
  /** Every state from the start to the present: `states[n]` is the one after `n` actions. */
  readonly states: readonly T['state'][];
  /**
   * Plays an action, forgets what could be redone, and returns the new state. If the action is
   * refused or the generator throws, nothing changes.
   */
  apply(action: T['action'], rng: Rng): T['state'];
  /** Whether there is an action to take back, and it drew no chance and told no secret. */
  canUndo(options?: UndoOptions): boolean;
  /** Takes back one action, and returns the state before it. Unless `canUndo`, it throws `cannot-undo`. */
  undo(options?: UndoOptions): T['state'];
  /** Whether an action has been taken back since the last `apply`. */
  canRedo(): boolean;
  /**
   * Plays again the last action taken back, with the chance that it had, and returns the new state.
   * Unless `canRedo`, it throws `cannot-redo`.
   */
  redo(): T['state'];
  /** The frozen record of the game up to the present, without what has been taken back. */
  record(): GameRecord<T>;
}

/** The options as given, except that a shorthand is replaced by what the state made of it. */
function writtenOut(options: unknown, start: GamePosition): unknown {
  const resolved = new Map(Object.entries(start));
  const entries = Object.entries<unknown>({ ...(options as object | undefined) });
  return Object.fromEntries(entries.map(([key, given]) => [key, resolved.get(key) ?? given]));
}

/** `history` is each state of the record. With `actions` and `chance`, it keeps what can be redone. */
function makeRecorder(game: Game, played: GameRecord, history: GamePosition[]): Recorder {
  const start = history[0]!;
  const options = frozenCopy(
    game.recordedOptions?.(played.options, start) ?? writtenOut(played.options, start),
  );
  const actions = played.actions.map(frozenCopy);
  const chance = [...played.chance];
  let count = actions.length;
  let states: readonly GamePosition[] | undefined;

  function goTo(next: number): GamePosition {
    count = next;
    states = undefined;
    return history[count]!;
  }

  function undoBan({ force }: UndoOptions): string | null {
    if (count === 0) return 'There is no action to take back';
    if (force === true) return null;
    const hint = 'pass { force: true } to take it back';
    if (chance[count - 1]!.length > 0) return `The last action drew on chance: ${hint}`;
    const tells = game.revealsSecret(history[count - 1]!, history[count]!);
    return tells ? `The last action told a secret: ${hint}` : null;
  }

  return {
    get state() {
      return history[count]!;
    },
    get states() {
      return (states ??= Object.freeze(history.slice(0, count + 1)));
    },
    apply(action, rng) {
      const next = recordChance(rng, (noted) => game.applyAction(history[count]!, action, noted));
      actions.splice(count, Infinity, frozenCopy(action));
      chance.splice(count, Infinity, next.chance);
      history.splice(count + 1, Infinity, next.result);
      return goTo(count + 1);
    },
    canUndo: (given) => undoBan(given ?? {}) === null,
    undo(given) {
      const ban = undoBan(given ?? {});
      if (ban !== null) throw new HexfrontError('cannot-undo', ban);
      return goTo(count - 1);
    },
    canRedo: () => count < actions.length,
    redo() {
      if (count < actions.length) return goTo(count + 1);
      throw new HexfrontError('cannot-redo', 'No action has been taken back');
    },
    record: () =>
      deepFreeze({
        ...played,
        scenario: start.scenario,
        options,
        actions: actions.slice(0, count),
        chance: chance.slice(0, count),
      }),
  };
}

/** Starts a game, as `createGame` does, and records it. */
export function createRecorder<G extends Game>(
  game: G,
  scenario: TypesOf<G>['scenario'],
  options: TypesOf<G>['options'],
  rng: Rng,
): Recorder<TypesOf<G>> {
  requireGame(game);
  const setUp = recordChance(rng, (noted) => game.createGame(scenario, options, noted));
  const record: GameRecord = {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game: game.id,
    scenario,
    options,
    ...(setUp.result.revision !== undefined && { revision: setUp.result.revision }),
    setUpChance: setUp.chance,
    actions: [],
    chance: [],
  };
  return makeRecorder(game, record, [setUp.result]) as Recorder<TypesOf<G>>;
}

/**
 * A recorder at the end of a record. Undo goes back into the record, under the same limits.
 *
 * @throws `HexfrontError`: `invalid-record` if an action is wrong.
 */
export function resumeRecorder<G extends Game>(
  game: G,
  record: GameRecord<TypesOf<G>>,
): Recorder<TypesOf<G>> {
  const parsed = ofGame(game, parseRecord(record));
  const history: GamePosition[] = [];
  visitStates(game, parsed, parsed.actions.length, (state) => history.push(state));
  return makeRecorder(game, parsed, history) as Recorder<TypesOf<G>>;
}
