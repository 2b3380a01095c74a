import type { Game, GameTypes, memoir44 } from 'hexfront';
import type { Highlight, RenderOptions, Words } from 'hexfront/render';
import type { Guide, Lines } from './guide.js';
import type { Label } from './labels.js';

export type EventOf<T extends GameTypes> = T['view']['events'][number];

/** What an attack would roll and why, and the chance of each loss. */
export interface Odds {
  /** The target's place. */
  readonly at: number;
  /** A few characters, for the target on the board. */
  readonly badge?: string;
  /** Why the attack would be wasted, or might be. */
  readonly warning?: string | null | undefined;
  readonly reasons: readonly { readonly heading: string; readonly terms: readonly string[] }[];
  readonly chances: readonly {
    readonly heading: string;
    readonly odds: readonly number[];
    /** The attacker's worst and best odds, where they rest on a secret. */
    readonly range?: readonly [worst: readonly number[], best: readonly number[]] | undefined;
  }[];
}

export interface Die {
  readonly face: string;
  readonly hit: boolean;
  /** Why it does not do what its face suggests. */
  readonly note?: string | undefined;
}

/** One way to choose an action on the board. */
export interface Gesture {
  /** The places to click, in order: two, one, or none for a button. */
  readonly places: readonly number[];
  /** The cell to click, where the action tells those of one place apart. */
  readonly cell?: number;
  /** Where the pieces would end, if the action moves several. */
  readonly arrivals?: readonly number[];
}

/** Gives the next action of a shortcut: `wait` while the enemy decides, and `null` at its end. */
export type FollowUp<T extends GameTypes = GameTypes> = Shortcut<T>['followUp'];

/** A gesture that plays `action`, and then others. */
export interface Shortcut<T extends GameTypes = GameTypes> extends Gesture {
  readonly action: T['action'];
  name(): string;
  followUp(view: T['view']): T['action'] | 'wait' | null;
}

/** A rule's settings: numbers, booleans, words, and lists and tables of them. */
export type Settings = Readonly<Record<string, unknown>>;

/** A tick box of the set-up form. */
export interface Option {
  readonly id: string;
  readonly text: string;
  /** What it does with those settings. It throws if they are wrong. */
  readonly summary?: (settings: Settings) => string;
  /** The defaults. */
  readonly settings?: Settings | undefined;
  readonly isIdle?: boolean;
  /** "All" and "None" leave it alone. */
  readonly isApart?: boolean;
}

/** A ticked box, and its settings that differ from the defaults. */
export interface Ticked {
  readonly id: string;
  readonly settings: Settings;
}

export interface ScenarioFile<T extends GameTypes = GameTypes> {
  readonly scenario: T['scenario'];
  readonly warnings: readonly { readonly code: string; readonly message: string }[];
  /** The sentences of its prose whose rules can be added, whether or not they have been. */
  readonly suggestions: ReturnType<typeof memoir44.readScenario>['suggestions'];
}

/** All that the page needs to know of one game. A place is a hex, or a location of a town. */
export interface Kit<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly title: string;
  readonly guide: Guide<T>;
  words(): Words<T>;

  // Setting up.
  readonly tickedAtFirst: readonly string[];
  /** `accepted` are the quotes of some of the file's suggestions. */
  readScenario(bytes: Uint8Array, accepted: readonly string[]): ScenarioFile<T>;
  describe(scenario: T['scenario']): { name: string; briefing: string };
  options(scenario: T['scenario']): { legend: string; boxes: readonly Option[] };
  /** `people` are the sides that no bot plays. */
  gameOptions(ticked: readonly Ticked[], people: readonly T['side'][]): T['options'];

  // Showing a position.
  /** `finalState` is given only when `isOver`, since nothing is secret then. */
  draw(view: T['view'], options: RenderOptions, finalState: T['state'] | null): string;
  /** Whether the battle on the board has ended. A campaign may go on. */
  isOver(view: T['view']): boolean;
  /** The pieces that the decision at hand has taken in so far, such as the targets named. */
  picked(view: T['view']): Highlight[];
  status(view: T['view']): string[];
  briefing(view: T['view']): string;
  /** What is read after a battle or before the next, such as the reasons for a result. */
  report(view: T['view']): Lines[];

  // Choosing an action.
  /** The place that was clicked, or `null`. */
  placeAt(target: Element): number | null;
  /** An action with no gesture is offered only in the list of every action. */
  gestures(view: T['view'], action: T['action']): Gesture[];
  shortcuts(view: T['view'], actions: readonly T['action'][]): Shortcut<T>[];
  /** The only answer to a decision, and whether the enemy learns something if it comes at once. */
  forced?(view: T['view']): { action: T['action']; tells: boolean } | null;
  /** An action's name, for a player who sees the board as `draw` gives it. */
  nameOf(view: T['view'], action: T['action']): string;
  odds(view: T['view'], action: T['action']): Odds[];
  /** The warning for an action that ends a phase of which nothing has been used, or `null`. */
  unused(view: T['view'], action: T['action']): Label | null;
  /** Whether the player is in the middle of something that takes several actions. */
  isMidway(view: T['view']): boolean;

  // Telling what has happened.
  /** One event that stands for two in a row, such as the steps of a move, or `null`. */
  merge(last: EventOf<T>, next: EventOf<T>): EventOf<T> | null;
  dice(view: T['view'], event: EventOf<T>): Die[];
  /** The places where something has just happened. */
  scene(event: EventOf<T>): number[];
}

/** The number in a data attribute of the nearest element that has it. */
export function dataNumber(target: Element, attribute: string): number | null {
  const value = target.closest(`[${attribute}]`)?.getAttribute(attribute);
  return value ? Number(value) : null;
}
