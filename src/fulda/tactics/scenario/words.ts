import * as v from 'valibot';
import { quote } from '../../../core/suggest.js';

/** Bounds on a scenario, far above any real one, that keep checking it and playing it quick. */
export const LIMITS = {
  name: 60,
  briefing: 5000,
  maps: 6,
  forces: 12,
  blocks: 20,
  dummies: 12,
  counters: 20,
  areaParts: 200,
  buildings: 30,
  sites: 40,
} as const;

/** Text with plain line ends, and without the control characters that a terminal would obey. */
const asParagraphs = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|\p{Cf}/gu, '')
    .trim();

export const paragraphsSchema = (longest: number) =>
  v.pipe(v.string(), v.transform(asParagraphs), v.maxLength(longest));

export const lineSchema = (longest: number) =>
  v.pipe(
    v.string(),
    v.transform((text) => asParagraphs(text).replace(/\s+/g, ' ')),
    v.minLength(1),
    v.maxLength(longest),
  );

/** A unit type where a block names it, in any letter case. */
export const blockTypeSchema = () =>
  v.pipe(
    v.string(),
    v.transform((text) => text.trim().toLowerCase()),
    typeNameSchema(),
  );

/** A unit type as a key, which is exact like every key. */
export const typeNameSchema = () =>
  v.pipe(
    v.string(),
    v.regex(
      /^[a-z0-9][a-z0-9-]{0,39}$/,
      ({ input }) => `Expected a unit type such as "rifle-squad", but found ${quote(input)}`,
    ),
  );
