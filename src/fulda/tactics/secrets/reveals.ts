import { NO_CHANCE } from '../../../core/chance.js';
import { SIDES } from '../../side.js';
import { fieldOf } from '../briefing.js';
import type { GameEvent } from '../events.js';
import { givenState } from '../play.js';
import { isLocated, isUnderground, type Field } from '../rules/field.js';
import type { State } from '../state.js';
import { NO_PLACE } from '../town/town.js';
import { givesBlockAway } from './give-aways.js';
import { isSettingUp, unnoticedBy } from './unnoticed.js';
import { isPending } from './view.js';

const SHOWINGS: readonly GameEvent['type'][] = [
  'revealed',
  'exit-revealed',
  'card-played',
  'support-landed',
  'game-ended',
];

const showsSomething = (event: GameEvent): boolean =>
  SHOWINGS.includes(event.type) || (event.type === 'counter' && event.fate === 'revealed');

/** Even to decline says something of the blocks that could have reacted. */
function isReacting({ pending }: State): boolean {
  const asked = pending.at(-1)?.type;
  return asked === 'opportunity' || asked === 'withdrawal';
}

/** Blocks and blank exits go down unseen, and are shown all at once. */
const endsPlacing = (before: State, after: State): boolean =>
  (['deploy', 'place-blanks'] as const).some((type) =>
    SIDES.some((side) => isPending(before, type, side) && !isPending(after, type, side)),
  );

/** A block that gets to a tunnel or to its mouth, and meets nobody, learns that nobody is there. */
function probesTunnel(field: Field, event: GameEvent): boolean {
  if (event.type !== 'moved' || event.to === NO_PLACE) return false;
  return (
    field.plan.undergrounds.sites.length > 0 &&
    field.town.links[event.to]!.some(({ to }) => isUnderground(field, to))
  );
}

/** Each hidden block, with each thing that a real one with good eyes would have revealed there. */
const failedContacts = (field: Field): string[] =>
  SIDES.flatMap((side) => {
    const unnoticed = unnoticedBy(field, side);
    return field.state.blocks
      .filter((block) => block.side === side && !block.revealed && isLocated(field, block))
      .flatMap(({ id, place }) => unnoticed(place).map((other) => `${id} ${place} ${other}`));
  });

/**
 * Whether the action that led from one state to the next told either side something that was hidden
 * from it: something was shown, a reaction was answered, a hidden block did what no dummy could, or
 * a block came where something hidden could have stopped it or been seen by it.
 */
export function revealsSecret(from: State, to: State): boolean {
  const [before, after] = [givenState(from), givenState(to)];
  if (after.events.some(showsSomething) || isReacting(before) || endsPlacing(before, after))
    return true;
  if (isSettingUp(after)) return false;
  const [earlier, field] = [fieldOf(before, NO_CHANCE), fieldOf(after, NO_CHANCE)];
  if (givesBlockAway(earlier, after)) return true;
  if (after.events.some((event) => probesTunnel(field, event))) return true;
  const known = failedContacts(earlier);
  return failedContacts(field).some((contact) => !known.includes(contact));
}
