import type { HexName, Scenario } from '../scenario.js';
import type { ClosedHexes, SpecialRules } from '../special-rules.js';
import { nearerSide } from './armies.js';
import type { Contents } from './hexagons.js';
import type { Site } from './markers.js';
import type { Warnings } from './warnings.js';

export const hexesMarked = (hexes: readonly Contents[], site: Site): HexName[] =>
  hexes
    .filter(({ markers }) => [...markers.values()].some(({ kind }) => kind === site))
    .map(({ name }) => name);

/** The special rules that a file's pieces switch on, or `undefined` if there are none. */
export function gatherRules(
  scenario: Scenario,
  hexes: readonly Contents[],
  warnings: Warnings,
): SpecialRules | undefined {
  const rules: { -readonly [K in keyof SpecialRules]: SpecialRules[K] } = {};
  const headquarters = new Map<HexName, NonNullable<SpecialRules['headquarters']>[number]>();
  const closed = new Map<string, ClosedHexes>();
  for (const { hex, name, unit, features, markers } of hexes) {
    if (unit?.figureSet?.rule) rules[unit.figureSet.rule] = unit.figureSet.side;
    if (unit?.spec.type === 'aircraft') rules.airRules = {};
    for (const marker of markers.values()) {
      // A later entry for the hex may have replaced the minefield.
      if (marker.kind === 'decoy-medal' && features.get('minefield')?.owner !== marker.side) {
        rules.decoyMedal = marker.side;
      }
      if (marker.kind === 'headquarters') {
        const owner = marker.owner ?? unit?.figureSet?.side ?? nearerSide(scenario, hex);
        if (!marker.owner) warnings.add({ kind: 'guessed-headquarters-side', side: owner }, name);
        headquarters.set(name, { hex: name, owner });
      }
      if (marker.kind === 'closed') {
        const { side, classes } = marker;
        const key = JSON.stringify(marker);
        closed.set(key, { side, hexes: [...(closed.get(key)?.hexes ?? []), name], classes });
      }
    }
  }
  const oases = hexesMarked(hexes, 'recovery');
  if (oases.length > 0) rules.oasisRecovery = oases;
  if (headquarters.size > 0) rules.headquarters = [...headquarters.values()];
  if (closed.size > 0) rules.closedHexes = [...closed.values()];
  return Object.keys(rules).length > 0 ? rules : undefined;
}
