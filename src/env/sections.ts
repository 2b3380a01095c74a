import { labelled, type LayoutAxis } from './layout.js';

/** A part of an observation. Its numbers are 0 until `write` sets them, and lie from 0 to 1. */
export interface Section<Scene> {
  readonly name: string;
  readonly axes: readonly LayoutAxis[];
  readonly write: (out: Float32Array, scene: Scene) => void;
}

/** By name, how each number of a row is read. A truth counts as 0 or 1. */
export type Features<Row, Scene> = Readonly<
  Record<string, (row: Row, scene: Scene) => number | boolean | undefined>
>;

const clamped = (value: number | boolean | undefined): number =>
  typeof value === 'number' ? (value > 1 ? 1 : value > 0 ? value : 0) : value ? 1 : 0;

/** One feature for each word, named `prefix:word`. */
export const featuresFor = <Word extends string, Row, Scene>(
  prefix: string,
  words: readonly Word[],
  read: (word: Word, row: Row, scene: Scene) => number | boolean | undefined,
): Features<Row, Scene> =>
  Object.fromEntries(
    words.map((word) => [`${prefix}:${word}`, (row: Row, scene: Scene) => read(word, row, scene)]),
  );

/** A row of features for each thing. The row of a thing that is missing stays 0. */
export function table<Row, Scene>(
  name: string,
  axis: LayoutAxis,
  rowsOf: (scene: Scene) => readonly (Row | undefined)[],
  features: Features<Row, Scene>,
): Section<Scene> {
  const readers = Object.values(features);
  return {
    name,
    axes: [axis, labelled('feature', Object.keys(features))],
    write(out, scene) {
      const rows = rowsOf(scene);
      for (let i = 0; i < Math.min(rows.length, axis.size); i++) {
        const row = rows[i];
        if (row === undefined) continue;
        for (let j = 0; j < readers.length; j++)
          out[i * readers.length + j] = clamped(readers[j]!(row, scene));
      }
    },
  };
}

/** Features of the whole position. */
export function summary<Scene>(name: string, features: Features<Scene, Scene>): Section<Scene> {
  const { axes, write } = table(name, { name, size: 1 }, (scene: Scene) => [scene], features);
  return { name, axes: axes.slice(1), write };
}

/** Sets a number on one spot of the map. An unknown layer or a spot off the map is ignored. */
export type Paint = (layer: string, spot: number, value?: number) => void;

/** A plane over the map for each layer. */
export function planes<Scene>(
  name: string,
  layers: readonly string[],
  spots: LayoutAxis,
  draw: (paint: Paint, scene: Scene) => void,
): Section<Scene> {
  const starts = new Map(layers.map((layer, i) => [layer, i * spots.size]));
  return {
    name,
    axes: [labelled('feature', layers), spots],
    write(out, scene) {
      draw((layer, spot, value = 1) => {
        const start = starts.get(layer);
        if (start !== undefined && spot >= 0 && spot < spots.size)
          out[start + spot] = clamped(value);
      }, scene);
    },
  };
}

export const countOf = <T>(items: readonly T[], item: T): number =>
  items.reduce((count, other) => (other === item ? count + 1 : count), 0);
