import { suggestion } from '../core/suggest.js';

/** The exit code when a command could not do its work. */
export const FAILED = 1;
/** The exit code when the command line is wrong. */
export const MISUSED = 2;

/** A mistake to report in one line. */
export class CliError extends Error {
  constructor(
    message: string,
    readonly exitCode = FAILED,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export const misuse = (message: string): CliError => new CliError(message, MISUSED);

/** The sentence that follows an unknown word: the near one, or else all that there are. */
export function hintFor(word: string, known: readonly string[]): string {
  const guess = suggestion(word, known);
  return guess === undefined ? `The choice is ${known.join(', ')}` : `Did you mean "${guess}"?`;
}
