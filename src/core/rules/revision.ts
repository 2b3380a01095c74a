import { HexfrontError } from '../errors.js';
import { parseWith, whole } from '../parse.js';

// A correction to a rule makes a new revision, so that a stored game goes on as it was played.

/** That of a state, a save or a record that names none. */
export const FIRST_REVISION = 1;

/** The revision that was asked for, or `usual`. It throws `newer-version` for one still to come. */
export function parseRevision(
  given: unknown,
  { latest, usual }: { readonly latest: number; readonly usual: number },
  code: 'invalid-argument' | 'invalid-save',
  place: string,
): number {
  if (given === undefined) return usual;
  const revision = parseWith(whole(FIRST_REVISION, 2 ** 30), given, code, place);
  if (revision <= latest) return revision;
  const cause = `The game needs revision ${revision} of the rules, but this hexfront has up to ${latest}`;
  throw new HexfrontError('newer-version', `${cause}: update the library`, place);
}

/** A revision as a state holds it. The first is left out, as it was before there were others. */
export const storedRevision = (revision: number): number | undefined =>
  revision === FIRST_REVISION ? undefined : revision;
