// Numbers as the rules' English says them.

const NAMES = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** A small number as a word. */
export const spelt = (count: number): string => NAMES[count] ?? String(count);

/** Such as `1 die`. The number may be said otherwise, as in `a die`. */
export const diceText = (count: number, said = String(count)): string =>
  `${said} ${count === 1 ? 'die' : 'dice'}`;

export const hexesText = (count: number): string => `${count} ${count === 1 ? 'hex' : 'hexes'}`;

export const figuresText = (count: number): string => `${count} figure${count === 1 ? '' : 's'}`;
