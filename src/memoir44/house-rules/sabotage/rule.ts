import table from '../../../../data/memoir44/house-rules/sabotage.json';
import type { Hex } from '../../../core/hex.js';
import { groundAt, hasTerrain, removeTerrain } from '../../board/landscape.js';
import type { TerrainKind } from '../../board/terrain-kinds.js';
import { hasBridge, replaceGround } from '../../expansions/special/bridges.js';
import type { SabotageSeams } from '../../expansions/special/saboteurs/rule.js';
import { isSea } from '../../expansions/units/ground.js';
import type { Field } from '../../rules/field.js';
import { makeRule } from '../../rules/rule.js';
import { usesUnits } from '../../scenario/uses.js';
import { diceText, spelt } from '../shared/amounts.js';

const id = 'sabotage';

/** The buildings that lie on a ground, instead of being one. */
const BUNKERS: readonly TerrainKind[] = ['bunker', 'field-bunker'];

function ruin(field: Field, hex: Hex): void {
  if (hasBridge(field, hex) || groundAt(field, hex).water || isSea(field, hex)) return;
  for (const kind of BUNKERS) if (hasTerrain(field, hex, kind)) removeTerrain(field, hex, kind, id);
  if (!hasTerrain(field, hex, 'city-ruins')) replaceGround(field, hex, 'city-ruins', id);
}

export interface SabotageTerms {
  id: 'sabotage';
  settings: {
    /** The dice that engineers add. */
    engineerDice: number;
  };
  /** @internal */
  seams: SabotageSeams;
}

/** House rule 16: Sabotage. */
export const sabotage = makeRule<SabotageTerms>({
  id,
  number: 16,
  title: 'Sabotage',
  summary: ({ engineerDice: dice }) =>
    `Engineers sabotage with ${diceText(dice, `${spelt(dice)} more`)}, and a destroyed building becomes city ruins.`,
  settings: table,
  limits: { engineerDice: [0, 9] },
  // Another rule may have bridges blown by sabotage.
  matters: (scenario) =>
    scenario.specialRules?.sabotage !== undefined ||
    (scenario.specialRules?.bridgeDemolition !== undefined && usesUnits(scenario, 'engineers')),
  amend: (below, { engineerDice }) => ({
    sabotageDice: (field, site, saboteur) =>
      below.sabotageDice(field, site, saboteur) +
      (saboteur.type === 'engineers' ? engineerDice : 0),

    destroySite(field, site, saboteur) {
      // First, since the site's medals may end the game.
      ruin(field, site.hex);
      below.destroySite(field, site, saboteur);
    },
  }),
});
