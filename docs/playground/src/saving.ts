import type { OpenedFile } from './battles.js';
import { element } from './dom.js';
import type { Match } from './match.js';
import { rememberSeats, seatsTag } from './saved-seats.js';
import { recall, remember } from './storage.js';

const encode = (text: string) => new TextEncoder().encode(text);

const fileName = ({ name, setting }: Match): string => `${name}.${seatsTag(setting.seats)}.json`;

export function download(match: Match): void {
  const bytes = encode(match.setting.recording.fileText());
  rememberSeats(bytes, match.setting.seats);
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/json' }));
  element('a', { href, download: fileName(match) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  match.isUnsaved = false;
}

/** Keeps a game through a reload. It goes when the tab is closed. */
export function keepInTab(match: Match): void {
  const text = match.setting.recording.fileText();
  remember('game', `${seatsTag(match.setting.seats)}\n${text}`, 'sessionStorage');
}

export function keptInTab(): OpenedFile | null {
  const [name, ...lines] = recall('game', 'sessionStorage')?.split('\n') ?? [];
  return name ? { name, bytes: encode(lines.join('\n')) } : null;
}
