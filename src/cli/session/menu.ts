/** The most entries shown at a time. */
const PAGE = 20;
/** A group smaller than this is quicker to read than to open. */
const SMALLEST_GROUP = 3;

export interface Choice<Action> {
  readonly action: Action;
  readonly text: string;
  /** A second line, worked out only if the choice is shown. */
  readonly note: () => string | null;
}

/** A numbered line: one choice, or several that it opens. */
interface Entry<Action> {
  readonly text: string;
  readonly choices: readonly Choice<Action>[];
}

export interface Menu<Action> {
  readonly choices: readonly Choice<Action>[];
  readonly entries: readonly Entry<Action>[];
  /** The entries on the present page are those from `from` up to `to`. */
  readonly from: number;
  readonly to: number;
}

interface Typed {
  readonly type: string;
  readonly unit?: unknown;
  readonly block?: unknown;
  readonly place?: unknown;
  readonly to?: unknown;
}

/** The kind of action and who takes it. What goes from a place to another is known by the first. */
const groupKey = ({ type, unit, block, place, to }: Typed): string =>
  JSON.stringify([type, unit ?? block ?? (to === undefined ? null : place)]);

function sharedStart(lists: readonly (readonly string[])[]): string[] {
  const [first = []] = lists;
  const end = first.findIndex((word, i) => lists.some((list) => list[i] !== word));
  return first.slice(0, end < 0 ? undefined : end);
}

/** The words that the choices share, with dots where they differ. */
function groupText<Action>(choices: readonly Choice<Action>[]): string {
  const lists = choices.map(({ text }) => text.split(' '));
  const start = sharedStart(lists);
  const end = sharedStart(lists.map((list) => list.slice(start.length).reverse())).reverse();
  return [...start, '...', ...end, `(${choices.length} choices)`].join(' ');
}

const single = <Action>(choice: Choice<Action>): Entry<Action> => ({
  text: choice.text,
  choices: [choice],
});

function grouped<Action extends Typed>(choices: readonly Choice<Action>[]): Entry<Action>[] {
  const groups = new Map<string, Choice<Action>[]>();
  for (const choice of choices) {
    const key = groupKey(choice.action);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(choice);
  }
  const entries = [...groups.values()].flatMap((group) =>
    group.length < SMALLEST_GROUP || groups.size === 1
      ? group.map(single)
      : { text: groupText(group), choices: group },
  );
  if (entries.length <= PAGE) return entries;
  // An action that names nothing, such as ending the phase, must not hide on the last page.
  const rank = ({ choices }: Entry<Action>): number =>
    Math.min(Object.keys(choices[0]!.action).length, 2);
  return entries.sort((a, b) => rank(a) - rank(b));
}

/** A short list as it is, and a long one by kind of action and by unit. */
export function makeMenu<Action extends Typed>(choices: readonly Choice<Action>[]): Menu<Action> {
  const entries = choices.length <= PAGE ? choices.map(single) : grouped(choices);
  return { choices, entries, from: 0, to: Math.min(PAGE, entries.length) };
}

/** The next page, or after the last the first. */
export function turnPage<Action>(menu: Menu<Action>): Menu<Action> {
  const from = menu.to === menu.entries.length ? 0 : menu.to;
  return { ...menu, from, to: Math.min(from + PAGE, menu.entries.length) };
}

/** A dot stays inside a word, as in the place `A25.2`. */
const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\p{N}]+(?:\.\p{N}+)*/gu) ?? [];

/** The choices that have each typed word or, failing that, a word that starts with it. */
export function matching<Action>(
  choices: readonly Choice<Action>[],
  typed: string,
): Choice<Action>[] {
  const wanted = wordsOf(typed);
  if (wanted.length === 0) return [];
  const having = (fits: (word: string, sought: string) => boolean): Choice<Action>[] =>
    choices.filter(({ text }) => {
      const words = wordsOf(text);
      return wanted.every((sought) => words.some((word) => fits(word, sought)));
    });
  const exact = having((word, sought) => word === sought);
  return exact.length > 0 ? exact : having((word, sought) => word.startsWith(sought));
}

export function menuLines<Action>({ entries, from, to }: Menu<Action>): string[] {
  const width = String(to).length + 2;
  const lines = entries.slice(from, to).flatMap(({ text, choices }, i) => {
    const note = choices.length === 1 ? choices[0]!.note() : null;
    const line = `${String(from + i + 1).padStart(width)}. ${text}`;
    return note === null ? [line] : [line, ' '.repeat(width + 4) + note];
  });
  const left = entries.length - to;
  return left > 0 ? [...lines, `  And ${left} more: type "more", or a name to look for.`] : lines;
}
