import { describe, expect, it } from 'vitest';
import { createRng } from '../../../src/index.js';
import * as game from '../../../src/memoir44/index.js';
import { onG5, read, understood } from './files.js';

const unit = (name, row, col) => ({ row, col, unit: { name } });
const armies = (axis, allies) => [unit(axis, 0, 0), unit(allies, 8, 0)];
const codes = ({ warnings }) => warnings.map(({ code }) => code);

describe('a field that the pieces contradict', () => {
  const eastern = { country_player2: 'RU', date_begin: '1941-11-23' };

  it('moves Soviet figures to the eastern front, where November brings mud', () => {
    const hexagons = armies('tankger', 'infru');
    const result = read({ hexagons, info: { ...eastern, front: 'WESTERN' } });
    expect(result.scenario.front).toBe('eastern');
    expect(codes(result)).toEqual(['contradiction']);
    expect(game.relevantRules(result.scenario)).toContain('russian-seasons');
  });

  it('takes a missing front from the figures, in silence', () => {
    expect(understood({ hexagons: armies('infger', 'infru'), info: eastern }).front).toBe(
      'eastern',
    );
  });

  it.each([
    ['infjp', 'infus', { front: 'WESTERN', country_player1: 'JP' }, 'pacific'],
    ['infger', 'infbrit', { front: 'EASTERN', country_player2: 'GB' }, 'western'],
  ])('corrects the front of %s against %s', (axis, allies, info, front) => {
    const result = read({ hexagons: armies(axis, allies), info });
    expect([result.scenario.front, ...codes(result)]).toEqual([front, 'contradiction']);
  });

  it.each([
    ['British figures called American', 'infbrit', { country_player2: 'US' }, 'gb'],
    ['Allies called German', 'infus', { country_player2: 'DE' }, 'us'],
    [
      'Americans in the west called Soviet',
      'infus',
      { country_player2: 'RU', front: 'WESTERN' },
      'us',
    ],
  ])('corrects %s', (_, allies, info, nation) => {
    const result = read({ hexagons: armies('infger', allies), info });
    expect([result.scenario.sides.allies.nation, ...codes(result)]).toEqual([
      nation,
      'contradiction',
    ]);
  });

  it.each([
    ['infus', { country_player2: 'RU', front: 'EASTERN' }, 'ru'],
    ['infus', { country_player2: 'FR' }, 'fr'],
    ['infbrit', { country_player2: 'CA' }, 'ca'],
  ])('lets %s stand for %j', (allies, info, nation) => {
    const { sides } = understood({ hexagons: armies('infger', allies), info });
    expect(sides.allies.nation).toBe(nation);
  });

  it("drops the editor's June date on the winter board only", () => {
    const info = { date_begin: '1944-06-06' };
    const result = read({ info, board: { face: 'WINTER' } });
    expect([result.scenario.date, ...codes(result)]).toEqual([undefined, 'contradiction']);
    expect(understood({ info }).date).toBe('1944-06-06');
  });
});

describe('a piece without a side', () => {
  it.each([{ name: 'tag3' }, { name: 'tag3', behavior: 'MINE_FIELD' }])(
    'is a minefield that either side sets off: %j',
    (tag) => {
      for (const [starting, from] of [
        ['PLAYER1', 'F5'],
        ['PLAYER2', 'H5'],
      ]) {
        const hexagons = [
          unit('infger', 4, 10),
          { row: 4, col: 12, tags: [tag] },
          unit('infus', 4, 14),
        ];
        const result = read({ hexagons, info: { starting, cards_player1: 20, cards_player2: 20 } });
        expect(codes(result)).toEqual(['missing-value']);
        const rng = createRng(1);
        let state = game.createGame(result.scenario, {}, rng);
        const { id } = game.unitAt(state, game.hexNamed(state, from));
        const play = (fits) =>
          (state = game.applyAction(state, game.legalActions(state).find(fits), rng));
        play(({ card }) => /^(probe|attack)-cent/.test(card ?? ''));
        play((action) => action.unit === id);
        if (!game.legalActions(state).some(({ type }) => type === 'move')) play(() => true);
        play(({ type, to }) => type === 'move' && to === game.hexNamed(state, 'G5'));
        expect(state.events.map((event) => event.effect)).toContain('mine-revealed');
      }
    },
  );

  it.each([
    [0, 'A9', 'allies'],
    [8, 'A1', 'axis'],
  ])('is an exit on row %i, at %s, for the %s', (row, hex, side) => {
    const { scenario, warnings } = read({ hexagons: [{ row, col: 0, tags: [{ name: 'tag4' }] }] });
    expect(scenario.objectives).toEqual([{ kind: 'exit', side, hexes: [hex] }]);
    expect(warnings).toMatchObject([
      { code: 'guessed-side', hex, message: expect.stringContaining(side) },
    ]);
  });

  it('is a headquarters, given to the unit on it', () => {
    const terrain = { name: 'buildings', behavior: 'HEADQUARTER' };
    const result = read(onG5({ terrain, unit: { name: 'infger' } }));
    expect(result.scenario.specialRules.headquarters).toEqual([{ hex: 'G5', owner: 'axis' }]);
    expect(codes(result)).toEqual(['guessed-side']);
  });

  it('is a train whose guessed side is named, unless an option tells it', () => {
    const train = onG5({ rect_terrain: { name: 'loco' } });
    const guess = { code: 'guessed-side', hex: 'G5', message: expect.stringContaining('allies') };
    expect(read(train).warnings).toContainEqual(expect.objectContaining(guess));
    const told = read({ ...train, info: { options: { supply_train_rules: { side: 'AXIS' } } } });
    expect(told.scenario.units[0].side).toBe('axis');
    expect(codes(told)).not.toContain('guessed-side');
  });
});

it("leaves an air drop to the player's aim, whatever its center", () => {
  const airdrop = { side: 'ALLIES', unit: { name: 'infus' }, nbr_units: 2, center: 'G5' };
  const { specialRules } = understood({ info: { options: { airdrop } } });
  expect(specialRules.airDrops).toEqual([{ side: 'allies', unit: { type: 'infantry' }, count: 2 }]);
});
