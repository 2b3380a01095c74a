/** What the browser keeps between visits. It may refuse to keep anything, and the page goes on. */

const PREFIX = 'hexfront-playground:';

/** The first lasts for good, and the second as long as the tab. */
type Store = 'localStorage' | 'sessionStorage';

export function remember(key: string, value: string, store: Store = 'localStorage'): void {
  try {
    window[store].setItem(PREFIX + key, value);
  } catch {
    // Storage is full, or turned off.
  }
}

export function recall(key: string, store: Store = 'localStorage'): string | null {
  try {
    return window[store].getItem(PREFIX + key);
  } catch {
    return null;
  }
}
