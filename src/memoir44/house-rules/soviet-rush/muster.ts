import { remembered } from '../../../core/remembered.js';
import { SECTIONS, type Section } from '../../board/board.js';
import { isWheeled } from '../../expansions/units/vehicles/kinds.js';
import { refusal, type Refusal } from '../../refusals.js';
import { isInSection, type Field } from '../../rules/field.js';
import type { Position, Quota, Unit, UnitId } from '../../state.js';
import { cardBehind, findUnordered, WRONG_UNIT } from '../../turn/orders.js';
import { makeQuota, openQuotas, ordersLeft, quotasFor } from '../../turn/quotas.js';
import { isSetUp } from '../mortars/marks.js';
import { nationality } from '../../scenario/nationality.js';
import { figuresText } from '../shared/amounts.js';
import { isRushing, rushed } from './members.js';
import { rushSeams } from './mobility.js';
import type { SovietRushTerms } from './rule.js';
import { settingsOf, type RushSettings } from './settings.js';

/** A unit that could be in a rush ordered now. */
export interface Recruit {
  readonly unit: Unit;
  /** A bit for each quota with room that could order it. With none, it is outside the sections. */
  readonly quotas: number;
  /** Too weak to join a new rush, it goes on only beside one of its `comrades`. */
  readonly isWeak: boolean;
  readonly neighbours: Recruit[];
  /** The neighbours that were in its last rush. */
  readonly comrades: Recruit[];
}

/** The units from which a line can be formed, and the orders that are left for it. */
export interface Muster {
  readonly settings: RushSettings;
  readonly recruits: ReadonlyMap<UnitId, Recruit>;
  /** The longest line that these quotas can pay for. */
  readonly longest: (quotas: number) => number;
}

export const SOVIET = 'ru';

const NOT_SOVIET_INFANTRY = refusal<SovietRushTerms>(
  'not-soviet-infantry',
  'Only Soviet infantry can rush',
);
const tooWeak = remembered(({ figuresToJoin, figuresToGoOn }: RushSettings) =>
  refusal<SovietRushTerms>(
    'too-weak-to-rush',
    `A unit needs ${figuresText(figuresToJoin)} to join a rush, and ${figuresToGoOn} to go on with that of its last turn`,
  ),
);
const SET_UP = refusal<SovietRushTerms>(
  'already-set-up',
  'A unit whose mortars are set up cannot rush',
);
const STAYS = refusal('cannot-move', 'A unit that may not move this turn cannot rush');
const SECTION_TAKEN = refusal<SovietRushTerms>(
  'section-has-rush',
  'That section already has a rush this turn',
);

export const isSoviet = ({ scenario }: Position, { side, traits }: Unit): boolean =>
  nationality(scenario, side, traits) === SOVIET;

const isSovietInfantry = (field: Field, unit: Unit): boolean =>
  isSoviet(field.state, unit) &&
  !isWheeled(unit) &&
  field.rules.profile(field, unit).class === 'infantry';

/** A unit's section, or none if it is on a section line, and so may go with a rush on either side. */
function soleSection(field: Field, { hex, side }: Unit): Section | undefined {
  const sections = SECTIONS.filter((section) => isInSection(field, hex, section, side));
  return sections.length === 1 ? sections[0] : undefined;
}

function isInRushedSection(field: Field, unit: Unit): boolean {
  const { orders, units } = field.state;
  return orders.some((order) => {
    const section = isRushing(order) && soleSection(field, units[order.unit]!);
    return section && section === soleSection(field, unit);
  });
}

const inAnySection = (quota: Quota): Quota => makeQuota(quota.count, { ...quota, sections: null });

/** The unit with that id, or why it could be in no rush now, whatever its neighbours. */
export function findRecruit(field: Field, id: unknown): Unit | Refusal {
  const unit = findUnordered(field, id);
  if ('code' in unit) return unit;
  if (!isSovietInfantry(field, unit)) return NOT_SOVIET_INFANTRY;
  if (isSetUp(unit)) return SET_UP;
  const settings = settingsOf(field);
  const needed = rushed.get(unit) === undefined ? settings.figuresToJoin : settings.figuresToGoOn;
  if (unit.figures < needed) return tooWeak(settings);
  const { command } = field.state;
  const fitting = command ? quotasFor(field, unit, command.quotas.map(inAnySection)) : 0;
  if (!command || fitting === 0) return WRONG_UNIT;
  if (!rushSeams.of(field).movesInRush(field, unit, cardBehind(command, fitting))) return STAYS;
  return isInRushedSection(field, unit) ? SECTION_TAKEN : unit;
}

export function musterOf(field: Field): Muster {
  const { command, orders, units, occupants, active } = field.state;
  const quotas = command?.quotas ?? [];
  const open = openQuotas(quotas, orders);
  const settings = settingsOf(field);
  const recruits = new Map<UnitId, Recruit>();
  for (const unit of units) {
    if (unit.side !== active || occupants[unit.hex] !== unit.id) continue;
    if ('code' in findRecruit(field, unit.id)) continue;
    const own = quotasFor(field, unit, quotas, open);
    const isWeak = unit.figures < settings.figuresToJoin;
    recruits.set(unit.id, { unit, quotas: own, isWeak, neighbours: [], comrades: [] });
  }
  for (const { unit, neighbours, comrades } of recruits.values()) {
    const rush = rushed.get(unit);
    for (const hex of field.board.neighbours[unit.hex]!) {
      const next = recruits.get(occupants[hex]!);
      if (!next) continue;
      neighbours.push(next);
      if (rush !== undefined && rush === rushed.get(next.unit)) comrades.push(next);
    }
  }
  const lengths: number[] = [];
  const longest = (among: number): number =>
    (lengths[among] ??= settings.unitsPerOrder * ordersLeft(quotas, orders, among));
  return { settings, recruits, longest };
}
