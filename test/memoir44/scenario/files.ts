import { expect } from 'vitest';
import { importM44 } from '../../../src/memoir44/scenario/m44/import.js';

/** A small scenario in our own format. */
export const ownFile = (changes: object = {}) => ({
  format: 'hexfront-memoir44-scenario',
  version: 1,
  name: 'Test',
  board: 'standard',
  face: 'country',
  top: 'axis',
  first: 'allies',
  sides: { allies: { cards: 5, medals: 4 }, axis: { cards: 4, medals: 4 } },
  terrain: [],
  units: [],
  ...changes,
});

export interface M44Changes {
  hexagons?: unknown;
  info?: object;
  board?: object;
  file?: object;
}

/** The text of a small `.m44` file. */
export const m44File = ({ hexagons = [], info, board, file }: M44Changes = {}): string =>
  JSON.stringify({
    meta_data: { status: 'PRIVATE' },
    game_info: {
      side_player1: 'AXIS',
      side_player2: 'ALLIES',
      starting: 'PLAYER2',
      cards_player1: 4,
      cards_player2: 5,
      victory_player1: 6,
      victory_player2: 7,
      country_player1: 'DE',
      country_player2: 'US',
      victory_conditions: [{ standard: {} }],
      ...info,
    },
    board: { type: 'STANDARD', face: 'COUNTRY', hexagons, ...board },
    text: { en: { name: 'Test' } },
    ...file,
  });

/** For a file whose figures are not the editor's default nations. */
export const NO_COUNTRIES = { country_player1: undefined, country_player2: undefined };

export const read = (changes: M44Changes) => importM44(m44File(changes));

/** The scenario of a file that must give no warning. */
export function understood(changes: M44Changes) {
  const { scenario, warnings } = read(changes);
  expect(warnings).toEqual([]);
  return scenario;
}

/** Changes that put these layers on G5. */
export const onG5 = (layers: object): M44Changes => ({
  hexagons: [{ row: 4, col: 12, ...layers }],
});

export const fault = (code: string, words: string, place?: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(words), place });
