import { expect, test } from 'vitest';
import { army, orderable, orderAll, played, words } from '../commands.js';
import { play } from '../position.js';

const withUnits = (card, hexes) =>
  played(card, { units: { ...army('allies infantry', hexes), G9: 'axis infantry' } });

test.each([
  ['recon-left', 'A1'],
  ['recon-centre', 'E1'],
  ['recon-right', 'J1'],
  ['probe-left', 'A1 B1'],
  ['probe-centre', 'E1 F1'],
  ['probe-right', 'J1 K1'],
  ['attack-left', 'A1 B1 C1'],
  ['attack-centre', 'E1 F1 G1'],
  ['attack-right', 'J1 K1 L1'],
  ['assault-left', 'A1 B1 C1 D1 A3'],
  ['assault-centre', 'E1 F1 G1 H1 I1'],
  ['assault-right', 'J1 K1 L1 M1 M3'],
  ['recon-in-force', 'A1 E1 J1'],
  ['pincer-move', 'A1 B1 J1 K1'],
  ['general-advance', 'A1 B1 E1 F1 J1 K1'],
])('of five units in each section, %s orders %s', (card, hexes) => {
  expect(orderAll(withUnits(card, 'A1 B1 C1 D1 A3 E1 F1 G1 H1 I1 J1 K1 L1 M1 M3'))).toBe(hexes);
});

test('a section card orders units of every class', () => {
  const units = { A1: 'allies infantry', B1: 'allies armour', C1: 'allies artillery' };
  const state = played('attack-left', { units: { ...units, A9: 'axis infantry' } });
  expect(orderAll(state)).toBe('A1 B1 C1');
});

test.each([
  ['unused orders do not transfer', 'general-advance', 'A1 B1 C1', 'A1 B1', ''],
  ['a straddler may count on the left', 'recon-in-force', 'd2 A1 G1', 'd2 G1', ''],
  ['a straddler may count in the centre', 'recon-in-force', 'd2 A1 G1', 'd2 A1', ''],
  ['a straddler leaves both sections open', 'recon-in-force', 'd2 A1 G1', 'd2', 'A1 G1'],
  ['two straddlers fill two sections', 'recon-in-force', 'd2 d4 d6 A1 G1 M1', 'd2 d4', 'M1'],
  ['straddlers give way to each other', 'recon-in-force', 'd2 i2 A1 G1 M1', 'd2 i2', 'A1 G1 M1'],
  ['a straddler is forced inwards', 'recon-in-force', 'd2 i2 A1 G1 M1', 'A1 d2', 'i2 M1'],
  ['four straddlers at most', 'general-advance', 'd2 d4 d6 d8 A1 G1 M1', 'd2 d4 d6 d8', 'M1'],
  ['corner case 3: two to a flank', 'pincer-move', 'A1 B1 C1 D1 M1', 'A1 B1', 'M1'],
  ['corner case 3: straddlers too', 'pincer-move', 'd2 d4 A1 d6 i2', 'd2 d4', 'i2'],
])('%s', (_, card, hexes, ordered, left) => {
  const lines = words(ordered).map((hex) => `order ${hex}`);
  expect(orderable(play(withUnits(card, hexes), ...lines))).toBe(left);
});
