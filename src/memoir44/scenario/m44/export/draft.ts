import type { Scenario } from '../../scenario.js';
import type { Hexagons } from './hexagons.js';
import type { Json } from './json.js';
import type { ExportWarning } from './warnings.js';

/** A file on its way from one scenario to another. Only what differs between them is rewritten. */
export interface Draft {
  readonly file: Json;
  readonly hexagons: Hexagons;
  /** What the file reads as so far. */
  readonly held: Scenario;
  readonly wanted: Scenario;
  readonly warnings: ExportWarning[];
}
