import { asLine } from '../text.js';

/** The parts of a file's text that may hold rules. */
export const PROSE_FIELDS = ['description', 'victory', 'rules'] as const;
export type ProseField = (typeof PROSE_FIELDS)[number];
export type Prose = Readonly<Record<ProseField, string>>;

export interface Sentence {
  readonly field: ProseField;
  /** As it was written, on one line. */
  readonly quote: string;
  /** Its paragraph, folded. */
  readonly paragraph: string;
  /** The line that opens the list that it stands in, folded, or else an empty string. */
  readonly lead: string;
}

/** Small letters, digits and brackets, with one space between words, and one spelling of each. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/\bcan(?:['’]t|\s+not)\b/g, 'cannot')
    .replace(/\bwon['’]t\b/g, 'will not')
    .replace(/n['’]t\b/g, ' not')
    .replace(/\bu\.s\./g, 'us')
    .replace(/armour/g, 'armor')
    .replace(/&/g, ' and ')
    .replace(/[^\p{L}\p{N}()]+/gu, ' ')
    .trim();

const BULLET = /^(?:[-–—•*·]|\d{1,2}[.)]\s)\s*/;
const OPENER =
  /^(?:The|An?|All|Each|Every|If|Place|Use|You|Take|No|When|Les?|La|Une?|Tou(?:s|tes)|Chaque|Si|Placez|Utilisez|Vous|Prenez)\s/;
const FINISHED =
  /(?:^|\d ?)(?:medals?|medailles?|(?:command )?cards|cartes(?: de commandement)?)$|(?:\b(?:effect|apply|applies|used|optional|first|vigueur|appliquent|premier|rules)|\))$/;
const DANGLING = /\b(?:the|an?|of|and|or|as|for|in|on|to|les?|la|de|du|des|et|ou)$/;

/** A line break may end a sentence that has no full stop, or only wrap one. */
function startsAnew(previous: string, line: string): boolean {
  if (BULLET.test(line)) return true;
  const end = fold(previous.slice(-60));
  if (previous.endsWith(',') || DANGLING.test(end)) return false;
  if (previous.endsWith(':')) return /\b(?:following|these|suivantes?)\b/.test(end);
  if (/^(?:are|is|in|not|do|appl\w+|for|only|except|if|unless|until|ne|sont|en)\b/i.test(line)) {
    return OPENER.test(line);
  }
  return OPENER.test(line) || (FINISHED.test(end) && /^[\p{Lu}\d]/u.test(line));
}

function unwrap(paragraph: string): string[] {
  const lines: string[] = [];
  let previous = '';
  for (const line of paragraph.split('\n').map(asLine)) {
    if (lines.length === 0 || startsAnew(previous, line)) lines.push(line);
    else lines.push(`${lines.pop()} ${line}`);
    previous = line;
  }
  return lines;
}

/** Brackets and abbreviations are matched first, so that their full stops end nothing. */
const STOPS =
  /\([^()]{0,300}\)|(?<![\p{L}'’])(?:[Pp]{1,2}|PP|[Pp]g|[Ss]te?|STE?|[Mm]t|[Cc]f|[Vv]s|e\.g|i\.e|[Uu]\.[Ss])\.|([.!]+["”»']?(?=\s|$)|(?<=\p{Ll}{2}|\))\.(?=\p{Lu}))/gu;

function atStops(line: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const { 1: stop, index } of line.matchAll(STOPS)) {
    if (stop === undefined) continue;
    pieces.push(line.slice(start, index + stop.length));
    start = index + stop.length;
  }
  return [...pieces, line.slice(start)];
}

export function sentencesOf(prose: Prose): Sentence[] {
  const sentences: Sentence[] = [];
  for (const field of PROSE_FIELDS) {
    let lead = '';
    for (const written of prose[field].split(/\n\s*\n/)) {
      const paragraph = fold(written);
      const isList = BULLET.test(written.trimStart());
      if (!isList && !sentences.at(-1)?.quote.endsWith(':')) lead = '';
      for (const line of unwrap(written)) {
        for (const piece of atStops(line.replace(BULLET, ''))) {
          const quote = piece.trim().replace(BULLET, '');
          if (quote === '') continue;
          const opensList = quote.endsWith(':');
          sentences.push({ field, quote, paragraph, lead: opensList ? '' : lead });
          if (opensList) lead = fold(quote);
        }
      }
    }
  }
  return sentences;
}

/** Where a sentence turns to another statement, which may be denied while the first is not. */
const TURNS =
  /\([^()]{0,300}\)|(;|,?\s(?:but|whereas|mais)\s(?!only|seulement|uniquement|must stop)|(?<=\beffect|\bapply|\bvigueur|\bappliquent|\boptional)(?:,? (?:and|et)|,) (?=.{0,60}\b(?:are|is|do|apply|may|must|can|cannot|sont|appliquent|peut|doit)\b)(?!if|unless|when|until|except|si|sauf|provided|as long))/gi;

/** The statements of a sentence, folded. */
export function clausesOf(quote: string): string[] {
  const marked = quote.replace(TURNS, (all, turn?: string) => (turn === undefined ? all : '\n'));
  return marked.split('\n').map(fold).filter(Boolean);
}
