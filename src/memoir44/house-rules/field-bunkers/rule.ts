import { hasTerrain } from '../../board/landscape.js';
import { camouflage, giveCamouflage } from '../../expansions/special/camouflage/rule.js';
import { makeRule } from '../../rules/rule.js';
import { isOnBoard } from '../../state.js';

const id = 'field-bunkers';

/** House rule 10: Field bunkers. */
export const fieldBunkers = makeRule({
  id,
  number: 10,
  title: 'Field bunkers',
  summary: 'A unit that starts the game in a field bunker is camouflaged.',
  matters: ({ terrain, units }) =>
    terrain.some(
      ({ kind, hex }) => kind === 'field-bunker' && units.some((unit) => unit.hex === hex),
    ),
  needs: [camouflage],
  amend: (below) => ({
    setUp(field) {
      for (const unit of field.state.units) {
        if (!isOnBoard(unit) || !field.rules.holdsGround(field, unit)) continue;
        if (hasTerrain(field, unit.hex, 'field-bunker')) giveCamouflage(field, unit, id);
      }
      below.setUp(field);
    },
  }),
});
