import { DECLINE } from '../../actions.js';
import { SECTIONS, type Section } from '../../board/board.js';
import type { CardId } from '../../cards.js';
import { refusal, type Refusal } from '../../refusals.js';
import type { Checks } from '../../rules/checks.js';
import { emit, schedule, type Field } from '../../rules/field.js';
import { defineHandler } from '../../rules/handler.js';
import { usesAirRules } from '../../scenario/add-ons.js';
import { AIR_SORTIE } from '../air/air-sorties/sortie-cards.js';
import { HALVES, id, isInFront, type Half, type Role } from './fronts.js';
import {
  acting,
  dealt,
  givenBy,
  isFinestHour,
  playsFor,
  playsOf,
  supposing,
  type Acting,
  type Play,
} from './plays.js';
import type { ActionOf, OverlordTerms } from './terms.js';
import {
  copiesFor,
  COUNTER_ATTACK,
  isRecon,
  isSectionCard,
  standsFor,
  takesHalf,
  type Way,
} from './who-gets-what.js';

type Use = ActionOf<'use-card'>;

/** A pending entry that is one general's. */
export interface Generals<Type extends string> {
  readonly type: Type;
  readonly role: Section;
}

export const generalsFields = (is: Checks) => ({ role: is.oneOf(SECTIONS) });

export const COMMANDER_CARDS = Object.freeze({ type: 'commander-cards' });
const ORDERS_GIVEN = Object.freeze({ type: 'orders-given' });

const HALF_TAKEN = refusal<OverlordTerms>(
  'wrong-half',
  'The card needs a half of the front that no other card has taken',
);

/** Lets a role give orders, until what it schedules next has been resolved. */
export function beginActing(field: Field, { role, half }: Acting): void {
  acting.set(field.state, { role, half });
  schedule(field, ORDERS_GIVEN);
}

const waiting = ({ state }: Field, role: Role): Play[] =>
  playsFor(state, role).filter(({ done }) => !done);

function resolve(field: Field, play: Play, chosen: Partial<Play> = {}): void {
  const { state } = field;
  const side = state.active;
  const played = { ...play, ...chosen, done: true };
  const { card, copy, as, role, half } = played;
  dealt.set(state, playsOf(state).with(playsOf(state).indexOf(play), played));
  const section = role === 'commander' ? null : role;
  if (!section || !isFinestHour(play))
    emit(field, { type: 'card-played', side, card, as, section });
  if (half)
    emit<OverlordTerms>(field, {
      type: 'rule-applied',
      rule: id,
      effect: `${half}-half-chosen`,
      side,
      value: role,
    });
  if (!section && isFinestHour(play)) return shareFinestHour(field, play);
  beginActing(field, played);
  state.command = { card, copy, as, section: null, quotas: [], discarded: true };
  field.rules.resolveCard(field, state.command);
}

/** Each general who has units plays it as a card of his own. */
function shareFinestHour(field: Field, play: Play): void {
  const { state } = field;
  const manned = SECTIONS.filter((front) =>
    state.units.some(({ side, hex }) => side === state.active && isInFront(field, hex, front)),
  );
  dealt.set(state, [...playsOf(state), ...manned.map((role) => ({ ...play, role }))]);
}

/** The ways in which a general could play a card, given the others that he has. */
export function waysFor(field: Field, general: Section, card: CardId): Way[] {
  const as = field.rules.actsAs(field, card);
  const plays = playsFor(field.state, general);
  const inHalves = (copy: CardId, wanted: Half | null): Way[] =>
    takesHalf(field, field.rules.actsAs(field, copy))
      ? HALVES.filter(
          (half) => half === (wanted ?? half) && plays.every((play) => play.half !== half),
        ).map((half) => ({ copy, half }))
      : [{ copy, half: null }];
  if (as !== COUNTER_ATTACK) return inHalves(card, null);
  const hasSortie = plays.some((play) => play.card === AIR_SORTIE);
  const ways = copiesFor(field, general)
    .filter(({ copy }) => !hasSortie || isSectionCard(field, field.rules.actsAs(field, copy)))
    .flatMap(({ copy, half }) => inHalves(copy, half));
  return ways.length > 0 ? ways : [{ copy: card, half: null }];
}

function usesOf(field: Field, role: Section): Use[] {
  const uses = new Map<string, Use>();
  for (const play of waiting(field, role)) {
    const { card } = play;
    for (const { copy, half } of isFinestHour(play) ? [play] : waysFor(field, role, play.copy)) {
      const use: Use = {
        type: 'use-card',
        role,
        card,
        ...(copy !== card && { copy }),
        ...(half && { half }),
      };
      uses.set(`${card} ${copy} ${half}`, use);
    }
  }
  return [...uses.values()];
}

/** The ways to play a Recon as another card, which air strikes and optional swaps give. */
function strikesOf(field: Field, role: Section): Use[] {
  return usesOf(field, role).flatMap((use) => {
    const { card, copy = card, half = null } = use;
    if (!isRecon(field, copy)) return [];
    return standsFor(supposing(field, { role, half }), copy).map((as) => ({ ...use, as }));
  });
}

function useCard(field: Field, { role, card, copy = card, half, as: strike }: Use): void {
  const sortie = usesAirRules(field.state.scenario) && AIR_SORTIE;
  const as = (strike === 'air-power' && sortie) || (strike ?? field.rules.actsAs(field, copy));
  const alike = waiting(field, role).filter((other) => other.card === card);
  const play = alike.find((other) => other.copy === copy) ?? alike[0]!;
  resolve(field, play, { copy, as, half: half ?? null });
}

function refuseUse(field: Field, role: Section, action: Use): Refusal | null {
  const uses = usesOf(field, role).filter(({ card }) => card === action.card);
  const isOwn = action.role === role && uses.length > 0;
  return isOwn && uses.every(({ half }) => half && half !== action.half) ? HALF_TAKEN : null;
}

export const generalHandlers = [
  defineHandler({
    ...COMMANDER_CARDS,
    run(field) {
      const [play] = waiting(field, 'commander');
      if (!play) return;
      schedule(field, COMMANDER_CARDS);
      resolve(field, play);
    },
  }),

  defineHandler<Generals<'general-strike'>, OverlordTerms>({
    type: 'general-strike',
    fields: generalsFields,
    pass: DECLINE,
    repeats: true,
    options(field, { role }, out) {
      out.push(...strikesOf(field, role));
    },
    perform(field, _, action) {
      if (action.type === 'use-card') useCard(field, action);
    },
  }),

  defineHandler<Generals<'general-cards'>, OverlordTerms>({
    type: 'general-cards',
    fields: generalsFields,
    repeats: true,
    waits: (field, { role }) => usesOf(field, role).length > 1,
    options(field, { role }, out) {
      out.push(...usesOf(field, role));
    },
    perform(field, _, action) {
      if (action.type === 'use-card') useCard(field, action);
    },
    run(field, pending) {
      const [only] = usesOf(field, pending.role);
      if (!only) return;
      schedule(field, pending);
      useCard(field, only);
    },
    refuse: (field, { role }, action) =>
      action.type === 'use-card' ? refuseUse(field, role, action) : null,
  }),

  defineHandler({
    ...ORDERS_GIVEN,
    run({ state }) {
      const role = acting.get(state)?.role ?? 'commander';
      for (const order of state.orders) {
        // It counts against none of the next card's quotas.
        order.quotas = 0;
        if (role !== 'commander' && !givenBy.get(order)) givenBy.set(order, role);
      }
      acting.clear(state);
      state.command = null;
    },
  }),
];
