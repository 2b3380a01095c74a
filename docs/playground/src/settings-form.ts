import { element } from './dom.js';
import type { Option, Settings } from './kit.js';

const isTable = (value: unknown): value is Settings =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Anything else stays as it was typed, and the library says what is wrong with it. */
const numberOrWord = (text: string): number | string =>
  /^-?\d+$/.test(text) ? Number(text) : text;

/** A control for one value, and a function that reads it. */
function control(name: string, value: unknown): [HTMLInputElement, () => unknown] {
  if (typeof value === 'boolean') {
    const box = element('input', { name, type: 'checkbox', checked: value });
    return [box, () => box.checked];
  }
  if (Array.isArray(value)) {
    const list = element('input', { name, value: value.join(', ') });
    return [list, () => (list.value.match(/[^\s,]+/g) ?? []).map(numberOrWord)];
  }
  const type = typeof value === 'number' ? 'number' : 'text';
  const field = element('input', { name, type, value: String(value) });
  return [field, () => numberOrWord(field.value.trim())];
}

interface Fields {
  readonly labels: HTMLElement[];
  /** The values that differ from the defaults. */
  read(): Settings;
}

/** A field for each value of a table, however deep. Each is named by its path, as in `own.moving`. */
function fieldsOf(rule: string, defaults: Settings, changed: Settings, path = ''): Fields {
  const labels: HTMLElement[] = [];
  const readers = Object.entries(defaults).map(([key, usual]): [string, () => unknown] => {
    const given = changed[key];
    if (isTable(usual)) {
      const inner = fieldsOf(rule, usual, isTable(given) ? given : {}, `${path}${key}.`);
      labels.push(...inner.labels);
      return [key, () => (isSame(inner.read(), {}) ? usual : inner.read())];
    }
    const [input, read] = control(`${rule}:${path}${key}`, usual);
    if (typeof given === 'boolean') input.checked = given;
    else if (given !== undefined) input.value = [given].flat().join(', ');
    labels.push(element('label', {}, element('code', {}, path + key), input));
    return [key, read];
  });
  const read = (): Settings =>
    Object.fromEntries(
      readers
        .map(([key, value]) => [key, value()] as const)
        .filter(([key, value]) => !isSame(value, defaults[key])),
    );
  return { labels, read };
}

/** A rule's settings, under a summary that follows them or says what is wrong with them. */
export function settingsForm(
  { id, text, settings = {}, summary }: Option,
  changed: Settings,
  onChange: (changed: Settings) => void,
): HTMLElement {
  const { labels, read } = fieldsOf(id, settings, changed);
  const note = element('p');
  function update(): void {
    onChange(read());
    try {
      Object.assign(note, { className: 'hint', textContent: summary?.(read()) });
    } catch (error) {
      Object.assign(note, { className: 'wrong', textContent: (error as Error).message });
    }
  }
  update();
  const open = !isSame(changed, {});
  const heading = element('summary', {}, text);
  return element('details', { open, oninput: update }, heading, note, ...labels);
}
