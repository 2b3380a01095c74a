import { hasTrait, isFoot, locationOf, type Field } from '../../fulda/tactics/rules/field.js';
import type { Block } from '../../fulda/tactics/state.js';
import { ep } from '../../fulda/tactics/town/measure.js';
import type { Place } from '../../fulda/tactics/town/town.js';

export const BEST_SHELTER = 0.6;
const HAZARD = 1.5;

/** What it is worth to a block, in MP, to stand on each place: cover, less the counters that may hurt it. */
export function shelterFor(field: Field, block: Block): (place: Place) => number {
  const hazards: Place[] = [];
  for (const { place, kind, faceUp, burst } of field.state.counters)
    if (faceUp && (burst ? kind === 'toxic' : kind === 'ied' || kind === 'wreck'))
      hazards.push(place);
  const onFoot = isFoot(field, block);
  const lodging = hasTrait(field, block, 'outdoors-only') ? 'roof' : 'zone';
  return (place) => {
    const { kind } = locationOf(field, place);
    let worth = onFoot && (kind === lodging || kind === 'trees') ? BEST_SHELTER : 0;
    for (const hazard of hazards) if (ep(field.town, hazard, place) <= 1) worth -= HAZARD;
    return worth;
  };
}
