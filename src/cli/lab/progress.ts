interface Screen {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

export interface Progress {
  show(done: number): void;
  clear(): void;
}

const CELLS = 24;
const REDRAW_MS = 100;
const WIPE_LINE = '\r\x1b[K';

const duration = (seconds: number): string =>
  seconds < 120 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;

/** A bar on one line of a terminal. A pipe or a file gets nothing. */
export function progressBar(total: number, screen: Screen): Progress {
  if (!screen.isTTY || total === 0) return { show() {}, clear() {} };
  const start = performance.now();
  let drawn = -Infinity;
  return {
    show(done) {
      const now = performance.now();
      if (now - drawn < REDRAW_MS) return;
      drawn = now;
      const bar = '#'.repeat(Math.floor((CELLS * done) / total)).padEnd(CELLS, '-');
      const left = done ? `, ${duration(((now - start) / 1000) * (total / done - 1))} left` : '';
      // A line that wrapped could not be wiped.
      const line = `[${bar}] ${done}/${total} games${left}`.slice(0, (screen.columns || 80) - 1);
      screen.write(WIPE_LINE + line);
    },
    clear: () => void screen.write(WIPE_LINE),
  };
}
