import type { HexName, Scenario } from '../scenario.js';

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
}

const OVERLORD: ImportWarning = {
  code: 'overlord',
  message: 'Without specialRules.overlord, each side is one player, with one card a turn',
};

/** What a player should know of a scenario, whichever format it came in. */
export const boardWarnings = ({ board, specialRules }: Scenario): ImportWarning[] =>
  board === 'overlord' && specialRules?.overlord === undefined ? [OVERLORD] : [];

/** The warnings of one file. One that is given twice is kept once. */
export class Warnings {
  private readonly byText = new Map<string, ImportWarning>();

  add(code: ImportWarning['code'], message: string, hex?: HexName): void {
    const warning = hex === undefined ? { code, message } : { code, message, hex };
    this.byText.set(`${hex} ${message}`, warning);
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
