/** One of the two players. */
export type Side = 'allies' | 'axis';

/** Both sides. */
export const SIDES: readonly Side[] = Object.freeze(['allies', 'axis']);

export const enemyOf = (side: Side): Side => (side === 'allies' ? 'axis' : 'allies');
