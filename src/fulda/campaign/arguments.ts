import * as v from 'valibot';
import { HexfrontError } from '../../core/errors.js';
import { asWord, describeUnknownWord, isRecord } from '../../core/parse.js';
import { quote } from '../../core/suggest.js';
import { SIDES, type Side } from '../side.js';
import { SCENARIO_NUMBERS, type ScenarioNumber } from './scenarios.js';

/** Longer than any name on a block or a scenario card. */
const LONGEST_NAME = 100;

/** The name of a force or a vehicle. */
export const nameSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(LONGEST_NAME));

/** Lets the word that picks one of a schema's variants be in any letter case. */
export const withAnyCase = <T>(
  key: string,
  words: readonly string[],
  variants: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, T> =>
  v.pipe(
    v.unknown(),
    v.transform((value): unknown =>
      isRecord(value) && key in value ? { ...value, [key]: asWord(value[key], words) } : value,
    ),
    variants,
  );

export const describeBadScenario = (found: unknown): string =>
  `Expected a scenario's number, from 1 to ${SCENARIO_NUMBERS.length}, but found ${quote(found)}`;

export const scenarioNumberSchema = v.picklist(SCENARIO_NUMBERS, ({ input }) =>
  describeBadScenario(input),
);

export function requireScenarioNumber(number: ScenarioNumber): void {
  if (SCENARIO_NUMBERS.includes(number)) return;
  throw new HexfrontError('invalid-argument', describeBadScenario(number), 'scenarioNumber');
}

export function requireSide(side: Side, place: string): void {
  if (SIDES.includes(side)) return;
  throw new HexfrontError('invalid-argument', describeUnknownWord(side, SIDES), place);
}
