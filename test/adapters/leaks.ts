import { sameJson } from '../../src/core/commit.js';

const isBranch = (value) => typeof value === 'object' && value !== null;

/** All that boardgame.io has to say of a match, beside views and the outcome. */
const PLAIN_WORDS = new Set([
  ...['sync', 'update', 'matchData', 'MAKE_MOVE', 'GAME_EVENT', 'start', 'play', 'endTurn'],
  ...['0', '1', 'memoir44', 'fulda'],
]);

/** Catches a view that is faithfully sent, and yet shows too much. */
function showsEnemySecret(view) {
  if (view.camps) {
    const enemy = view.camps[view.viewer === 'nato' ? 'pact' : 'nato'];
    return (
      enemy.objectives.length > 0 ||
      enemy.hand.some((card) => card !== 'hidden') ||
      view.blocks.some(
        (it) => it.side !== view.viewer && !it.revealed && it.status !== 'eliminated',
      )
    );
  }
  const { hand, faceDown } = view.players[view.viewer === 'allies' ? 'axis' : 'allies'];
  return [...hand, ...faceDown, ...view.deck].some((card) => card !== 'hidden');
}

/**
 * What a client received that it should not have, as a sorted list of `kind at place`. It knows
 * nothing of the adapter's `G`: any position must be that side's view of the true state, and any
 * other text must be a plain word.
 *
 * - `side`: `null` for a spectator.
 * - `truth`: `{ state, rng }` for each of boardgame.io's state ids, `rng` being the generator's words.
 * - `open`: other values that anybody may know.
 */
export function findLeaks(game, { wire, side, truth, open }) {
  const leaks = new Set();
  const generatorWords = new Set(truth.flatMap((moment) => moment?.rng ?? []));
  const isOpen = (value) => open.some((known) => sameJson(known, value));

  function checkPosition(position, state) {
    if (position.viewer === null) return 'full state';
    if (position.viewer !== side) return "another's view";
    const isTrue = state && sameJson(position, game.playerView(state, side));
    return isTrue && !showsEnemySecret(position) ? null : 'wrong view';
  }

  function visit(value, place, state) {
    const report = (kind) => kind && leaks.add(`${kind} at ${place}`);
    if (generatorWords.has(value) || place.endsWith('.prngstate')) return report('generator');
    if (isOpen(value)) return;
    if (typeof value === 'string') return report(!PLAIN_WORDS.has(value) && 'text');
    if (!isBranch(value)) return;
    if ('viewer' in value) return report(checkPosition(value, state));
    if (value.type === 'play' && value.args !== null) return report('action');
    if ('G' in value) state = truth[value._stateID]?.state;
    for (const [key, item] of Object.entries(value)) {
      visit(item, Array.isArray(value) ? place : `${place}.${key}`, state);
    }
  }

  for (const text of wire) {
    const message = JSON.parse(text);
    visit(message, message[0], undefined);
  }
  return [...leaks].sort();
}
