import type { Side } from '../../side.js';
import type { ImportOptions } from '../amend.js';
import type { Scenario } from '../scenario.js';
import type { SpecialRules } from '../special-rules.js';
import { CITATION, IN_EFFECT, words } from './vocabulary.js';

/** One statement of the prose, and what surrounds it. All of its text is folded. */
export interface Clause {
  /** Without what stands in brackets. */
  readonly text: string;
  /** With it. */
  readonly full: string;
  readonly paragraph: string;
  /** All of the file's prose. */
  readonly prose: string;
  /** The side of the last heading such as "Axis player". */
  readonly speaker: Side | undefined;
  readonly scenario: Scenario;
  readonly rules: SpecialRules;
}

/** A rule that a clause states. */
export interface Finding {
  /** The scenario has it already. */
  readonly isHeld: boolean;
  /** What would add it, if the clause says enough. */
  readonly options?: ImportOptions;
}

/** A stock phrase. */
export interface Phrase {
  readonly pattern: RegExp;
  /** A summary card, as `actions 19`, whose number says the same. */
  readonly card?: string;
  /** The denials, conditions and limits that belong to the phrase. Any other changes its sense. */
  readonly allows?: RegExp;
  /** Gives `undefined` if the clause is about something else. `match` is empty for a card. */
  read(clause: Clause, match: readonly (string | undefined)[]): Finding | undefined;
  /** What the clause calls for if it says that the rule is not in effect. By default, nothing. */
  denied?(clause: Clause): Finding;
}

export const HELD: Finding = { isHeld: true };
export const LACKING: Finding = { isHeld: false };

/** For a phrase that only restates a rule, so that no hedge in it matters. */
export const ANY_HEDGE = /.+/;

const GRANT = words(
  'may|can|able to|allowed to|has|have|gets?|lays?|places?|peut|peuvent|dispose\\w*|rules?|regles?|',
  IN_EFFECT,
);

/** Whether a clause gives a side what it names, and does not only mention it. */
export const isGranted = ({ text, full }: Clause): boolean =>
  (GRANT.test(text) || CITATION.test(full)) &&
  !/\b(?:against|(?:hit|attacked|targeted) by|contre)\b/.test(text);

export const heldIf = (isHeld: unknown, options?: ImportOptions | false): Finding =>
  isHeld ? HELD : options ? { isHeld: false, options } : LACKING;

export const ruleUnless = (
  isHeld: unknown,
  specialRules: ImportOptions['specialRules'] | false,
): Finding => heldIf(isHeld, specialRules && { specialRules });
