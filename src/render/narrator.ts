/** Tells a game as it goes, under a heading for each turn. The result is told apart. */
export interface Narrator<Position> {
  /** The lines for the last action's events. It may hold some back, to join them to the next. */
  tell(position: Position): string[];
  /** The lines held back. */
  flush(): string[];
}
