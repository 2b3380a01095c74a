/** What the bots weigh a choice by, in OSL of a rifle squad. They are our design. */
export const WEIGHTS = {
  /** Each full move that is left to the goal. */
  pace: 0.9,
  /** The same, for the part of the way that the turns left will hardly cover. */
  late: 4,
  /** The share of its MP that a block can count on for its way, with the fighting. */
  headway: 0.6,
  /** The share of the enemy's possible shots at a place that will be fired. */
  exposure: 0.5,
  /** The same for opportunity fire on the way, and for shots that need a move first. */
  crossing: 0.5,
  reply: 0.6,
  /** The share of next turn's shot from a place that counts now. */
  prospect: 0.3,
  /** Each MP of shelter. */
  shelter: 0.4,
  /** Staying in a building that is at stake. */
  hold: 1,
  /** An enemy on the block's goal counts for this many times as much. */
  wanted: 2,
  /** The least that a shot must gain, since it gives the firer away. */
  shot: 0.1,
  /** Standing within the leader's command range. */
  command: 0.25,
  /** Each enemy in a building makes it seem this many EP further off, to an attacker with a choice. */
  garrison: 4,
} as const;
