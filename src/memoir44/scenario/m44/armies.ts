import type { Hex } from '../../../core/hex.js';
import { whole, word } from '../../../core/parse.js';
import { boardOf } from '../../board/board.js';
import { enemyOf, type Side } from '../../side.js';
import { PRINTED } from '../../tables.js';
import { LIMITS } from '../limits.js';
import { sideSchema } from '../piece-schemas.js';
import type { Army, Scenario, UnitSpec } from '../scenario.js';
import type { Contents } from './hexagons.js';
import type { Part } from './part.js';
import { readFront, readNation } from './theatre.js';
import type { ReadUnit } from './units.js';
import type { Warnings } from './warnings.js';

/** Makes a unit a member of a side's army, with a `nation` where it needs its own. */
export type Enlist = (unit: ReadUnit, side: Side) => UnitSpec;

function readTop(info: Part): Side {
  const bottom = info.optional('side_player2', sideSchema);
  if (bottom !== undefined && !info.has('side_player1')) return enemyOf(bottom);
  const top = info.required('side_player1', sideSchema);
  if (top === bottom) info.fail(`Both players are the ${top}`, 'side_player2');
  return top;
}

function readFirst(info: Part, top: Side): Side {
  if (!info.has('starting')) {
    info.warn({ kind: 'no-first-player' });
  }
  return info.lenient('starting', word(['player1', 'player2'])) === 'player1' ? top : enemyOf(top);
}

const isVessel = ({ spec }: ReadUnit): boolean =>
  ['ship', 'train'].includes(PRINTED.units[spec.type].class);

function commonest(values: readonly string[]): string | undefined {
  const countOf = (value: string): number => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => countOf(b) - countOf(a))[0];
}

/** The side whose baseline is nearer. The middle row is the bottom player's. */
export function nearerSide({ board, top }: Pick<Scenario, 'board' | 'top'>, hex: Hex): Side {
  const { row, rows } = boardOf(board);
  return 2 * row[hex]! < rows - 1 ? top : enemyOf(top);
}

/**
 * A nation's rule covers each unit that names no other nation, so in a mixed army all name theirs.
 * `told` has the nations that the army's figures and badges tell, and `undefined` for plain figures.
 */
function nationIn(
  { spec, figureSet }: ReadUnit,
  army: string | undefined,
  told: ReadonlySet<string | undefined>,
): string | undefined {
  if (!figureSet) return undefined;
  if (new Set([...told, spec.nation]).size === 1 || told.size === 0) {
    return spec.nation === army ? undefined : spec.nation;
  }
  return spec.nation ?? (army === undefined || told.has(army) ? figureSet.nation : army);
}

/** Who sits where, who starts, and what each side has. */
export function readArmies(
  info: Part,
  hexes: readonly Contents[],
  { board, face }: Pick<Scenario, 'board' | 'face'>,
  warnings: Warnings,
): Pick<Scenario, 'front' | 'top' | 'first' | 'sides' | 'units'> & { enlist: Enlist } {
  const top = readTop(info);
  const units = hexes.flatMap(({ hex, name, unit }) => {
    if (!unit) return [];
    const side = unit.figureSet?.side ?? unit.owner;
    const guess = isVessel(unit) ? enemyOf(top) : nearerSide({ board, top }, hex);
    if (!side) warnings.add({ kind: 'guessed-unit-side', type: unit.spec.type, side: guess }, name);
    return [{ ...unit, hex: name, side: side ?? guess }];
  });
  const troopsOf = (side: Side) => units.filter((unit) => unit.side === side && unit.figureSet);
  const setsOf = (troops: readonly ReadUnit[]) => troops.flatMap((unit) => unit.figureSet ?? []);
  const front = readFront(info, setsOf(units), face);

  function readArmy(side: Side): Army {
    const player = side === top ? 'player1' : 'player2';
    const nations = troopsOf(side).flatMap(
      ({ spec, figureSet }) => spec.nation ?? figureSet?.nation ?? [],
    );
    const army = { side, sets: setsOf(troopsOf(side)), told: commonest(nations), front };
    return {
      cards: info.required(`cards_${player}`, whole(1, LIMITS.cards)),
      medals: info.required(`victory_${player}`, whole(1, LIMITS.medals)),
      nation: readNation(info, `country_${player}`, army),
    };
  }

  const sides = { allies: readArmy('allies'), axis: readArmy('axis') };
  const enlist: Enlist = (unit, side) => {
    const told = new Set(troopsOf(side).map(({ spec }) => spec.nation));
    return { ...unit.spec, nation: nationIn(unit, sides[side].nation, told) };
  };
  return {
    enlist,
    front,
    top,
    first: readFirst(info, top),
    sides,
    units: units.map((unit) => ({ hex: unit.hex, side: unit.side, ...enlist(unit, unit.side) })),
  };
}
