import { recall, remember } from './storage.js';

/** Sets the menu to the language of the last visit, and keeps each new choice. */
export function keepLanguage(menu: HTMLSelectElement): void {
  const last = recall('language');
  for (const option of menu.options) if (option.value === last) option.selected = true;
  menu.addEventListener('change', () => remember('language', menu.value));
}
