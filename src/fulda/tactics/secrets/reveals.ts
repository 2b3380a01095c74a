import { NO_CHANCE } from '../../../core/chance.js';
import { SIDES } from '../../side.js';
import { fieldOf } from '../context.js';
import type { GameEvent } from '../events.js';
import { givenState } from '../play.js';
import type { Rulebook } from '../rulebook.js';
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

/** Whether a side is asked to react. Even declining tells the enemy something about its blocks. */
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

/** A key for each pair of a hidden block and a hidden thing that it is near enough to reveal, but has not. */
const failedContacts = (field: Field): string[] =>
  SIDES.flatMap((side) => {
    const unnoticed = unnoticedBy(field, side);
    return field.state.blocks
      .filter((block) => block.side === side && !block.revealed && isLocated(field, block))
      .flatMap(({ id, place }) => unnoticed(place).map((other) => `${id} ${place} ${other}`));
  });

export function revealsSecret(book: Rulebook, from: State, to: State): boolean {
  const [before, after] = [givenState(from), givenState(to)];
  if (after.events.some(showsSomething) || isReacting(before) || endsPlacing(before, after))
    return true;
  if (isSettingUp(after)) return false;
  const [earlier, field] = [fieldOf(book, before, NO_CHANCE), fieldOf(book, after, NO_CHANCE)];
  if (givesBlockAway(earlier, after)) return true;
  if (after.events.some((event) => probesTunnel(field, event))) return true;
  const known = failedContacts(earlier);
  return failedContacts(field).some((contact) => !known.includes(contact));
}
