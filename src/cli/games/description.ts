import type { Game, GameTypes } from '../../core/game.js';
import type { Chosen } from '../../core/rules/choice.js';
import type { Narrator } from '../../render/narrator.js';

/** What the command line chose for one game. Each game reads its own part. */
export interface Settings extends Chosen {
  readonly setUp: 'printed' | 'ready-made';
}

export type Position<T extends GameTypes> = T['state'] | T['view'];

/** All that a command needs to know of a game, so that each command is written once. */
export interface GameDescription<T extends GameTypes = GameTypes> {
  /** What comes before the colon in the name of a bundled scenario. */
  readonly id: string;
  readonly title: string;
  readonly game: Game<T>;
  /** The options of the command line that only this game takes. */
  readonly ownOptions: readonly string[];
  /** `person` is the side of someone who plays alone against a bot. */
  gameOptions(settings: Settings, person?: T['side']): T['options'];
  /** The options of the command line that give these settings. */
  flagsText(settings: Settings): string;
  sideName(side: T['side']): string;
  scenarioName(scenario: T['scenario']): string;
  /** What a scenario holds. */
  scenarioLines(scenario: T['scenario']): string[];
  /** Which of the chosen house rules are idle in it, and what would wake each. */
  idleLines?(scenario: T['scenario'], settings: Settings): string[];
  scenarioJson(scenario: T['scenario']): string;
  /** How a game is played, for the head of its log. */
  headingLines(position: Position<T>, settings?: Settings): string[];
  /** Whether the armies are in place, so that the board is worth showing. */
  isSetUp(position: Position<T>): boolean;
  boardText(position: Position<T>): string;
  narrator(lastTurn?: number): Narrator<Position<T>>;
  actionText(position: Position<T>, action: T['action']): string;
  /** The odds of an action that is an attack, or `null`. */
  oddsText(view: T['view'], action: T['action']): string | null;
  /** A side's cards. */
  handLines(view: T['view']): string[];
  /** How a side wins, and how things stand. */
  goalLines(view: T['view']): string[];
  /** What a side is in the middle of playing, if anything. */
  situationText(view: T['view']): string | null;
  /** Who won, in words that "after 9 turns" can follow. */
  outcomeText(outcome: T['outcome']): string;
  /** The reasons for a result, if they take more than that. */
  reasonLines(outcome: T['outcome']): string[];
  /** How an unfinished game stands, in a few words. */
  scoreText(position: Position<T>): string;
  /** How far a game has got, where "turn 3" would not do. */
  progressText?(position: Position<T>): string;
  /** What there is to read between a campaign's battles and after the last. It is `null` during one. */
  stopLines?(view: T['view']): string[] | null;
}

/** A scenario, with the game that it is for. */
export interface Battle<T extends GameTypes = GameTypes> {
  readonly description: GameDescription<T>;
  readonly scenario: T['scenario'];
}
