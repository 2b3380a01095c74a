import * as v from 'valibot';
import { describeUnknownWord, fields, whole } from '../../core/parse.js';
import { nameSchema, withAnyCase } from './arguments.js';
import { D10_FACES } from './dice.js';

/** A force that may enter from `fromTurn` on, once a D10 rolled each turn is `entersOn` or less. */
export interface Delay {
  /** The force's name. */
  readonly force: string;
  /** Tells it from the other carry-overs. */
  readonly effect: 'delayed';
  /** The first turn in which it rolls. */
  readonly fromTurn: number;
  /** The highest D10 that lets it in. */
  readonly entersOn: number;
}

/** What the first battle of a line does to a force of the second. */
export type CarryOver =
  | {
      /** The force's name. */
      readonly force: string;
      /** `elite` raises its blocks' quality; `operational` starts them below full strength. */
      readonly effect: 'elite' | 'operational';
    }
  | Delay;

const LATEST_TURN = 99;

const EFFECTS = ['elite', 'operational', 'delayed'];

const variants = v.variant(
  'effect',
  [
    fields({ force: nameSchema, effect: v.picklist(['elite', 'operational']) }),
    fields({
      force: nameSchema,
      effect: v.literal('delayed'),
      fromTurn: whole(1, LATEST_TURN),
      entersOn: whole(0, D10_FACES - 1),
    }),
  ],
  ({ input, path }) =>
    path
      ? describeUnknownWord(input, EFFECTS)
      : 'A carry-over is an object with a "force" and an "effect"',
);

export const carryOverSchema = withAnyCase<CarryOver>('effect', EFFECTS, variants);

/** Whether a delayed force's roll lets it in. */
export const entersWith = (delay: Delay, d10: number): boolean => d10 <= delay.entersOn;
