/** One of the two players. */
export type Side = 'nato' | 'pact';

/** Both sides. */
export const SIDES: readonly Side[] = Object.freeze(['nato', 'pact']);

export const enemyOf = (side: Side): Side => (side === 'nato' ? 'pact' : 'nato');
