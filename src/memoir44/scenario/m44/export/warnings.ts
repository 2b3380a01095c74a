import type { HexName } from '../../scenario.js';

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
}
