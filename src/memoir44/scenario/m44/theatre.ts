// The editor starts every file as Germans against Americans on the western front, on 6 June 1944,
// and authors often leave that as it is. So these fields give way to the pieces.
import * as v from 'valibot';
import { word } from '../../../core/parse.js';
import type { BoardFace } from '../../board/board.js';
import type { Side } from '../../side.js';
import { isRealDate } from '../date.js';
import { nationSchema } from '../piece-schemas.js';
import { FRONTS, type Front } from '../scenario.js';
import { nameSchema, type Part } from './part.js';
import { TABLES, type FigureSet } from './tables.js';

const EDITORS_DATE = '1944-06-06';

/** France and Italy fought on both sides. */
const ON_BOTH_SIDES = ['fr', 'it'];

const dateSchema = v.pipe(nameSchema, v.check(isRealDate));

const figuresOf = (nation: string | undefined): FigureSet | undefined =>
  Object.values(TABLES.figureSets).find((set) => set.nation === nation);

/** The front to which the figures on the board belong, if not the file's. */
function frontOfFigures(
  written: Front | undefined,
  sets: readonly FigureSet[],
  face: BoardFace,
): Front | undefined {
  const has = (nation: string): boolean => sets.some((set) => set.nation === nation);
  if (has('jp')) return has('ru') && written === 'eastern' ? written : 'pacific';
  const allies = sets.filter(({ side }) => side === 'allies');
  const soviets = allies.filter(({ nation }) => nation === 'ru');
  // Plain German figures may stand for the Japanese.
  if (2 * soviets.length > allies.length) return written === 'pacific' ? written : 'eastern';
  if (written !== 'eastern' || has('ru') || allies.every(({ generic }) => generic)) return written;
  return face === 'desert' ? 'mediterranean' : 'western';
}

export function readFront(
  info: Part,
  sets: readonly FigureSet[],
  face: BoardFace,
): Front | undefined {
  const written = info.lenient('front', word(FRONTS));
  const front = frontOfFigures(written, sets, face);
  if (written && front && front !== written)
    info.warn({ kind: 'wrong-front', written, used: front });
  return front;
}

/** The first day, unless it is the editor's own and cannot be the battle's. */
export function readDate(info: Part, face: BoardFace): string | undefined {
  const date = info.lenient('date_begin', dateSchema);
  if (date !== EDITORS_DATE || face !== 'winter') return date;
  info.warn({ kind: 'default-date', date });
  return undefined;
}

/** Plain figures stand for any nation of their side, where that nation can have fought. */
function isBelied(nation: string, side: Side, sets: readonly FigureSet[], front?: Front): boolean {
  const own = figuresOf(nation);
  if (!own || sets.includes(own)) return false;
  if (own.side !== side) return !ON_BOTH_SIDES.includes(nation);
  if (sets.length === 0) return false;
  if (!sets.some(({ generic }) => generic)) return true;
  return nation === 'ru' && (front === 'western' || front === 'mediterranean');
}

/** The nation of an army with these sets of figures, of which `told` is the commonest nation. */
export function readNation(
  info: Part,
  key: string,
  army: { side: Side; sets: readonly FigureSet[]; told?: string; front?: Front },
): string | undefined {
  const { side, sets, told, front } = army;
  const written = info.lenient(key, nationSchema);
  if (written === undefined || !isBelied(written, side, sets, front)) return written ?? told;
  info.warn({ kind: 'wrong-nation', side, written, ...(told && { used: told }) });
  return told;
}
