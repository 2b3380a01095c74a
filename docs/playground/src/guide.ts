import type { GameTypes } from 'hexfront';
import type { Label } from './labels.js';

/** What `words.describe` gives: a title, and then a sentence a line. */
export type Lines = readonly string[];

export interface Card {
  readonly id: string;
  readonly where: Extract<Label, 'hand' | 'underChip' | 'playing'>;
  readonly lines: Lines;
}

export interface Goals {
  readonly lines: Lines;
  /** The places concerned. */
  readonly places: readonly number[];
  readonly tracks: readonly { readonly side: string; readonly won: number; readonly of: number }[];
  /** The result if the game ended now. */
  readonly standing?: string;
}

export interface Route {
  /** From the piece's own place, if it is on the board, to the destination. */
  readonly path: readonly number[];
  readonly isRefused: boolean;
  /** The place that stops the move. */
  readonly obstacle: number | undefined;
  readonly lines: Lines;
}

export interface LegendEntry {
  readonly name: string;
  /** A place where one can be seen. */
  readonly at: number;
}

/** What the page tells a player of the rules. All of it comes from the engine's queries, on a view. */
export interface Guide<T extends GameTypes = GameTypes> {
  cards(view: T['view']): Card[];
  goals(view: T['view']): Goals | null;
  /** What the prompt leaves unsaid of the viewer's decision. */
  decision(view: T['view']): Lines;
  /** The pieces on a place, and then the place itself. */
  place(view: T['view'], at: number): Lines[];
  /** The way to a place, if a piece is about to move. `picked` is the place that was clicked first. */
  route(view: T['view'], to: number, picked: number | undefined): Route | null;
  /** The pieces and the terrain on the board. The first entry of each name is shown. */
  legend(view: T['view']): LegendEntry[];
}
