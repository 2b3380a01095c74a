import { FIRST_REVISION, parseRevision } from '../../../core/rules/revision.js';
import { todaysRulings, type Rulings } from '../rulings.js';
import { REVISION_1 } from './revision-1.js';

// This folder holds the rulings that a later revision has corrected, for the games played under them.

/** The revision that new games are played under. */
export const LATEST_REVISION = 2;

/** Each with the last revision in which it holds, the latest first. */
const SUPERSEDED = [{ until: 1, rulings: REVISION_1 }];

export const rulingsOf = (revision: number): Rulings =>
  SUPERSEDED.filter(({ until }) => revision <= until).reduce<Rulings>(
    (later, { rulings }) => ({ ...later, ...rulings }),
    todaysRulings(),
  );

/** The revision that the options of a new game ask for, checked. */
export const askedRevision = (given: unknown): number =>
  parseRevision(
    given,
    { latest: LATEST_REVISION, usual: LATEST_REVISION },
    'invalid-argument',
    'options.revision',
  );

/** The revision that a state or a save names, checked. */
export const playedRevision = (
  given: unknown,
  code: 'invalid-argument' | 'invalid-save',
  place: string,
): number => parseRevision(given, { latest: LATEST_REVISION, usual: FIRST_REVISION }, code, place);
