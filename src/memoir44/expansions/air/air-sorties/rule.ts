import table from '../../../../../data/memoir44/expansions/air-rules.json';
import { NOWHERE, type Hex } from '../../../../core/hex.js';
import type { Action } from '../../../actions.js';
import { SECTIONS, type Section } from '../../../board/board.js';
import { refusal } from '../../../refusals.js';
import { emit, isInSection, schedule, type Field } from '../../../rules/field.js';
import { defineHandler } from '../../../rules/handler.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import type { Scenario } from '../../../scenario/scenario.js';
import { SIDES, type Side } from '../../../side.js';
import { isOnBoard, type Command, type UnitId } from '../../../state.js';
import { scheduleDraws } from '../../../turn/draw.js';
import { addOrder } from '../../../turn/orders.js';
import { isInSections } from '../../../turn/quotas.js';
import { unseenCards } from '../../../turn/secrets.js';
import { addUnit } from '../../../turn/units.js';
import { AIRCRAFT_MODELS, type AircraftModel } from '../../../unit-types.js';
import type { AirStrikeSeams } from '../../special/air-strikes/rule.js';
import { strikeSection } from '../../special/air-strikes/section.js';
import { isDark } from '../../special/night/darkness.js';
import { airborne, fleetOf, isAircraft } from '../aircraft.js';
import { entering, hasOrderedAircraft, isSkyFull } from '../air-rules/flight.js';
import {
  AIR_SORTIE,
  holdsSortie,
  giveSortie,
  takeSortie,
  makeSorties,
  dealSorties,
  faceUpSorties,
} from './sortie-cards.js';

export type SortieAction =
  | {
      /** Among the orders, sends a new aircraft. With a section card, it plays an Air Sortie too. */
      type: 'sortie';
      /** One that the side may send. */
      model: AircraftModel;
    }
  | {
      /** Among the orders, orders an aircraft on the board with an Air Sortie. */
      type: 'sortie';
      /** The side's own aircraft. */
      unit: UnitId;
    }
  | {
      /** Brings in the aircraft of a sortie. */
      type: 'enter';
      /** An edge hex of the card's sections. */
      hex: Hex;
    };

interface Entry {
  readonly type: 'air-entry';
  readonly model: AircraftModel;
  readonly sections: readonly Section[];
}

const id = 'air-sorties';

/** The Air Sortie cards that start with each side, and in the deck. */
export function printedSorties({
  specialRules,
}: Scenario): Readonly<Record<Side | 'deck', number>> {
  const given = specialRules?.airRules?.sorties;
  if (!given) return { allies: table.sortiesEach, axis: table.sortiesEach, deck: 0 };
  return { allies: given.allies ?? 0, axis: given.axis ?? 0, deck: given.deck ?? 0 };
}

/** The sections in which this turn's sortie may start. There are none if there is no sortie. */
function sortieSections(field: Field): readonly Section[] {
  const { command } = field.state;
  if (!command || hasOrderedAircraft(field) || isDark(field.state)) return [];
  return sortieSeams.of(field).sortieReach(field, command);
}

function sortieReach(field: Field, command: Command): readonly Section[] {
  if (command.as !== AIR_SORTIE)
    return holdsSortie(field) ? (field.tables.cards[command.as].sections ?? []) : [];
  const section = strikeSection(field, command);
  return section ? [section] : SECTIONS;
}

function addSorties(field: Field, out: Action<SortieAction>[]): void {
  const { state } = field;
  const sections = sortieSections(field);
  if (sections.length === 0) return;
  if (!isSkyFull(field)) {
    for (const model of new Set(fleetOf(state.scenario, state.active)))
      out.push({ type: 'sortie', model });
  }
  for (const unit of state.units) {
    if (unit.side !== state.active || !isAircraft(unit) || !isOnBoard(unit)) continue;
    if (isInSections(field, unit, sections) && !field.rules.orderBan(field, unit)) {
      out.push({ type: 'sortie', unit: unit.id });
    }
  }
}

function launch(field: Field, action: Extract<SortieAction, { type: 'sortie' }>): void {
  const { state } = field;
  const side = state.active;
  const sections = sortieSections(field);
  if (state.command!.as !== AIR_SORTIE) {
    takeSortie(field);
    field.rules.discard(field, side, AIR_SORTIE);
    emit(field, { type: 'card-played', side, card: AIR_SORTIE, as: AIR_SORTIE, section: null });
  }
  if ('unit' in action) addOrder(field, state.units[action.unit]!, null);
  else schedule<Entry>(field, { type: 'air-entry', model: action.model, sections });
}

const entryHandler = defineHandler<Entry, AirSortiesTerms>({
  type: 'air-entry',
  fields: (is) => ({ model: is.oneOf(AIRCRAFT_MODELS), sections: is.listOf(is.oneOf(SECTIONS)) }),
  options(field, { sections }, out) {
    field.board.neighbours.forEach((around, hex) => {
      const inSection = sections.some((section) =>
        isInSection(field, hex, section, field.state.active),
      );
      if (around.length < 6 && inSection) out.push({ type: 'enter', hex });
    });
  },
  perform(field, { model }, action) {
    if (action.type !== 'enter') return;
    const aircraft = addUnit(field, field.state.active, { type: 'aircraft', model }, NOWHERE);
    aircraft.hex = action.hex;
    airborne.set(aircraft, true);
    emit(field, { type: 'arrived', unit: aircraft.id, hex: action.hex, rule: id });
    entering.set(addOrder(field, aircraft, null), true);
  },
  refuse: (_field, _entry, action) =>
    action.type === 'enter'
      ? refusal<AirSortiesTerms>(
          'not-an-edge',
          "An aircraft comes in by an edge hex of the card's sections",
        )
      : null,
});

export interface SortieSeams {
  /** The Air Sortie cards that start with each side, and in the deck. */
  sortieCards: (field: Field) => Readonly<Record<Side | 'deck', number>>;
  /** The sections in which a command lets a sortie start: none, if it allows none. */
  sortieReach: (field: Field, command: Command) => readonly Section[];
}

export const sortieSeams = openSeams<SortieSeams>({
  sortieCards: ({ state }) => printedSorties(state.scenario),
  sortieReach,
});

export interface AirSortiesTerms {
  action: SortieAction;
  decision: 'air-entry';
  refusal: 'no-sortie' | 'not-an-edge' | 'wrong-aircraft';
  effect: 'gains-air-sortie';
  question: Entry;
  /** @internal */
  seams: AirStrikeSeams;
}

/** The Air Sortie cards, and the other cards that act as one. */
export const airSorties = makeRule<AirSortiesTerms>({
  id,
  asks: [sortieSeams],
  actions: { sortie: { model: AIRCRAFT_MODELS, unit: 'unit' }, enter: { hex: 'hex' } },
  handlers: [entryHandler],
  amend(below) {
    const faceUp = faceUpSorties<SortieAction>(below);
    return {
      ...faceUp,

      allCards(field) {
        const { allies, axis, deck } = sortieSeams.of(field).sortieCards(field);
        return [...below.allCards(field), ...makeSorties(allies + axis + deck)];
      },

      deal(field) {
        for (const side of SIDES)
          dealSorties(field, side, sortieSeams.of(field).sortieCards(field)[side], id);
        below.deal(field);
      },

      receive(field, side, card) {
        if (card !== AIR_SORTIE) return below.receive(field, side, card);
        giveSortie(field, side, id);
        scheduleDraws(field, side, 1);
      },

      // An Air Sortie is never in a hand, so those that nobody has seen are in the deck.
      imagine(field, viewer) {
        const { deck } = field.state;
        for (const card of unseenCards(field))
          if (card === AIR_SORTIE) deck[deck.indexOf('hidden')] = card;
        below.imagine(field, viewer);
      },

      actsAs(field, card) {
        const as = below.actsAs(field, card);
        return as === 'air-power' && !isDark(field.state) ? AIR_SORTIE : as;
      },

      mayAirStrike: () => true,

      playCard: (field, action) =>
        faceUp.playCard(field, action.as === 'air-power' ? { ...action, as: AIR_SORTIE } : action),

      otherOrders(field, out) {
        below.otherOrders(field, out);
        addSorties(field, out);
      },

      perform: (field, action) =>
        action.type === 'sortie' ? launch(field, action) : below.perform(field, action),

      refuse(field, action) {
        if (action.type !== 'sortie') return below.refuse(field, action);
        return sortieSections(field).length === 0
          ? refusal<AirSortiesTerms>(
              'no-sortie',
              'A sortie needs daylight and an Air Sortie, alone or with a section card',
            )
          : refusal<AirSortiesTerms>('wrong-aircraft', 'The sortie cannot send that aircraft now');
      },
    };
  },
});
