import type { HexName, Scenario } from '../scenario.js';
import { warningOf, type Finding } from './findings.js';

/** Something in a file that the scenario does not hold as it was written. */
export interface ImportWarning {
  /** Stable. The message may be reworded. */
  readonly code:
    | 'unknown-tile'
    | 'unknown-unit'
    | 'unknown-badge'
    | 'unknown-behaviour'
    | 'unknown-tag'
    | 'unknown-option'
    | 'unknown-key'
    | 'duplicate-key'
    | 'missing-rules'
    | 'rules-in-prose'
    | 'overlord'
    | 'missing-value'
    | 'unusable-value'
    | 'conflicting-hex'
    | 'contradiction'
    | 'guessed-side'
    | 'impossible-objective';
  /** What was found, and what the reader did about it. */
  readonly message: string;
  /** The hex concerned, if there is one. */
  readonly hex?: HexName;
  /** The specifics of the message, from which `messageWords` words it in another language. */
  readonly detail?: WarningDetail;
}

/** @inline */
export interface WarningDetail {
  /** Which of the messages of its code it is. Like them, the kinds and their fields may change. */
  readonly kind: string;
  readonly [specific: string]: unknown;
}

/** What a player should know of a scenario, whichever format it came in. */
export const boardWarnings = ({ board, specialRules }: Scenario): ImportWarning[] =>
  board === 'overlord' && specialRules?.overlord === undefined
    ? [warningOf({ kind: 'overlord-not-played' })]
    : [];

/** The warnings of one file. One that is given twice is kept once. */
export class Warnings {
  private readonly byText = new Map<string, ImportWarning>();

  add(finding: Finding, hex?: HexName): void {
    const warning = warningOf(finding, hex);
    this.byText.set(`${hex} ${warning.message}`, warning);
  }

  /** Takes back what was said of a hex, when a later part of the file settles it. */
  withdraw(code: ImportWarning['code'], hex: HexName): void {
    for (const [text, warning] of this.byText)
      if (warning.code === code && warning.hex === hex) this.byText.delete(text);
  }

  list(): ImportWarning[] {
    return [...this.byText.values()];
  }
}
