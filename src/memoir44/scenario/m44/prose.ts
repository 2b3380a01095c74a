import * as v from 'valibot';
import { NOWHERE } from '../../../core/hex.js';
import { isRecord } from '../../../core/parse.js';
import { boardOf, makeHexName, type BoardType } from '../../board/board.js';
import { LIMITS } from '../limits.js';
import { isPlaceholder } from '../prose/asides.js';
import { fold, type Prose, type ProseField } from '../prose/sentences.js';
import type { Label, Scenario } from '../scenario.js';
import { asLine, asParagraphs } from '../text.js';
import type { Findings } from './findings.js';
import { locate } from './hexagons.js';
import type { Part } from './part.js';

/** A name such as "112" may have been saved as a number. */
const textSchema = v.pipe(v.union([v.string(), v.number()]), v.transform(String));

const linesSchema = v.union([
  textSchema,
  v.pipe(
    v.array(textSchema),
    v.transform((lines) => lines.join(' ')),
  ),
]);

/** The keys that make up the briefing, and the heading of each. */
export const BRIEFING = {
  historical: '',
  description: '',
  victory: 'Victory: ',
  rules: 'Special rules: ',
};

function shorten(
  text: string,
  most: number,
  part: Part,
  what: Findings['text-too-long']['text'],
): string {
  if (text.length <= most) return text;
  part.warn({ kind: 'text-too-long', text: what, most });
  // The cut must not fall inside a character.
  return text.slice(0, most).replace(/[\uD800-\uDBFF]$/, '');
}

/** The language that is read: English, or else the first that has a name. */
export const languageOf = (texts: Part): string =>
  ['en', ...texts.keys()].find((language) => texts.part(language).has('name')) ?? 'en';

/** The name and briefing. */
export function readProse(file: Part): Pick<Scenario, 'name' | 'briefing'> {
  const texts = file.part('text');
  const text = texts.part(languageOf(texts));
  const name = asLine(text.lenient('name', textSchema) ?? '');
  const briefing = Object.entries(BRIEFING)
    .flatMap(([key, heading]) => {
      const paragraphs = asParagraphs(text.lenient(key, textSchema) ?? '');
      return paragraphs === '' ? [] : heading + paragraphs;
    })
    .join('\n\n');
  return {
    name: shorten(name, LIMITS.line, text, 'name') || 'Untitled',
    briefing: shorten(briefing, LIMITS.briefing, text, 'briefing') || undefined,
  };
}

/** The paragraphs that may hold rules, each in English, or else French, or else any language. */
export function readRuleProse(file: Part): Prose {
  const texts = file.part('text');
  const languages = [...new Set(['en', 'fr', ...texts.keys()])].map((key) => texts.raw(key));
  function read(field: ProseField): string {
    for (const language of languages) {
      const text = isRecord(language) ? language[field] : undefined;
      // A longer one cuts the briefing short, which has its own warning.
      const written = typeof text === 'string' ? asParagraphs(text.slice(0, LIMITS.briefing)) : '';
      if (!isPlaceholder(fold(written))) return written;
    }
    return '';
  }
  return { description: read('description'), victory: read('victory'), rules: read('rules') };
}

export function readLabels(boardPart: Part, board: BoardType): Label[] {
  const labels: Label[] = [];
  for (const label of boardPart.parts('labels')) {
    const { hex, row, col } = locate(label, board);
    if (hex === NOWHERE) {
      label.warn({ kind: 'label-off-board', row, col });
      continue;
    }
    label.hex = makeHexName(boardOf(board), hex);
    const text = asLine(label.lenient('text', linesSchema) ?? '');
    if (text) labels.push({ hex: label.hex, text: shorten(text, LIMITS.line, label, 'label') });
    label.finish('label');
  }
  return labels;
}
