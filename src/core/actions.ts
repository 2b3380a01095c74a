import { refusal, type Refusal } from './errors.js';
import { quote } from './suggest.js';

/** Every game's actions are flat objects with a `type`. */
interface Flat {
  readonly type: string;
}

type Fields = Readonly<Record<string, unknown>>;

/** The refusals that every game gives. */
export type CommonRefusalCode =
  'game-over' | 'not-your-decision' | 'malformed-action' | 'not-an-option' | 'not-now';

export const GAME_OVER = refusal('game-over', 'The game is over');

export const NOT_YOUR_DECISION = refusal('not-your-decision', 'The other side must decide');

const MALFORMED = refusal(
  'malformed-action',
  'An action is an object with a "type", whose other fields are numbers, strings or booleans',
);

const isPlain = (value: unknown): boolean =>
  value === null || ['number', 'string', 'boolean', 'undefined'].includes(typeof value);

/** Whether a value has the shape of an action, so that it is safe to look at its fields. */
export function isFlatAction(value: unknown): value is Flat {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  return (
    Object.hasOwn(value, 'type') &&
    typeof (value as Fields).type === 'string' &&
    Object.values(value).every(isPlain)
  );
}

function isSameAction(listed: Fields, given: Fields): boolean {
  if (listed.type !== given.type) return false;
  for (const key in listed) if (listed[key] !== given[key]) return false;
  for (const key in given)
    if (given[key] !== undefined && !Object.hasOwn(listed, key)) return false;
  return true;
}

/** The listed action that a value equals. An action is legal only by being listed. */
export const findListed = <A extends Flat>(legal: readonly A[], given: Flat): A | undefined =>
  legal.find((listed) => isSameAction(listed as unknown as Fields, given as unknown as Fields));

/** The refusal of an unlisted action, where no rule has a more exact one. */
export function refuseUnlisted(legal: readonly Flat[], given: Flat): Refusal<CommonRefusalCode> {
  const types = [...new Set(legal.map(({ type }) => type))];
  return types.includes(given.type)
    ? refusal('not-an-option', `No ${quote(given.type)} action with those fields is legal now`)
    : refusal(
        'not-now',
        `${quote(given.type)} is not possible now; the choice is ${types.join(', ')}`,
      );
}

/** The listed action that a value equals, or why there is none. Only a flat action is explained. */
export function admitListed<A extends Flat, Code extends string>(
  value: unknown,
  list: () => readonly A[],
  explain: (legal: readonly A[], action: A) => Refusal<Code>,
): { action: A } | Refusal<Code | CommonRefusalCode> {
  if (!isFlatAction(value)) return MALFORMED;
  const legal = list();
  const action = findListed(legal, value);
  return action ? { action } : explain(legal, value as A);
}
