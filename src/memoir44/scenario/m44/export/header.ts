import { enemyOf } from '../../../side.js';
import type { Scenario } from '../../scenario.js';
import { TABLES } from '../tables.js';
import { alike } from './differences.js';
import type { Draft } from './draft.js';
import { EDITOR } from './editor.js';
import { capitals, isPiece, listAt, namesWhere, objectAt, put, type Json } from './json.js';

function infoOf({ date, front, first, top, sides }: Scenario): Json {
  const [one, two] = [sides[top], sides[enemyOf(top)]];
  return {
    date_begin: date,
    front: capitals(front),
    starting: first === top ? 'PLAYER1' : 'PLAYER2',
    side_player1: capitals(top),
    side_player2: capitals(enemyOf(top)),
    country_player1: capitals(one.nation),
    country_player2: capitals(two.nation),
    cards_player1: one.cards,
    cards_player2: two.cards,
    victory_player1: one.medals,
    victory_player2: two.medals,
  };
}

const boardInfoOf = ({ board, face }: Scenario): Json => ({
  type: namesWhere(TABLES.boards, (type) => type === board)[0],
  face: capitals(face),
});

/** An empty board for a scenario, laid out as the editor saves one. */
export const blankFile = (scenario: Scenario): Json => ({
  meta_data: { ...EDITOR.header },
  game_info: { date_begin: undefined, front: undefined, type: 'HISTORICAL', ...infoOf(scenario) },
  board: { ...boardInfoOf(scenario), hexagons: [], labels: [] },
  packs: {},
  text: {
    en: {
      name: scenario.name,
      subtitle: '',
      description: '',
      rules: '',
      historical: '',
      victory: '',
    },
  },
});

/** Writes the values that changed, in small letters if the file's editor writes those. */
function update(target: Json, before: Json, after: Json, sample: unknown): void {
  const isSmall = typeof sample === 'string' && sample !== sample.toUpperCase();
  for (const [key, value] of Object.entries(after)) {
    if (value === before[key]) continue;
    put(target, key, isSmall && typeof value === 'string' ? value.toLowerCase() : value);
  }
}

const suddenDeathsOf = ({ objectives = [] }: Scenario): Json[] =>
  objectives
    .filter((objective) => objective.kind === 'sudden-death')
    .map(({ side, hexes, count }) => ({
      group_sudden_death: { side: capitals(side), number: count ?? hexes.length, group: hexes },
    }));

function writeSuddenDeaths(info: Json, fresh: readonly Json[]): void {
  const others = (parent: Json, key: string) =>
    listAt(parent, key)
      .map((condition) => {
        put(condition, 'group_sudden_death', undefined);
        return condition;
      })
      .filter(isPiece);
  if ('victory_conditions' in info) info.victory_conditions = others(info, 'victory_conditions');
  const victory = objectAt(info, 'victory');
  const conditions = [...others(victory, 'condition'), ...fresh];
  put(victory, 'condition', conditions.length > 0 ? conditions : undefined);
  if (!isPiece(victory)) put(info, 'victory', undefined);
}

export function writeHeader({ file, held, wanted }: Draft): void {
  const [info, board] = [objectAt(file, 'game_info'), objectAt(file, 'board')];
  update(info, infoOf(held), infoOf(wanted), info.side_player1);
  update(board, boardInfoOf(held), boardInfoOf(wanted), board.type);
  const suddenDeaths = suddenDeathsOf(wanted);
  if (!alike(suddenDeaths, suddenDeathsOf(held))) writeSuddenDeaths(info, suddenDeaths);
}
