import { requireSide } from '../../core/guards.js';
import type { Catalogue } from '../game/catalogue.js';
import { readField } from '../game/fields.js';
import { enemyOf, SIDES, type Side } from '../side.js';
import type { Position } from '../state.js';
import { hexesHeld, medalsForKill, type Occupied } from '../turn/medals.js';
import type { GoalsDescription, Score } from './descriptions.js';
import { bySide, notesFrom } from './facts.js';

export function describeGoals(
  catalogue: Catalogue,
  position: Position,
  side: Side,
): GoalsDescription {
  const field = readField(catalogue, position);
  requireSide(side, SIDES);
  const { state, stack } = field;
  const scoreOf = (own: Side): Score => {
    const { medals, won } = state.players[own];
    return { needed: state.scenario.sides[own].medals, medals, won };
  };
  return {
    kind: 'goals',
    side,
    ...scoreOf(side),
    enemy: scoreOf(enemyOf(side)),
    mayWin: field.rules.mayWin(field, side),
    killsScore: medalsForKill(field, side, 1) > 0,
    objectives: field.plan.objectives.map(({ terms, hexes }, index) => ({
      ...terms,
      holder: state.holders[index] ?? null,
      occupied: bySide((own) => hexesHeld(field, hexes, own, terms as Occupied)),
    })),
    committed: [...state.players[side].faceDown],
    specialRules: stack.layers.flatMap(({ id, rule }) => (rule && !rule.number ? id : [])),
    houseRules: stack.layers.flatMap(({ id, rule }) =>
      rule?.number ? { id, settings: stack.settings.get(id)! } : [],
    ),
    notes: notesFrom(field, (describe) => describe.goals?.(field, side)),
  };
}
