/** What the heuristic makes of things, in medals unless it is a share. See docs/bot-strength.md. */
export const WEIGHTS = {
  /** The share of the harm that the enemy could do to a unit that is likely to come. */
  caution: 0.5,
  /** Each hex nearer to the enemy. */
  approach: 0.022,
  /** The medal for a unit, beyond its figures. */
  kill: 0.52,
  /** What the chance of a flag adds to each die. */
  flag: 0.012,
  /** The share added to an attack on a unit that is all but gone. */
  focus: 0.18,
  /** The share added to an attack on a unit that another ordered unit can attack too. */
  crossfire: 0.15,
  /** The share added to a close assault that may be followed by an overrun. */
  overrun: 0.25,
  /** The share of its next best attack that holds a unit back, so that those with no choice go first. */
  choice: 0.6,
  /** The share of a goal's worth that is felt next to it, before it fades with distance. */
  pull: 0.42,
  /** The share of an enemy's dice that count, if it has to close in first. */
  closing: 0.9,
  /** The same, if it has to fire from afar. */
  distant: 0.75,
  /** The share that counts of the dice of all enemies but the worst. */
  others: 0.45,
  /** The share that counts of the dice of an enemy that has other targets too. */
  shared: 0.6,
  /** The same for any enemy in a rough outlook, which knows neither its ways nor its targets. */
  rough: 0.72,
  /** Sandbags, which are lost for good when their unit leaves. */
  sandbags: 0.07,
  /** Standing in cover, for the turns after the next. */
  cover: 0.03,
  /** Any order to a unit that can move. */
  order: 0.01,
  /** Keeping a section card, for each of its orders. */
  keptOrder: 0.016,
  /** Keeping a tactic card. */
  keptTactic: 0.11,
};
