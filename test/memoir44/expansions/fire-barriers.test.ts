import { expect, test } from 'vitest';
import { explain } from '../position.js';
import { skirmish } from '../skirmish.js';

const PEAK = 'hill + impassable + blocks-artillery';

test.each([
  ['infantry', 'H5', { G5: 'wide-river' }, 'across-wide-river'],
  ['armour', 'H5', { G5: 'wide-river' }, undefined],
  ['artillery', 'H5', { G5: 'wide-river' }, undefined],
  ['infantry', 'H5', { G5: 'river', A1: 'wide-river' }, undefined],
  ['infantry', 'H5', { G5: 'wide-river + bridge' }, undefined],
  ['infantry', 'F7', { e6: 'wide-river' }, undefined],
  ['infantry', 'F7', { e6: 'wide-river', f6: 'wide-river' }, 'across-wide-river'],
  ['artillery', 'H5', { G5: PEAK }, 'over-high-ground'],
  ['artillery', 'H5', { G5: 'hill + impassable', A1: PEAK }, undefined],
  ['artillery', 'F7', { e6: PEAK }, undefined],
  ['artillery', 'F7', { e6: PEAK, f6: PEAK }, 'over-high-ground'],
])('%s on F5 at %s with %j: %s', (type, to, terrain, code) => {
  const state = skirmish({ units: { F5: `allies ${type}`, [to]: 'axis infantry' }, terrain });
  const { refusal } = explain(state, 'F5', to);
  expect([refusal?.code, refusal?.rule]).toEqual([code, code && 'fire-barriers']);
});
