import { accessSync, constants, existsSync, rmSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { quote } from '../../core/suggest.js';
import { counted, printable } from '../../render/text.js';
import type { Arguments, Option } from '../command.js';
import { CliError, didYouMean, misuse } from '../errors.js';
import { writeFile } from '../files.js';
import type { Terminal } from '../terminal.js';
import { csvLines } from './csv.js';
import { jsonLines } from './json.js';
import { totalOf, type Report } from './report.js';
import { svgLines } from './svg.js';
import { tableLines } from './table.js';
import { caveats } from './words.js';

const FORMATS = new Map<string, (report: Report) => string[]>([
  ['table', tableLines],
  ['json', (report) => jsonLines({ format: 'hexfront-lab-report', version: 1, ...report }, 2)],
  ['csv', csvLines],
  ['svg', svgLines],
]);

export const OUTPUT_OPTIONS: Readonly<Record<string, Option>> = {
  format: {
    value: [...FORMATS.keys()].join('|'),
    help: 'The default is what the extension of --out names, or else a table.',
  },
  out: { short: 'o', value: 'file', help: 'The file to write. It must not exist yet.' },
  force: { help: 'Overwrite that file if it does.' },
};

export interface Output {
  write(lines: readonly string[]): void;
  writeReport(report: Report): void;
}

/** The format that `--format` or the extension of `--out` asks for, or else the usual one. */
export function formatOf({ options }: Arguments, usual = 'table'): string {
  const extension = extname(options.get('out') ?? '')
    .slice(1)
    .toLowerCase();
  const format = options.get('format') ?? (FORMATS.has(extension) ? extension : usual);
  if (FORMATS.has(format)) return format;
  throw misuse(`Unknown format ${quote(format)}. ${didYouMean(format, [...FORMATS.keys()])}`);
}

/** Finds a bad path before the games are played, and leaves what is there as it was. */
function checkWritable(path: string, overwrite: boolean): void {
  if (!overwrite || !existsSync(path)) {
    writeFile(path, '', { overwrite: false });
    return rmSync(path);
  }
  if (statSync(path).isDirectory()) throw new CliError(`${path}: This is a folder, not a file`);
  try {
    accessSync(path, constants.W_OK);
  } catch {
    throw new CliError(`${path}: You may not write there`);
  }
}

/** Where the command line wants the result, and in what form. */
export function openOutput(given: Arguments, terminal: Terminal): Output {
  const [format, out] = [formatOf(given), given.options.get('out')];
  const overwrite = given.options.has('force');
  if (out !== undefined) checkWritable(out, overwrite);
  else if (overwrite) throw misuse('--force needs --out');

  function write(lines: readonly string[]): void {
    if (out === undefined) return terminal.print(lines);
    writeFile(out, `${lines.map(printable).join('\n')}\n`, { overwrite });
    terminal.print([`Wrote ${out}`]);
  }
  return {
    write,
    writeReport(report) {
      write(FORMATS.get(format)!(report));
      if (format === 'table' && out === undefined) return;
      for (const caveat of caveats(report)) terminal.report(caveat);
    },
  };
}

/** A game that throws is a fault, so it fails the command, once the report is safely written. */
export function failIfAnyThrew(report: Report): void {
  const [first] = report.threw;
  if (!first) return;
  const games = counted(totalOf(report, 'threw'), 'game');
  throw new CliError(`${games} threw. To repeat the first: ${first.repeat}`);
}
