import type { Action } from '../actions.js';
import { placesHidingSomething, uncover } from '../rules/contact.js';
import { hasTrait, locationOf, passes } from '../rules/field.js';
import { obstaclesOf, sees } from '../rules/vision.js';
import { ep } from '../town/measure.js';
import type { Place } from '../town/town.js';
import { useAction, type Acting } from './acting.js';

export function addScouting({ field, block }: Acting, out: Action[]): void {
  const obstacles = obstaclesOf(field);
  const isNear = (place: Place): boolean =>
    ep(field.town, block.place, place) <= field.values.scoutRange;
  for (const place of placesHidingSomething(field, block.side, isNear)) {
    if (sees(field, block, place, obstacles)) out.push({ type: 'scout', place });
  }
}

export function scout(acting: Acting, place: Place): void {
  const { field, block } = acting;
  const highest =
    field.values.scoutOn[locationOf(field, place).kind === 'zone' ? 'indoors' : 'outdoors'];
  useAction(acting);
  if (hasTrait(field, block, 'observer') || passes(field, 'scout', place, highest, block.side))
    uncover(field, place, block.side);
}
