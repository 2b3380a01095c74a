import * as v from 'valibot';
import { expect, test } from 'vitest';
import numbers from '../../../../data/memoir44/expansions/special-rules.json';

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(20));
const counts = (...keys: string[]) => v.strictObject(v.entriesFromList(keys, count));

const schema = v.strictObject({
  airDrops: counts('scatter'),
  slowArmour: counts('move'),
  night: counts('dice', 'darkest', 'daylight'),
  recovery: counts('hospitalDice'),
  demolition: counts('dice', 'medals'),
  sabotage: counts('dice', 'stars', 'medals'),
});

test('special-rules.json fits its schema', () => {
  expect(v.safeParse(schema, numbers).issues).toBeUndefined();
});
