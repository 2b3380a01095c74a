import { remembered } from '../../../core/remembered.js';
import type { RuleArt } from '../../../memoir44/custom/presentation.js';
import { findIn } from '../../words/look-up.js';
import { ownRulesOf, type Contents } from '../given-game.js';
import { RULE_ART } from '../rule-art.js';
import { USUAL_RANK, type Art } from './art.js';
import { ownRuleArt, ownTerrainArt, ownUnitArt } from './own-art.js';
import { TERRAIN_ART, type TerrainArt } from './terrain-art.js';
import { UNIT_ART } from './unit-art.js';

/** All the art for a position. */
export interface Gallery {
  readonly units: Readonly<Record<string, string>>;
  readonly terrain: Readonly<Record<string, TerrainArt>>;
  /** That of the rules in force, by rank. */
  readonly rules: readonly Art[];
}

/** Some of the library's rules give their art as a user's rule does. */
const isPlainData = (art: Art | RuleArt): art is RuleArt => typeof art.badge === 'object';

const artOfGame = remembered((contents: Contents) => {
  const units: Record<string, string> = { ...UNIT_ART };
  const terrain: Record<string, TerrainArt> = { ...TERRAIN_ART };
  const byRule = new Map<string, Art>();
  for (const [id, art] of Object.entries<Art | RuleArt>(RULE_ART))
    byRule.set(id, isPlainData(art) ? ownRuleArt(id, art) : art);
  for (const own of ownRulesOf(contents)) {
    byRule.set(own.id, ownRuleArt(own.id, own.art));
    for (const type of Object.keys(own.units ?? {}))
      units[type] = ownUnitArt(type, findIn(own.art?.units ?? {}, type));
    for (const kind of Object.keys(own.terrain ?? {}))
      terrain[kind] = ownTerrainArt(kind, findIn(own.art?.terrain ?? {}, kind));
  }
  return { units, terrain, byRule };
});

const rankOf = ({ rank = USUAL_RANK }: Art): number => rank;

export function galleryOf(contents: Contents, inForce: readonly string[]): Gallery {
  const { units, terrain, byRule } = artOfGame(contents);
  const rules = inForce.flatMap((id) => byRule.get(id) ?? []);
  return { units, terrain, rules: rules.sort((a, b) => rankOf(a) - rankOf(b)) };
}
