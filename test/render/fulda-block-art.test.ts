import { expect, test } from 'vitest';
import { createRng, fulda } from '../../src/index.js';
import { blockArt } from '../../src/render/fulda/svg/block-art.js';

test('a tank that leads its platoon is drawn as a tank', () => {
  const { roster } = fulda.orderOfBattle(fulda.createGame(fulda.scenarios[0], {}, createRng(1)));
  const [leader, other] = roster.filter(({ type }) => type === 'm1');
  expect([leader.role, other.role]).toEqual(['leader', null]);
  expect(blockArt(leader)).toBe(blockArt(other));
});
