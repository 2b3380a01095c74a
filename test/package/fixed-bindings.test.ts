import { expect, test } from 'vitest';
import { fixBindings } from '../../build/fixed-bindings.js';

const load = (source) => import(`data:text/javascript,${encodeURIComponent(source)}`);

test('a module with fixed bindings does what it did', async () => {
  const fixed = fixBindings(`
    import { join as joined } from 'node:path/posix';
    var first = next();
    var count;
    var [left, right] = ['a', 'b'];
    var seen = 0;
    function next() { return joined('up', 'down'); }
    function tally() { [seen] = [seen + 1]; count = seen; return first + left + right + count; }
    export { tally, first as start };
  `);
  expect(fixed).toContain('const first =');
  const { tally, start } = await load(fixed);
  expect([start, tally(), tally()]).toEqual(['up/down', 'up/downab1', 'up/downab2']);
});

test('an export that changes fails the build', () => {
  expect(() => fixBindings('var count = 0; function add() { count++; } export { count };')).toThrow(
    /count is exported and changes/,
  );
});
