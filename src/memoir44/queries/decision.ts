import type { Hex } from '../../core/hex.js';
import type { SpeltOut } from '../../core/spelt-out.js';
import { makeHexName, type Section } from '../board/board.js';
import { NO_LIMIT } from '../board/terrain.js';
import type { CardId } from '../cards.js';
import type { Catalogue } from '../game/catalogue.js';
import { listActions, readField } from '../game/fields.js';
import type { Note, NoteOf } from '../rules/notes.js';
import type { AnyAction, Term } from '../rules/terms.js';
import type { Side } from '../side.js';
import { NOBODY, type Pending, type Position, type Quota, type UnitId } from '../state.js';
import { ordersLeft } from '../turn/quotas.js';
import type { BaseTerms } from '../vocabulary.js';
import { summarise } from './describe-unit.js';
import type { UnitSummary } from './descriptions.js';

/** What the base game's decisions are about. */
type BaseQuestion =
  | {
      /** A unit retreats, a hex at a time. */
      readonly type: 'retreat';
      /** The unit. */
      readonly unit: UnitId;
      /** The flags rolled. */
      readonly flags: number;
      /** The hexes that it must go in all, so as to lose no figure. */
      readonly least: number;
      /** The most that it may go in all. */
      readonly most: number;
      /** Those that it has gone. */
      readonly taken: number;
    }
  | {
      /** The winner of a close assault may advance. */
      readonly type: 'take-ground';
      /** The winner. */
      readonly unit: UnitId;
      /** The emptied hex. */
      readonly to: Hex;
      /** Whether its attack was itself an overrun. */
      readonly overran: boolean;
    }
  | {
      /** A unit that has taken ground may attack again. */
      readonly type: 'overrun';
      /** The unit. */
      readonly unit: UnitId;
    }
  | {
      /** The target of a close assault may play an Ambush. */
      readonly type: 'ambush';
      /** The target. */
      readonly defender: UnitId;
      /** The unit that has declared the attack. */
      readonly attacker: UnitId;
    }
  | {
      /** The targets of Barrage or Air Power are being named. */
      readonly type: 'targets';
      /** Those named so far. */
      readonly targets: readonly UnitId[];
      /** The section in which the first must be, or `null`. */
      readonly section: Section | null;
    }
  | {
      /** They are rolled against, in the order that their attacker chooses. */
      readonly type: 'bombard';
      /** Those that are left. */
      readonly targets: readonly UnitId[];
    };

/** What the decisions of the base game add, in the phases of a turn. */
type Phase =
  | {
      /** Units are being ordered. */
      readonly type: 'orders';
      /** The card's orders, each with the `count` that is left of it. */
      readonly left: readonly SpeltOut<Quota>[];
      /** The units that can take an order. */
      readonly units: readonly UnitId[];
    }
  | {
      /** The ordered units move. */
      readonly type: 'moves';
      /** Those that can still act in this phase. */
      readonly units: readonly UnitId[];
    }
  | {
      /** The ordered units battle. */
      readonly type: 'battles';
      /** Those that can still act in this phase. */
      readonly units: readonly UnitId[];
    };

/** Each of those types of decision, with the fields that `Fields` has for it. */
type Detailed<Type, Fields> = Type extends string
  ? [Extract<Fields, { readonly type: Type }>] extends [never]
    ? { readonly type: Type }
    : Extract<Fields, { readonly type: Type }>
  : never;

/** The decision at hand as the stack holds it, under rules with those terms. */
export type Question<T = never> = Detailed<
  Term<T | BaseTerms, 'decision'>,
  BaseQuestion | Term<T, 'question'>
>;

/** What every decision has. */
export interface AnyDecision<N extends Note = Note> {
  /** Tells it from the other descriptions. */
  readonly kind: 'decision';
  /** What is being decided. */
  readonly type: string;
  /** Who decides. */
  readonly side: Side;
  /** In Overlord, the role that decides, as `roleToAct` gives it. */
  readonly role?: 'commander' | 'generals' | Section;
  /** The card whose effect is being played, or `null`. */
  readonly playing: CardId | null;
  /** The unit that the decision is about, which is its `unit` or its `defender`, or `null`. */
  readonly subject: UnitSummary<N> | null;
  /** The printed name of the hex that it is about, which is its `to` or its `hex`, or `null`. */
  readonly hexName: string | null;
}

/** The decisions of a game whose rules have those terms, as a union. */
export type DecisionOf<T> = AnyDecision<NoteOf<T>> &
  Detailed<Term<T | BaseTerms, 'decision'>, BaseQuestion | Phase | Term<T, 'question'>>;

/**
 * The part of `decision` that costs nothing, for the bots. A caller gives the terms of the rules
 * whose decisions it reads; any other is of a type that it does not ask for.
 */
export const questionIn = <T = never>(state: Position): Question<T> | undefined =>
  state.pending.at(-1) as Question<T> | undefined;

/** The unit whose attack waits on the decision at hand, as on an Ambush or a retreat, or -1. */
export const attackerWaiting = ({ pending }: Position): UnitId =>
  (pending.at(-2) as Naming | undefined)?.attacker ?? NOBODY;

/** The fields by which an entry or an action names a unit or a hex. */
type Naming = Partial<Record<'unit' | 'attacker' | 'defender' | 'to' | 'hex', number>>;

export function decision(catalogue: Catalogue, position: Position): AnyDecision | null {
  const field = readField(catalogue, position);
  const { state, board } = field;
  const asked: (Pending & Naming) | undefined = state.pending.at(-1);
  if (!asked) return null;
  const { type, side = state.active } = asked;
  const unit = state.units[asked.unit ?? asked.defender ?? NOBODY];
  const hex = asked.to ?? asked.hex ?? NOBODY;
  const quotas = state.command?.quotas ?? [];
  const found = {
    ...asked,
    kind: 'decision',
    side,
    playing: state.command?.as ?? null,
    subject: unit ? summarise(field, unit) : null,
    hexName: board.row[hex] === undefined ? null : makeHexName(board, hex),
    ...(type === 'orders' && {
      left: quotas.map((quota, i) => ({
        ...quota,
        count: quota.count < NO_LIMIT ? ordersLeft(quotas, state.orders, 1 << i) : NO_LIMIT,
      })),
    }),
    ...(['orders', 'moves', 'battles'].includes(type) && {
      units: [...new Set(listActions(field).flatMap((own: AnyAction & Naming) => own.unit ?? []))],
    }),
  } as const;
  for (const { rule } of field.stack.layers)
    Object.assign(found, rule?.describe?.decision?.(field));
  return found;
}
