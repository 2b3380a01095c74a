import { hasTerrain } from '../board/landscape.js';
import { camouflage, camouflageRule } from '../expansions/special/camouflage.js';
import { defineRule } from '../rules/house-rule.js';
import { isOnBoard } from '../state.js';

const id = 'field-bunkers';

export const fieldBunkers = defineRule({
  id,
  number: 10,
  title: 'Field bunkers',
  summary: 'A unit that starts the game in a field bunker is camouflaged.',
  matters: ({ terrain, units }) =>
    terrain.some(
      ({ kind, hex }) => kind === 'field-bunker' && units.some((unit) => unit.hex === hex),
    ),
  needs: [camouflageRule],
  amend: (below) => ({
    setUp(field) {
      for (const unit of field.state.units) {
        if (!isOnBoard(unit) || !field.rules.holdsGround(field, unit)) continue;
        if (hasTerrain(field, unit.hex, 'field-bunker')) camouflage(field, unit, id);
      }
      below.setUp(field);
    },
  }),
});
