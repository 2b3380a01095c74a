/** What the browser keeps between visits. It may refuse to keep anything, and the page goes on. */

const PREFIX = 'hexfront-playground:';

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // Storage is full, or turned off.
  }
}

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}
