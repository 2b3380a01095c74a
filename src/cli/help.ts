import { wrap } from '../render/text.js';
import type { Command, Operand, Syntax } from './command.js';

const WIDTH = 80;

export const paragraph = (text: string, width = WIDTH): string[] =>
  wrap(text.split(' '), ' ', width).flatMap((line) =>
    // A long list of settings has no spaces, and breaks after a slash.
    line.length > width ? wrap(line.split(/(?<=\/)/), '', width) : [line],
  );

/** Terms, each with its explanation wrapped beside it. */
export function definitions(rows: readonly (readonly [string, string])[]): string[] {
  const indent = Math.max(...rows.map(([term]) => term.length)) + 4;
  return rows.flatMap(([term, text]) =>
    paragraph(text, WIDTH - indent).map(
      (line, i) => (i === 0 ? `  ${term}` : '').padEnd(indent) + line,
    ),
  );
}

const syntaxHelp = ({ operands, options }: Syntax): string[] =>
  definitions([
    ...operands.map(({ name, help }) => [name, help] as const),
    ...Object.entries(options).map(
      ([name, { short, value, help }]) =>
        [`${short ? `-${short}, ` : ''}--${name}${value ? ` ${value}` : ''}`, help] as const,
    ),
  ]);

export const operandText = ({ name, count }: Operand): string =>
  count === undefined ? `[${name}]` : `<${name}>${count === 'many' ? '...' : ''}`;

export function commandHelp(command: Command, syntax: Syntax): string[] {
  const usage = [
    `Usage: hexfront ${command.name}`,
    ...command.operands.map(operandText),
    ...Object.entries(command.options).map(([name, { value }]) =>
      value ? `[--${name} ${value}]` : `[--${name}]`,
    ),
  ];
  return [
    ...wrap(usage, ' ', WIDTH - 2).map((line, i) => (i === 0 ? line : `  ${line}`)),
    '',
    ...paragraph(command.description),
    '',
    ...syntaxHelp(syntax),
  ];
}

export const programHelp = (commands: readonly Command[], syntax: Syntax): string[] => [
  'Usage: hexfront <command> [options]',
  '',
  "An unofficial rules engine for Memoir '44, with house rules, and Fulda 1985.",
  '',
  'Commands:',
  ...definitions(commands.map(({ name, summary }) => [name, summary])),
  '',
  'Options:',
  ...syntaxHelp(syntax),
  '',
  'Run "hexfront <command> --help" for the options of a command.',
];
