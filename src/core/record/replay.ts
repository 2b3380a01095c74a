import { HexfrontError } from '../errors.js';
import type { Game, GamePosition, GameTypes, TypesOf } from '../game.js';
import { quote } from '../suggest.js';
import { optionsToReplay } from './options.js';
import { applyPatchesAt } from './patches.js';
import type { GameRecord, PlayerRecord } from './record.js';
import { isPlayerRecord, ofGame, parsePlayerRecord, parseRecord } from './schema.js';
import { soundView } from './sound-view.js';
import { replayChance } from './tape.js';

/** The first thing that is wrong in a record. */
export interface RecordFault<T extends GameTypes = GameTypes> {
  /** The index of the action in `record.actions`, or -1 for the set-up. */
  readonly index: number;
  /** That action, or `null` for the set-up. */
  readonly action: T['action'] | null;
  /**
   * Stable: `too-few-dice`, `too-many-dice`, `die-out-of-range`, the code of the action's refusal,
   * or that of the error that `createGame` throws.
   */
  readonly code: string;
  /** The same in words. */
  readonly reason: string;
}

/** Plays a record's first actions, and shows each state to `visit`. It stops at the first fault. */
function play(
  game: Game,
  record: GameRecord,
  count: number,
  visit: (state: GamePosition) => void,
): RecordFault | null {
  const { scenario, setUpChance, actions, chance } = record;
  let index = -1;
  try {
    const options = optionsToReplay(game, record);
    let state = replayChance(setUpChance, (rng) => game.createGame(scenario, options, rng));
    visit(state);
    for (index = 0; index < count; index++) {
      state = replayChance(chance[index]!, (rng) => game.applyAction(state, actions[index]!, rng));
      visit(state);
    }
    return null;
  } catch (error) {
    if (!(error instanceof HexfrontError)) throw error;
    return { index, action: actions[index] ?? null, code: error.code, reason: error.message };
  }
}

/** The same, for a record that must be sound. */
export function visitStates(...given: Parameters<typeof play>): void {
  const fault = play(...given);
  if (!fault) return;
  const { index, action, code, reason } = fault;
  // The record may well be sound: it is this library that is too old.
  if (code === 'newer-version') throw new HexfrontError(code, reason);
  throw action
    ? new HexfrontError(
        'invalid-record',
        `The ${quote(action.type)} action is wrong: ${reason}`,
        `actions[${index}]`,
      )
    : new HexfrontError('invalid-record', `The set-up is wrong: ${reason}`);
}

/**
 * Plays a record through the rules, and gives its first wrong action, or `null` if it has none. It
 * cannot tell whether the dice were fair.
 *
 * @throws `HexfrontError` if the value has not the shape of a record of this game.
 */
export function verifyRecord<G extends Game>(
  game: G,
  record: GameRecord<TypesOf<G>>,
): RecordFault<TypesOf<G>> | null {
  const parsed = ofGame(game, parseRecord(record));
  return play(game, parsed, parsed.actions.length, () => {}) as RecordFault<TypesOf<G>> | null;
}

function checkCount(count: number | undefined, length: number): number {
  if (count === undefined) return length;
  if (Number.isInteger(count) && count >= 0 && count <= length) return count;
  const cause = `The count must be a whole number from 0 to ${length}, not ${quote(count)}`;
  throw new HexfrontError('invalid-argument', cause);
}

export function viewAfter({ view, steps }: PlayerRecord, count?: number): GamePosition {
  return steps
    .slice(0, checkCount(count, steps.length))
    .reduce(
      (last, { patches }, index) => applyPatchesAt(last, patches, `steps[${index}].patches`),
      applyPatchesAt(view, [], 'view'),
    );
}

/**
 * The frozen state after the first `count` actions of a record: by default, all of them.
 *
 * @throws `HexfrontError`: `invalid-record` if one of those actions is wrong.
 */
export function replay<G extends Game>(
  game: G,
  record: GameRecord<TypesOf<G>>,
  count?: number,
): TypesOf<G>['state'];
/**
 * The frozen view after the first `count` steps of a side's copy: by default, all of them.
 *
 * @throws `HexfrontError`: `invalid-record` if no game could give that view.
 */
export function replay<G extends Game>(
  game: G,
  record: PlayerRecord<TypesOf<G>>,
  count?: number,
): TypesOf<G>['view'];
export function replay(game: Game, record: unknown, count?: number): GamePosition {
  if (isPlayerRecord(record)) {
    const copy = ofGame(game, parsePlayerRecord(record));
    return soundView(
      game,
      viewAfter(copy, count),
      `view after ${count ?? copy.steps.length} steps`,
      'steps',
    );
  }
  const parsed = ofGame(game, parseRecord(record));
  let last!: GamePosition;
  visitStates(game, parsed, checkCount(count, parsed.actions.length), (state) => (last = state));
  return last;
}
