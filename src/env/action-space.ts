import { HexfrontError } from '../core/errors.js';
import { labelled, laidOut, type LayoutAxis, type LayoutPart } from './layout.js';

export interface FlatAction {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** Turns a field of an action into a coordinate. `Scene` is what a side sees, indexed for the purpose. */
export interface Axis<Scene> extends LayoutAxis {
  /** Anything outside `0..size - 1` means that the action does not fit. */
  readonly at: (value: unknown, scene: Scene, action: FlatAction) => number;
}

/** The indices of the actions of one type that have these fields. */
export interface Form<Scene> {
  readonly type: string;
  /** The name of its block; by default the type. Forms that are never legal together may share one. */
  readonly block?: string;
  readonly axes?: Readonly<Record<string, Axis<Scene>>>;
  /** Fields that the position and the other fields settle, and so need no axis. */
  readonly implied?: readonly string[];
  /** In place of axes: so many indices, given to the legal actions in the order of their listing. */
  readonly listed?: number;
}

export interface ActionSpace<Scene> {
  readonly parts: readonly LayoutPart[];
  /** The legal actions by index. No two have the same one. */
  index<A extends { readonly type: string }>(legal: readonly A[], scene: Scene): Map<number, A>;
}

interface Placed<Scene> {
  readonly offset: number;
  readonly axes: readonly (readonly [string, Axis<Scene>])[];
  readonly fields: ReadonlySet<string>;
  readonly listed: number | undefined;
}

const NO_FIT = -1;

/** An axis of words. `undefined` stands for a field that is left out. */
export function wordAxis(name: string, words: readonly unknown[]): Axis<unknown> {
  const positions = new Map(words.map((word, position) => [word, position]));
  const labels = words.map((word) => (word === undefined ? 'none' : `${word as string}`));
  return { ...labelled(name, labels), at: (value) => positions.get(value) ?? NO_FIT };
}

/** An axis of the whole numbers from `first`. */
export const numberAxis = (name: string, size: number, first = 0): Axis<unknown> => ({
  name,
  size,
  at: (value) => (typeof value === 'number' ? value - first : NO_FIT),
});

/** The same axis with one more value, the last, for a field that is left out. */
export const orNone = <Scene>({ name, size, labels, at }: Axis<Scene>): Axis<Scene> => ({
  name,
  size: size + 1,
  ...(labels && { labels: [...labels, 'none'] }),
  at(value, scene, action) {
    if (value === undefined) return size;
    const coordinate = at(value, scene, action);
    return coordinate < size ? coordinate : NO_FIT;
  },
});

function firstFree(taken: ReadonlyMap<number, unknown>, offset: number, size: number): number {
  for (let index = offset; index < offset + size; index++) if (!taken.has(index)) return index;
  return NO_FIT;
}

function indexIn<Scene>(form: Placed<Scene>, action: FlatAction, scene: Scene): number {
  for (const field in action)
    if (action[field] !== undefined && !form.fields.has(field)) return NO_FIT;
  let index = 0;
  for (const [field, axis] of form.axes) {
    const coordinate = axis.at(action[field], scene, action);
    if (!(Number.isInteger(coordinate) && coordinate >= 0 && coordinate < axis.size)) return NO_FIT;
    index = index * axis.size + coordinate;
  }
  return form.offset + index;
}

/**
 * Gives each action the index of the first form that it fits, if that is free, and else the first
 * free one of the `spare` indices. So no rule, however odd, can put two actions on one index.
 */
export function makeActionSpace<Scene>(
  forms: readonly Form<Scene>[],
  spare: number,
): ActionSpace<Scene> {
  const blocks = new Map<string, readonly LayoutAxis[]>();
  for (const { type, block = type, axes = {}, listed } of forms) {
    if (!blocks.has(block))
      blocks.set(block, listed ? [{ name: 'nth', size: listed }] : Object.values(axes));
  }
  const parts = laidOut([
    ...[...blocks].map(([name, axes]) => ({ name, axes })),
    { name: '(spare)', axes: [{ name: 'nth', size: spare }] },
  ]);
  const byType = new Map<string, Placed<Scene>[]>();
  for (const { type, block = type, axes = {}, implied = [], listed } of forms) {
    const { offset } = parts.find(({ name }) => name === block)!;
    const fields = new Set(['type', ...Object.keys(axes), ...implied]);
    const placed = { offset, axes: Object.entries(axes), fields, listed };
    byType.set(type, [...(byType.get(type) ?? []), placed]);
  }

  function freeIndex(action: FlatAction, scene: Scene, taken: Map<number, unknown>): number {
    for (const form of byType.get(action.type) ?? []) {
      const index = form.listed
        ? firstFree(taken, form.offset, form.listed)
        : indexIn(form, action, scene);
      if (index !== NO_FIT && !taken.has(index)) return index;
    }
    const index = firstFree(taken, parts.at(-1)!.offset, spare);
    if (index !== NO_FIT) return index;
    throw new HexfrontError(
      'too-large',
      `No index is left for the legal action ${JSON.stringify(action)}: all ${spare} spare ones are taken. Ask for more with "spareActions"`,
    );
  }

  return {
    parts,
    index<A extends { readonly type: string }>(legal: readonly A[], scene: Scene) {
      const taken = new Map<number, A>();
      for (const action of legal) taken.set(freeIndex(action, scene, taken), action);
      return taken;
    },
  };
}
