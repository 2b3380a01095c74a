import { describe, expect, it } from 'vitest';
import * as game from '../../../src/memoir44/index.js';
import { m44File, ownFile } from './files.js';

describe('geometry on a scenario', () => {
  const map = game.parseScenario(
    ownFile({
      terrain: [{ hex: 'G5', kind: 'forest' }],
      units: [{ hex: 'A1', side: 'allies', type: 'artillery' }],
    }),
  );
  const at = (name) => game.hexNamed(map, name);

  it('names and finds hexes', () => {
    expect(game.hexName(map, game.hexAt(map, 5, 21))).toBe('k4');
    expect(game.hexCoordinates(map, at('M1'))).toEqual({ row: 8, col: 24 });
    expect(() => at('Z1')).toThrow('There is no hex "Z1"');
  });

  it('sees and moves, though an army is missing', () => {
    expect(game.hasLineOfSight(map, at('F5'), at('H5'))).toBe(false);
    expect(game.hasLineOfSight(map, at('F7'), at('H7'))).toBe(true);
    expect(game.reachable(map, at('A1'))).toEqual([at('a2'), at('B1')]);
  });
});

describe('idleRules', () => {
  const names = ['infger', 'tankger', 'gunger', 'infru', 'gunru'];
  const file = m44File({
    hexagons: names.map((name, i) => ({ row: 2 * i, col: 0, unit: { name } })),
    info: { country_player2: 'RU' },
  });
  const { scenario } = game.importM44(file);
  const idle = game.idleRules(scenario);
  const wakersOf = (id) => idle.find((rule) => rule.id === id)?.wakers.map((waker) => waker.id);

  it.each([
    ['armour-classes', ['light-tanks', 'heavy-tanks']],
    ['katyusha', ['rockets']],
    ['cavalry', ['motorised-infantry']],
    ['mortars', ['mortar-team']],
    ['strafing', expect.arrayContaining(['air-rules'])],
    ['storch', expect.arrayContaining(['liaison-aircraft'])],
    ['mountains', []],
    ['firepower', undefined],
  ])('says what wakes %s', (id, wakers) => {
    expect(wakersOf(id)).toEqual(wakers);
  });

  it('gives options that the import takes, and that do wake the rule', () => {
    for (const { id, wakers } of idle) {
      for (const { id: given, options } of wakers) {
        const after = game.idleRules(game.importM44(file, options).scenario, [id]);
        expect(after.filter(({ partly }) => !partly)).toEqual([]);
        expect(after.flatMap((rule) => rule.wakers).map((waker) => waker.id)).not.toContain(given);
      }
    }
  });

  it('gives the rockets to the Soviets, and speaks only of the chosen rules', () => {
    const options = { units: [{ where: { hexes: ['A1'] }, set: { type: 'rockets' } }] };
    expect(game.idleRules(scenario, ['katyusha', 'firepower'])).toEqual([
      { id: 'katyusha', partly: false, wakers: [{ id: 'rockets', options }] },
    ]);
  });
});
