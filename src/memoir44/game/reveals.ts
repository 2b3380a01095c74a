import { sameJson } from '../../core/commit.js';
import { givenState } from './fields.js';
import { SIDES, type Side } from '../side.js';
import { playerOf, type State } from '../state.js';

function secretCards(state: State, side: Side): string[] {
  const { hand, faceDown } = playerOf(state, side);
  return [...hand, ...faceDown].sort();
}

export function revealsSecret(from: State, to: State): boolean {
  const [before, after] = [givenState(from), givenState(to)];
  return (
    SIDES.some((side) => !sameJson(secretCards(before, side), secretCards(after, side))) ||
    before.pending.at(-1)?.type === 'ambush' ||
    (after.skipEmptyAmbush && after.events.some(({ type }) => type === 'attack-declared'))
  );
}
