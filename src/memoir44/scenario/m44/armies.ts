import { whole, word } from '../../../core/parse.js';
import { boardOf, type BoardType } from '../../board/board.js';
import { enemyOf, type Side } from '../../side.js';
import { LIMITS } from '../limits.js';
import { nationSchema, sideSchema } from '../piece-schemas.js';
import type { Army, Scenario } from '../scenario.js';
import type { Contents } from './hexagons.js';
import type { Part } from './part.js';
import { inArmy } from './units.js';

function readTop(info: Part): Side {
  const bottom = info.optional('side_player2', sideSchema);
  if (bottom !== undefined && !info.has('side_player1')) return enemyOf(bottom);
  const top = info.required('side_player1', sideSchema);
  if (top === bottom) info.fail(`Both players are the ${top}`, 'side_player2');
  return top;
}

function readFirst(info: Part, top: Side): Side {
  if (!info.has('starting')) {
    info.warn('missing-value', 'The file does not say who starts, so the bottom player does');
  }
  return info.lenient('starting', word(['player1', 'player2'])) === 'player1' ? top : enemyOf(top);
}

function commonest(values: readonly string[]): string | undefined {
  const countOf = (value: string): number => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => countOf(b) - countOf(a))[0];
}

/** Who sits where, who starts, and what each side has. */
export function readArmies(
  info: Part,
  hexes: readonly Contents[],
  board: BoardType,
): Pick<Scenario, 'top' | 'first' | 'sides' | 'units'> {
  const top = readTop(info);
  const { row, rows } = boardOf(board);
  const units = hexes.flatMap(({ hex, name, unit }) => {
    const nearerSide = 2 * row[hex]! < rows - 1 ? top : enemyOf(top);
    return unit ? [{ ...unit, hex: name, side: unit.figureSet?.side ?? nearerSide }] : [];
  });

  function readArmy(side: Side): Army {
    const player = side === top ? 'player1' : 'player2';
    const nations = units
      .filter((unit) => unit.side === side)
      .flatMap(({ spec, figureSet }) => spec.nation ?? figureSet?.nation ?? []);
    return {
      cards: info.required(`cards_${player}`, whole(1, LIMITS.cards)),
      medals: info.required(`victory_${player}`, whole(1, LIMITS.medals)),
      nation: info.lenient(`country_${player}`, nationSchema) ?? commonest(nations),
    };
  }

  const sides = { allies: readArmy('allies'), axis: readArmy('axis') };
  return {
    top,
    first: readFirst(info, top),
    sides,
    units: units.map(({ hex, side, spec }) => ({ hex, side, ...inArmy(spec, sides[side].nation) })),
  };
}
