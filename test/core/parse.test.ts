import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  checkFormat,
  fields,
  listOf,
  parseWith,
  truth,
  whole,
  word,
} from '../../src/core/parse.js';

const unit = fields({
  side: word(['allies', 'axis']),
  figures: v.optional(whole(1, 9)),
  ready: v.optional(truth()),
  name: v.optional(v.string()),
});
const parse = (units: unknown, prefix?: string) =>
  parseWith(fields({ units: listOf(unit, 2) }), { units }, 'invalid-save', prefix);

test('words may be in any case, and numbers and truths may be strings', () => {
  expect(parse([{ side: ' AXIS', figures: '3', ready: 'False' }])).toEqual({
    units: [{ side: 'axis', figures: 3, ready: false }],
  });
});

const side = 'axis';

test.each<[unknown, string, string]>([
  [[{ side: 'alies' }], 'Did you mean "allies"?', 'units[0].side'],
  [[{ side }, {}], '"side" is missing', 'units[1].side'],
  [[{ side, figurs: 1 }], 'Unknown key "figurs". Did you mean "figures"?', 'units[0].figurs'],
  [[{ side, figures: 10 }], 'a whole number from 1 to 9, but found 10', 'units[0].figures'],
  [[{ side, figures: 1.5 }], 'a whole number', 'units[0].figures'],
  [[{ side, figures: '' }], 'a whole number', 'units[0].figures'],
  [[{ side, name: [] }], 'Expected text, but found a list', 'units[0].name'],
  [[null], 'Expected an object, but found null', 'units[0]'],
  ['many', 'Expected a list', 'units'],
  [[{ side }, { side }, { side }], 'at most 2 items, but found 3', 'units'],
  [[{ side, '\x1b[2J': 1 }], 'Unknown key "\uFFFD[2J"', 'units[0]["\uFFFD[2J"]'],
  [JSON.parse('[{"side":"axis","__proto__":1}]'), 'Unknown key', 'units[0].__proto__'],
])('%j: %s', (units, words, place) => {
  expect(() => parse(units)).toThrow(
    expect.objectContaining({
      code: 'invalid-save',
      message: expect.stringContaining(words),
      place,
    }),
  );
});

test('a prefix goes before the place', () => {
  expect(() => parse(3, 'state')).toThrow('(at state.units)');
});

test.each([
  [[], 'wrong-format'],
  [{}, 'wrong-format'],
  [{ format: 'other', version: 9 }, 'wrong-format'],
  [{ format: 'ours', version: 3 }, 'newer-version'],
  [{ format: 'OURS', version: '3' }, 'newer-version'],
])('the format of %j is refused as %s', (value, code) => {
  expect(() => checkFormat(value, 'ours', 2)).toThrow(expect.objectContaining({ code }));
});

test.each([1, 2])('version %i is read by a library that knows 2', (version) => {
  expect(() => checkFormat({ format: 'ours', version }, 'ours', 2)).not.toThrow();
});
