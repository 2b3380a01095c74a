import type { Label } from '../../scenario.js';
import { asParagraphs } from '../../text.js';
import { BRIEFING, languageOf, readLabels } from '../prose.js';
import { alike } from './differences.js';
import type { Draft } from './draft.js';
import { hexOf, placeOf } from './hexagons.js';
import { asPart, listAt, objectAt, type Json } from './json.js';

const paragraphsOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? asParagraphs(String(value)) : '';

/** Cuts a briefing at the headings by which the reader joined it. */
function splitBriefing(briefing: string, oldHistory: string): Record<string, string> {
  const parts: Record<string, string> = {};
  let rest = `\n\n${briefing}`;
  for (const [key, heading] of Object.entries(BRIEFING).reverse()) {
    const start = heading === '' ? -1 : rest.lastIndexOf(`\n\n${heading}`);
    parts[key] = start < 0 ? '' : rest.slice(start + 2 + heading.length);
    if (start >= 0) rest = rest.slice(0, start);
  }
  // Nothing marks where the history ends, unless it is still the original's.
  const historical = `${rest}\n\n`.startsWith(`\n\n${oldHistory}\n\n`) ? oldHistory : '';
  return { ...parts, historical, description: rest.slice(2 + historical.length).trim() };
}

export function writeProse({ file, held, wanted }: Draft): void {
  if (held.name === wanted.name && held.briefing === wanted.briefing) return;
  const texts = objectAt(file, 'text');
  const text = objectAt(texts, languageOf(asPart(texts)));
  if (held.name !== wanted.name) text.name = wanted.name;
  if (held.briefing === wanted.briefing) return;
  const parts = splitBriefing(wanted.briefing ?? '', paragraphsOf(text.historical));
  for (const [key, part] of Object.entries(parts)) {
    if (part !== paragraphsOf(text[key])) text[key] = part;
  }
}

export function writeLabels({ file, held, wanted }: Draft): void {
  if (alike(held.labels, wanted.labels)) return;
  const { board } = wanted;
  const boardPart = objectAt(file, 'board');
  const missing: Label[] = [...(wanted.labels ?? [])];
  function isKept(entry: Json): boolean {
    const [label] = hexOf(entry, board) ? readLabels(asPart({ labels: [entry] }), board) : [];
    const index = missing.findIndex((other) => alike(other, label));
    if (index >= 0) missing.splice(index, 1);
    return !label || index >= 0;
  }
  const kept = listAt(boardPart, 'labels').filter(isKept);
  const fresh = missing.map(({ hex, text }) => ({ ...placeOf(hex, board), text: [text] }));
  boardPart.labels = [...kept, ...fresh];
}
