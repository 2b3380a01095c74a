import { expect, test } from 'vitest';
import { fuldaLegend, memoir44Legend } from './legend.js';

// `npx vitest run legend -u` draws them afresh.
test.each([
  ['memoir44', memoir44Legend],
  ['fulda', fuldaLegend],
])('the legend of %s is in step with the symbols', async (game, draw) => {
  await expect(draw()).toMatchFileSnapshot(`../../../docs/legend-${game}.svg`);
});
