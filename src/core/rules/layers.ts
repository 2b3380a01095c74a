/** The id of the layer at the bottom: the game as it stands without any rule. */
export const OFFICIAL = 'official';

/** The seams as they stand once one more rule has amended them. */
export interface Layer<Rules> {
  readonly id: string;
  readonly rules: Rules;
}

/** Every layer is built key by key in one order, so that all have one shape and calls stay fast. */
export const amended = <Rules extends object>(below: Rules, changes: Partial<Rules>): Rules =>
  Object.freeze(
    Object.fromEntries(
      (Object.keys(below) as (keyof Rules)[]).map((seam) => [seam, changes[seam] ?? below[seam]]),
    ),
  ) as Rules;

/** What a rule works with, in any game. */
interface Layered<Rules> {
  readonly stack: { readonly layers: readonly Layer<Rules>[] };
}

/**
 * The two ways to find the rule behind an answer, by asking the same question of each layer.
 * `underLayer` gives the game's field as it would be without the rules above a layer.
 */
export function makeBlame<Rules, Field extends Layered<Rules>>(
  underLayer: (field: Field, layer: Layer<Rules>) => Field,
) {
  type Question = (field: Field) => boolean | number | string;

  /** The last rule to change a question's answer, even if only back to the official one. */
  function lastToChange(field: Field, question: Question): string {
    const { layers } = field.stack;
    const answer = question(field);
    let index = layers.length - 1;
    while (index > 0 && question(underLayer(field, layers[index - 1]!)) === answer) index--;
    return layers[index]!.id;
  }

  /** The rule that makes a question's answer differ from the official one. */
  function blame(field: Field, question: Question): string {
    const { layers } = field.stack;
    const isOfficial =
      layers.length === 1 || question(underLayer(field, layers[0]!)) === question(field);
    return isOfficial ? OFFICIAL : lastToChange(field, question);
  }

  return { lastToChange, blame };
}
