/** Changes whenever an index or a number of an observation would come to mean something else. */
export const LAYOUT_VERSION = 1;

/** One dimension of a block of indices, or of a section of an observation. */
export interface LayoutAxis {
  /** What it counts, such as `own-unit`, `hex` or `card`. */
  readonly name: string;
  /** How many values it has. */
  readonly size: number;
  /** The name of each value, where values have names. */
  readonly labels?: readonly string[];
}

/** A run of action indices or of an observation's numbers: an array whose last axis varies fastest. */
export interface LayoutPart {
  /** Unique among the actions, or in the observation. */
  readonly name: string;
  /** Its first index. */
  readonly offset: number;
  /** The product of its axes' sizes. */
  readonly size: number;
  /** Its dimensions. A part of one index has none. */
  readonly axes: readonly LayoutAxis[];
}

/** What every index means. It is plain JSON, and follows from the game, the scenario and the options. */
export interface Layout {
  /** Changes whenever the library comes to lay the same battle out differently. */
  readonly version: number;
  /** The blocks of action indices, in order and without gaps. */
  readonly actions: readonly LayoutPart[];
  /** The sections of an observation, in order and without gaps. */
  readonly observation: readonly LayoutPart[];
}

export const sizeOf = (axes: readonly LayoutAxis[]): number =>
  axes.reduce((product, { size }) => product * size, 1);

export const labelled = (name: string, labels: readonly string[]): LayoutAxis => ({
  name,
  size: labels.length,
  labels: [...labels],
});

/** Puts parts end to end. */
export function laidOut(parts: readonly Pick<LayoutPart, 'name' | 'axes'>[]): LayoutPart[] {
  let end = 0;
  return parts.map(({ name, axes }) => {
    const size = sizeOf(axes);
    end += size;
    const plain = axes.map(({ name, size, labels }) => ({ name, size, ...(labels && { labels }) }));
    return { name, offset: end - size, size, axes: plain };
  });
}

export const totalSize = (parts: readonly LayoutPart[]): number =>
  parts.reduce((sum, { size }) => sum + size, 0);
