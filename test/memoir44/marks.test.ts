import { expect, test } from 'vitest';
import { rules } from '../../src/memoir44/index.js';
import { defineMark } from '../../src/memoir44/rules/mark.js';
import { NO_MARKS } from '../../src/memoir44/state.js';

test('every mark is kept under its own name', () => {
  const marks = rules.flatMap((rule) => (rule.definition ? [] : (rule.marks ?? [])));
  expect(marks.length).toBeGreaterThan(0);
  for (const mark of marks) {
    const holder = { marks: NO_MARKS };
    mark.set(holder, 1);
    expect(holder.marks).toEqual({ [mark.name]: 1 });
  }
});

test('marks stay in the order of their names, and a copy of the holder keeps its own', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((name) => defineMark(name, (is) => is.count));
  const holder = { marks: NO_MARKS };
  b.set(holder, 1);
  const copy = { ...holder };
  c.set(holder, 2);
  a.set(holder, 3);
  b.set(holder, 4);
  expect(JSON.stringify(holder.marks)).toBe('{"a":3,"b":4,"c":2}');
  expect([b.get(copy), b.get(holder)]).toEqual([1, 4]);
  b.clear(holder);
  expect(JSON.stringify(holder.marks)).toBe('{"a":3,"c":2}');
});
