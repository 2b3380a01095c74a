import { modelOf } from '../../../memoir44/expansions/air/aircraft.js';
import { pinned } from '../../../memoir44/expansions/air/interdiction/rule.js';
import { isCamouflaged } from '../../../memoir44/expansions/special/camouflage/rule.js';
import { isAboard } from '../../../memoir44/expansions/units/barges/rule.js';
import { hasBoats } from '../../../memoir44/expansions/units/collapsible-boats/rule.js';
import { hasCrossHair } from '../../../memoir44/expansions/units/cross-hairs/rule.js';
import { leadersWith } from '../../../memoir44/expansions/units/heroic-leaders/rule.js';
import { armourClassOf } from '../../../memoir44/house-rules/armour-classes/rule.js';
import { crewSeams } from '../../../memoir44/house-rules/artillery-crews/seams.js';
import { brokenDown } from '../../../memoir44/house-rules/desert-breakdowns/rule.js';
import { isSetUp } from '../../../memoir44/house-rules/mortars/marks.js';
import { isRushing } from '../../../memoir44/house-rules/soviet-rush/members.js';
import { carries } from '../../../memoir44/house-rules/storch/transport.js';
import { actorWith, type Field } from '../../../memoir44/rules/field.js';
import { isOnBoard, NOBODY, orderOf, type Unit } from '../../../memoir44/state.js';
import { data } from '../../svg/data.js';
import { PICTOGRAMS } from '../../svg/pictograms.js';
import { circle, faded, fill, group, INK, moved, PEN, text, transform } from '../../svg/shapes.js';
import { BADGE_SIZE, fringe, glow, token } from '../../svg/tokens.js';
import { LIVERIES, type Frame } from './frame.js';
import { BADGES, crewBadge, nationBadge, UNIT_ART, worthBadge } from './unit-art.js';

const [WIDTH, HEIGHT] = [48, 37];
/** A unit stands a little low, to leave the top of its hex to the terrain. */
const UNIT_DROP = 6;
const MOST_PIPS = 6;
const BADGES_IN_LINE = 3;

/** A pip for each figure, hollow once it is lost. */
function drawFigures({ figures, strength }: Unit): string {
  const count = Math.max(figures, strength);
  if (count > MOST_PIPS) return text(0, 12, figures, 11, PEN);
  const gap = count > 4 ? 6.4 : 8;
  const pips = Array.from({ length: count }, (_, i) =>
    circle((i - (count - 1) / 2) * gap, 12, 2.5),
  );
  const lost =
    count > figures ? faded(0.6, fill(pips.slice(figures).join(''), 'none', PEN, 0.8)) : '';
  return fill(pips.slice(0, figures).join(''), PEN, PEN, 0.8) + lost;
}

function badgesOf(field: Field, unit: Unit): string[] {
  const { state } = field;
  const { traits } = unit;
  const order = orderOf(state, unit);
  const weight =
    state.houseRules.includes('armour-classes') && armourClassOf(actorWith(field, unit, order));
  const crew = crewSeams.of(field).crewOf(field, unit);
  return [
    weight && BADGES[`${weight} armour`],
    crew > 0 && crewBadge(crew),
    leadersWith(unit) > 0 && BADGES.leader,
    traits.ace && BADGES.ace,
    hasBoats(unit) && BADGES.boats,
    isAboard(field, unit) && BADGES['landing craft'],
    isSetUp(unit) && BADGES['mortars set up'],
    hasCrossHair(unit) && BADGES['cross-hair'],
    (pinned.get(unit) || (order && brokenDown.get(order))) && BADGES['cannot move'],
    isRushing(order) && BADGES['in a rush'],
    carries.get(unit) !== undefined && BADGES.passenger,
    traits.medals !== undefined && worthBadge(traits.medals),
    traits.nation &&
      traits.nation !== state.scenario.sides[unit.side].nation &&
      nationBadge(traits.nation),
  ].filter((art) => typeof art === 'string');
}

/** A unit's piece, about the origin. */
export function drawPiece(field: Field, unit: Unit): string {
  const livery = LIVERIES[unit.side];
  const art = unit.traits.motorised ? PICTOGRAMS.lorry : UNIT_ART[unit.type];
  const foot =
    unit.type === 'aircraft'
      ? text(0, 12.5, modelOf(field.state, unit).toUpperCase(), 8, PEN)
      : drawFigures(unit);
  const badges = badgesOf(field, unit);
  const step = Math.min(
    BADGE_SIZE - 1,
    (BADGE_SIZE * (BADGES_IN_LINE - 1)) / (badges.length - 1 || 1),
  );
  return (
    (orderOf(field.state, unit) ? glow(livery, WIDTH, HEIGHT) : '') +
    (isCamouflaged(unit) ? fringe(livery, WIDTH, HEIGHT, '#143d12') : '') +
    token(livery, WIDTH, HEIGHT, moved(0, -4.5, art) + foot) +
    badges.map((badge, i) => moved(28, -14 + i * step, badge)).join('')
  );
}

/** What tells an aircraft in flight from one on the ground. */
const SHADOW = faded(0.35, moved(5, 29, fill('M-22 0a22 5 0 1 0 44 0a22 5 0 1 0-44 0z', INK)));

function drawUnit(field: Field, frame: Frame, unit: Unit): string {
  const { units, occupants } = field.state;
  const { id, hex, side } = unit;
  const { x, y } = frame.centreOf(hex);
  const names = `${data('hex', hex)} ${data('unit', id)} ${data('side', side)}`;
  const piece = drawPiece(field, unit);
  if (occupants[hex] === id) return group(`${names} ${transform(x, y + UNIT_DROP)}`, piece);
  const fliers = units.filter((other) => other.hex === hex && other.id !== occupants[hex]);
  const isAlone = occupants[hex] === NOBODY && fliers.length === 1;
  const offset = 36 * (fliers.indexOf(unit) - (fliers.length - 1) / 2);
  const place = isAlone ? transform(x, y - 6) : transform(x + offset, y - 26, 0.7);
  return group(`${names} ${place}`, isAlone ? SHADOW : '', piece);
}

/** The units on the ground, and over them those in flight. */
export function drawUnits(field: Field, frame: Frame): string {
  const { units, occupants } = field.state;
  const height = ({ id, hex }: Unit): number => (occupants[hex] === id ? 0 : 1);
  return units
    .filter(isOnBoard)
    .sort((a, b) => height(a) - height(b))
    .map((unit) => drawUnit(field, frame, unit))
    .join('');
}
