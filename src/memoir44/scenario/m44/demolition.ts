import { word } from '../../../core/parse.js';
import { sideSchema } from '../piece-schemas.js';
import { bridgesOf } from '../pieces.js';
import type { Scenario } from '../scenario.js';
import type { BridgeDemolition } from '../special-rules.js';
import type { Contents } from './hexagons.js';
import type { Part } from './part.js';
import { hexesMarked } from './site-rules.js';

export const markedBridges = (hexes: readonly Contents[]) => [
  ...new Set([...hexesMarked(hexes, 'can-be-blown'), ...hexesMarked(hexes, 'medal-if-blown')]),
];

/** The bridges that may be blown: those that are marked, or else all. */
export function readDemolition(
  option: Part,
  scenario: Scenario,
  contents: readonly Contents[],
): BridgeDemolition[] | undefined {
  const side = option.required('side', sideSchema);
  const needsNeighbour = option.lenient('option', word(['NEED_NEIGHBOUR_UNIT'])) && true;
  option.finish('demolition');
  if (bridgesOf(scenario).length === 0) {
    option.warn({ kind: 'no-bridge' });
    return undefined;
  }
  const marked = markedBridges(contents);
  if (marked.length === 0) return [{ side, needsNeighbour }];
  const prized = hexesMarked(contents, 'medal-if-blown');
  return [
    { side, needsNeighbour, hexes: marked.filter((hex) => !prized.includes(hex)) },
    { side, needsNeighbour, hexes: prized, medals: 1 },
  ].filter(({ hexes }) => hexes.length > 0);
}
