import { printable } from '../render/text.js';

/** What a person types. */
export interface Input {
  /** The next line, or `null` once the input has ended or the person has interrupted. */
  ask(prompt: string): Promise<string | null>;
  /** Whether the person has asked to stop, as with Ctrl-C. */
  isInterrupted(): Promise<boolean>;
  close(): void;
}

/** What the program needs of its surroundings, files apart. */
export interface Io {
  stdout(text: string): void;
  /** Writes to standard output, and tells whether that worked. A failure does not end the program. */
  deliver(text: string): Promise<boolean>;
  stderr(text: string): void;
  /** A seed for a user who gave none. */
  pickSeed(): number;
  openInput(): Input;
}

/** A command's only way to write. It takes single lines, so no text can pose as a control code. */
export interface Terminal {
  print(lines: readonly string[]): void;
  /** Prints what must not be lost, and tells whether the output took it. */
  deliver(lines: readonly string[]): Promise<boolean>;
  /** Writes a warning or an error. */
  report(line: string): void;
  pickSeed(): number;
  openInput(): Input;
}

export const printableText = (lines: readonly string[]): string =>
  `${lines.map(printable).join('\n')}\n`;

export const makeTerminal = (io: Io): Terminal => ({
  print(lines) {
    if (lines.length > 0) io.stdout(printableText(lines));
  },
  deliver: (lines) => io.deliver(printableText(lines)),
  report: (line) => io.stderr(`hexfront: ${printable(line)}\n`),
  pickSeed: () => io.pickSeed(),
  openInput: () => io.openInput(),
});
