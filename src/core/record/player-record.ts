import { deepFreeze, sameJson } from '../commit.js';
import type { Game, GamePosition, TypesOf } from '../game.js';
import { requireSide } from '../guards.js';
import { isRecord } from '../parse.js';
import { frozenCopy } from './copy.js';
import { makePatches } from './patches.js';
import {
  PLAYER_RECORD_FORMAT,
  PLAYER_RECORD_VERSION,
  type GameRecord,
  type PlayerRecord,
  type PlayerStep,
} from './record.js';
import { visitStates } from './replay.js';
import { ofGame, parseRecord } from './schema.js';

/** A position may hold another, as a campaign holds its battle. */
const withoutEvents = (part: unknown): unknown =>
  isRecord(part) && 'viewer' in part
    ? {
        ...Object.fromEntries(Object.entries(part).map(([key, own]) => [key, withoutEvents(own)])),
        events: [],
      }
    : part;

/** That the last events are gone does not count: it would give away that something was done. */
const showsNothing = (before: GamePosition, after: GamePosition): boolean =>
  sameJson(withoutEvents(before), after);

/**
 * One side's copy of a record, made from that side's views and its own actions alone. An action of
 * the other side that showed it nothing leaves no trace.
 *
 * @throws `HexfrontError`: `invalid-record` if an action is wrong.
 */
export function playerRecord<G extends Game>(
  game: G,
  record: GameRecord<TypesOf<G>>,
  side: TypesOf<G>['side'],
): PlayerRecord<TypesOf<G>> {
  const parsed = ofGame(game, parseRecord(record));
  requireSide(side, game.sides);
  const states: GamePosition[] = [];
  visitStates(game, parsed, parsed.actions.length, (state) => states.push(state));

  const view = game.playerView(states[0]!, side);
  const steps: PlayerStep[] = [];
  let last = view;
  parsed.actions.forEach((action, index) => {
    const next = game.playerView(states[index + 1]!, side);
    const isOwn = game.toAct(states[index]!) === side;
    if (!isOwn && showsNothing(last, next)) return;
    steps.push({ ...(isOwn && { action: frozenCopy(action) }), patches: makePatches(last, next) });
    last = next;
  });
  const copy: PlayerRecord = {
    format: PLAYER_RECORD_FORMAT,
    version: PLAYER_RECORD_VERSION,
    game: game.id,
    view,
    steps,
  };
  return deepFreeze(copy) as PlayerRecord<TypesOf<G>>;
}
