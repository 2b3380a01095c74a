import * as v from 'valibot';
import type { Hex } from '../../core/hex.js';
import { fields, parseWith } from '../../core/parse.js';
import type { CardId } from '../cards.js';
import type { Marked } from '../rules/mark.js';
import type { Describers } from '../rules/notes.js';
import type { Terms } from '../rules/terms.js';
import type { Side } from '../side.js';
import type { AnyDefinition } from './define-rule.js';
import type { RuleActor, RuleField } from './seams.js';

/**
 * Notes by their type. `false` or no value gives none.
 *
 * @inline
 */
type Said = Readonly<Record<string, boolean | number | string | null | undefined>>;

/** What a rule of your own tells the queries. Each must change nothing, and read no secret. */
export interface RuleDescribers {
  /** The `notes` of a card, given the one whose effect it has. */
  readonly card?: (field: RuleField, card: CardId) => Said;
  /** The `status` of a unit, which may be off the board. The default is the rule's marks on it and on its order. */
  readonly unit?: (actor: RuleActor) => Said;
  /** The `notes` of a hex. */
  readonly hex?: (field: RuleField, hex: Hex) => Said;
  /** The `notes` of a side's goals. The default is the rule's marks on the state. */
  readonly goals?: (field: RuleField, side: Side) => Said;
}

export function describeSchema() {
  const given = v.optional(v.function());
  return v.optional(fields({ card: given, unit: given, hex: given, goals: given }));
}

export function describersOf({ id, marks = [], describe }: AnyDefinition): Describers<Terms> {
  const marksOn = (...holders: (Marked | null)[]): Said =>
    Object.fromEntries(
      marks.map((mark) => {
        const value = holders
          .map((holder) => holder && mark.get(holder))
          .find((own) => own != null);
        return [mark.name, value as Said[string]];
      }),
    );
  const all: RuleDescribers = {
    unit: ({ unit, order }) => marksOn(unit, order),
    goals: ({ state }) => marksOn(state),
  };
  const value = v.nullish(v.union([v.boolean(), v.pipe(v.number(), v.finite()), v.string()]));
  const said = v.record(v.string(), value);
  return Object.fromEntries(
    (['card', 'unit', 'hex', 'goals'] as const).map((name) => {
      const ask = (describe?.[name] ?? all[name]) as ((...given: unknown[]) => Said) | undefined;
      const place = `describe.${name} of the rule "${id}"`;
      return [
        name,
        ask && ((...given: unknown[]) => parseWith(said, ask(...given), 'invalid-rule', place)),
      ];
    }),
  );
}
