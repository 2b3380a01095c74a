/** The most that a scenario may hold. `docs/scenarios.md` states the same. */
export const LIMITS = {
  cards: 20,
  medals: 99,
  figures: 9,
  /** For each of a unit's `medals`, `longestMove` and `flags`. */
  trait: 9,
  /** The hexes of the largest board, which bounds the units and any list of hexes. */
  hexes: 230,
  terrain: 2000,
  objectives: 500,
  labels: 500,
  airDrops: 20,
  airStrikes: 20,
  unitsInDrop: 20,
  /** Groups of reinforcements, each as large as a drop. */
  reinforcements: 4,
  /** Swaps, and the cards in each list of removed, banned or swapped cards. */
  cardRules: 6,
  scatter: 20,
  dropTurn: 99,
  /** Air Sortie cards in each place. */
  sorties: 9,
  /** Stars needed to sabotage a site. */
  stars: 20,
  /** Edits in each list of an import's options. */
  edits: 500,
  /** Characters in a name or a label. */
  line: 200,
  briefing: 50_000,
} as const;
