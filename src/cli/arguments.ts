import { parseArgs } from 'node:util';
import { quote } from '../core/suggest.js';
import type { Arguments, Syntax } from './command.js';
import { hintFor, misuse } from './errors.js';

function tokensOf(args: readonly string[], syntax: Syntax) {
  const options = Object.fromEntries(
    Object.entries(syntax.options).map(([name, { value, short }]) => [
      name,
      { type: value ? ('string' as const) : ('boolean' as const), ...(short && { short }) },
    ]),
  );
  // Strict mode's own messages run to several lines, and suggest nothing.
  return parseArgs({ args: [...args], options, strict: false, tokens: true }).tokens;
}

export function parseArguments(args: readonly string[], syntax: Syntax): Arguments {
  const operands: string[] = [];
  const options = new Map<string, string>();
  for (const token of tokensOf(args, syntax)) {
    if (token.kind === 'positional') operands.push(token.value);
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(syntax.options, name)) {
      const known = Object.keys(syntax.options).map((other) => `--${other}`);
      throw misuse(`Unknown option ${quote(rawName)}. ${hintFor(rawName, known)}`);
    }
    const wanted = syntax.options[name]!.value;
    if (wanted && (!value || (!token.inlineValue && value.startsWith('--')))) {
      throw misuse(`--${name} needs a value: --${name} ${wanted}`);
    }
    if (!wanted && value !== undefined) throw misuse(`--${name} takes no value`);
    if (options.has(name)) throw misuse(`--${name} is given twice`);
    options.set(name, value ?? '');
  }
  const extra = operands[syntax.operands.length];
  if (extra !== undefined && syntax.operands.at(-1)?.count !== 'many') {
    throw misuse(`Unexpected argument ${quote(extra)}`);
  }
  return { operands, options };
}

/** The value of an option that takes a whole number, if it was given. */
export function wholeNumber(given: Arguments, name: string, least: number): number | undefined {
  const text = given.options.get(name);
  if (text === undefined) return undefined;
  const number = Number(text);
  if (/^\d+$/.test(text) && Number.isSafeInteger(number) && number >= least) return number;
  throw misuse(`--${name} must be a whole number from ${least} to 2^53 - 1, not ${quote(text)}`);
}
