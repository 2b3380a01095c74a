/** Why the library turned something down. The codes are stable; the messages may be reworded. */
export type ErrorCode =
  | 'invalid-argument'
  | 'unknown-rule'
  | 'invalid-rule'
  | 'invalid-json'
  | 'too-large'
  | 'too-deep'
  | 'wrong-format'
  | 'newer-version'
  | 'invalid-scenario'
  | 'unplayable-scenario'
  | 'invalid-save'
  | 'invalid-record'
  | 'invalid-patch'
  | 'cannot-undo'
  | 'cannot-redo'
  | 'out-of-dice'
  | 'illegal-choice';

/** What stops a move, or blocks a line of sight. */
export interface Obstacle {
  /** Its hex, or in Fulda its place. */
  readonly hex: number;
  /** The printed name of that hex. */
  readonly name: string;
  /** The terrain, or whatever else is in the way there, such as `wire` or `unit`. */
  readonly terrain: string;
}

/** Why an action is not legal. */
export interface Refusal<Code extends string = string> {
  /** Stable, in kebab case. */
  readonly code: Code;
  /** The same in words. */
  readonly reason: string;
  /** The id of the expansion or house rule that forbids the action, where one does. */
  readonly rule?: string;
  /** What is in the way of a move or of a line of sight. */
  readonly obstacle?: Obstacle;
}

/** The base of every error that the library throws on purpose. */
export class HexfrontError extends Error {
  /** The name of the class. It survives where `instanceof` does not, as in a log. */
  override name = 'HexfrontError';

  constructor(
    /** An {@link ErrorCode}, or the code of a {@link Refusal}. */
    readonly code: ErrorCode | (string & {}),
    message: string,
    /** Where in the input the fault is, such as `units[3].hex` or `line 4, column 2`. */
    readonly place?: string,
  ) {
    super(place === undefined ? message : `${message} (at ${place})`);
  }
}

/** Thrown by `applyAction`, with the refusal that `checkAction` returns. */
export class IllegalActionError extends HexfrontError implements Refusal {
  /** Always `IllegalActionError`. */
  override name = 'IllegalActionError';
  readonly reason: string;
  readonly rule?: string;
  declare readonly obstacle?: Obstacle;

  constructor(refusal: Refusal) {
    super(refusal.code, refusal.reason);
    this.reason = refusal.reason;
    this.rule = refusal.rule;
    if (refusal.obstacle) this.obstacle = refusal.obstacle;
  }
}

/** Reads a part of some input, so that a fault's place is given from the top of the whole. */
export function within<T>(part: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof HexfrontError) || error.place === undefined) throw error;
    const cause = error.message.slice(0, -` (at ${error.place})`.length);
    throw new HexfrontError(error.code, cause, `${part}.${error.place}`);
  }
}

export const refusal = <Code extends string>(code: Code, reason: string): Refusal<Code> =>
  Object.freeze({ code, reason });
