import type { Game, GameTypes } from 'hexfront';
import type { RenderOptions, Words } from 'hexfront/render';

export type EventOf<T extends GameTypes> = T['view']['events'][number];

/** What an attack would roll and why, and the chance of each loss. */
export interface Odds {
  /** The target's place. */
  readonly at: number;
  /** A few characters, for the target on the board. */
  readonly badge?: string;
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
}

/** A tick box of the set-up form. */
export interface Option {
  readonly id: string;
  readonly text: string;
  readonly hint?: string;
  readonly isIdle?: boolean;
  /** "All" and "None" leave it alone. */
  readonly isApart?: boolean;
}

/** All that the page needs to know of one game. A place is a hex, or a location of a town. */
export interface Kit<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly title: string;
  readonly tickedAtFirst: readonly string[];
  words(): Words<T>;
  readScenario(bytes: Uint8Array): { scenario: T['scenario']; warnings: readonly string[] };
  describe(scenario: T['scenario']): { name: string; briefing: string };
  options(scenario: T['scenario']): { legend: string; boxes: readonly Option[] };
  gameOptions(ticked: readonly string[]): T['options'];
  draw(view: T['view'], options: RenderOptions): string;
  /** The place that was clicked, or `null`. */
  placeAt(target: Element): number | null;
  /** The places to click for an action, in order: none, one or two. */
  placesOf(view: T['view'], action: T['action']): number[];
  odds(view: T['view'], action: T['action']): Odds[];
  dice(event: EventOf<T>): Die[];
  /** The places where something has just happened. */
  scene(event: EventOf<T>): number[];
  status(view: T['view']): string[];
  /** The reasons for a result. */
  verdict(outcome: T['outcome']): string[];
}

/** The number in a data attribute of the nearest element that has it. */
export function dataNumber(target: Element, attribute: string): number | null {
  const value = target.closest(`[${attribute}]`)?.getAttribute(attribute);
  return value ? Number(value) : null;
}
