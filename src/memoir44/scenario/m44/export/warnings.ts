import type { HexName } from '../../scenario.js';
import type { OneOf } from '../findings.js';
import type { WarningDetail } from '../warnings.js';

/** Something that a written `.m44` file does not hold as it was given. */
export interface ExportWarning {
  /**
   * Stable. Read back, the file lacks a part of the scenario (`left-out`), has another value for it
   * (`changed`), or has a part more (`added`). `original-lost` is a part of the original that the
   * scenario does not model, and that could not be kept.
   */
  readonly code: 'left-out' | 'changed' | 'added' | 'original-lost';
  /** What differs. It may be reworded. */
  readonly message: string;
  /** The path in the scenario, such as `units[3].leader`; for `original-lost`, in the original. */
  readonly place: string;
  /** The hex concerned, if there is one. */
  readonly hex?: HexName;
  /** The specifics of the message, from which `messageWords` words it in another language. */
  readonly detail?: WarningDetail;
}

/** Each thing that the writer can warn of. What was `given` and what is read `back` are JSON, cut short. */
export interface Losses {
  'left-out': { given: string };
  added: { back: string };
  changed: { given: string; back: string };
  'off-new-board': { count: number };
  'tile-replaced': { name: unknown };
}

type Wording<Specifics> = readonly [ExportWarning['code'], (loss: Specifics) => string];

const WORDINGS: { readonly [Kind in keyof Losses]: Wording<Losses[Kind]> } = {
  'left-out': ['left-out', ({ given }) => `The file cannot hold ${given}, so it is left out`],
  added: [
    'added',
    ({ back }) => `The file reads back with ${back}, which the scenario does not have`,
  ],
  changed: [
    'changed',
    ({ given, back }) => `The file cannot hold ${given}, and reads back with ${back}`,
  ],
  'off-new-board': [
    'original-lost',
    ({ count }) => `Entries that are off the new board are left out: ${count}`,
  ],
  'tile-replaced': [
    'original-lost',
    ({ name }) => `The tile ${JSON.stringify(name)}, which is not played, gives way to another`,
  ],
};

export function lossAt(detail: OneOf<Losses>, place: string, hex?: HexName): ExportWarning {
  const [code, wording] = WORDINGS[detail.kind];
  // Each wording takes the loss of its own kind, which the compiler cannot follow through a key.
  const message = wording(detail as never);
  return { code, message, place, ...(hex !== undefined && { hex }), detail };
}
