import type { Terminal } from './terminal.js';

export interface Option {
  /** How the help shows its value. An option without one is a switch. */
  readonly value?: string;
  readonly short?: string;
  readonly help: string;
}

/** An argument that is not an option. */
export interface Operand {
  readonly name: string;
  /** By default it may be left out. Only the last can be `many`, which is one or more. */
  readonly count?: 'one' | 'many';
  readonly help: string;
}

/** What may follow a command's name. Both the parser and the help read it. */
export interface Syntax {
  readonly operands: readonly Operand[];
  readonly options: Readonly<Record<string, Option>>;
}

export interface Arguments {
  readonly operands: readonly string[];
  /** The options given, by name. A switch has an empty value. */
  readonly options: ReadonlyMap<string, string>;
}

export interface Command extends Syntax {
  readonly name: string;
  /** Its line in the program's help. */
  readonly summary: string;
  /** A paragraph for its own help. */
  readonly description: string;
  /** It fails by throwing a `CliError` or a `HexfrontError`. */
  run(given: Arguments, terminal: Terminal): void | Promise<void>;
}
