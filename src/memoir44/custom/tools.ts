import type { Hex } from '../../core/hex.js';
import { hasTerrain } from '../board/landscape.js';
import type { TerrainKind } from '../board/terrain-kinds.js';
import type { Face } from '../dice.js';
import { isNextToEnemy, roll, type Field } from '../rules/field.js';
import type { Mark } from '../rules/mark.js';
import type { Position, Unit } from '../state.js';
import type { UserRuleId } from '../vocabulary.js';
import { checkedNumber } from './numbers.js';
import type { RuleField } from './seams.js';

/** What a rule of your own can ask and do. The events of what it does carry its id. */
export interface RuleTools {
  /** Whether a hex has that kind of terrain. */
  readonly hasTerrain: (field: RuleField, hex: Hex, kind: TerrainKind) => boolean;
  /** Whether an enemy stands next to a unit. */
  readonly isEngaged: (field: RuleField, unit: Readonly<Unit>) => boolean;
  /** Rolls battle dice for the active side. */
  readonly roll: (field: RuleField, dice: number) => Face[];
  /** Deals hits to a unit, with all that follows from them. */
  readonly wound: (field: RuleField, unit: Readonly<Unit>, hits: number) => void;
  /** Gives a unit back up to that many figures. */
  readonly heal: (field: RuleField, unit: Readonly<Unit>, figures: number) => void;
  /** Notes a whole number on a unit or on the state. It is saved, and both sides see it. */
  readonly remember: (holder: Readonly<Unit> | Position, value: number) => void;
  /** The number that this rule last noted there, or 0. */
  readonly recall: (holder: Readonly<Unit> | Position) => number;
}

export const MOST_REMEMBERED = 2 ** 30;

export function makeTools(rule: UserRuleId, note: Mark<number>): RuleTools {
  const checked = (value: number, least = 0, most = 99): number =>
    checkedNumber(rule, value, least, most);
  const whole = (field: RuleField): Field => field as Field;
  const own = (field: RuleField, { id }: Readonly<Unit>): Unit => field.state.units[id]!;
  return {
    hasTerrain: (field, hex, kind) => hex >= 0 && hasTerrain(whole(field), hex, kind),
    isEngaged: (field, { hex, side }) => hex >= 0 && isNextToEnemy(whole(field), hex, side),
    roll: (field, dice) =>
      roll(whole(field), checked(dice), { side: field.state.active, purpose: rule, rule }),
    wound(field, unit, hits) {
      if (field.state.outcome) return;
      whole(field).rules.wound(whole(field), own(field, unit), checked(hits), {
        cause: rule,
        rule,
      });
    },
    heal: (field, unit, figures) =>
      whole(field).rules.heal(whole(field), own(field, unit), checked(figures), rule),
    remember: (holder, value) =>
      note.set(holder, checked(value, -MOST_REMEMBERED, MOST_REMEMBERED)),
    recall: (holder) => note.get(holder) ?? 0,
  };
}
