import type { Action, ActionOf } from '../actions.js';
import { faceUpAt, isEmpty, moveCounter } from '../rules/counters.js';
import { CIVILIAN, routesFrom } from '../rules/movement.js';
import type { Place } from '../town/town.js';
import { useAction, type Acting } from './acting.js';

export function addScattering({ field }: Acting, beside: readonly Place[], out: Action[]): void {
  for (const place of beside) {
    if (!faceUpAt(field, place, 'population')) continue;
    for (const route of routesFrom(field, CIVILIAN, place, field.values.scatterMp, (to) =>
      isEmpty(field, to),
    )) {
      out.push({ type: 'scatter', place, to: route.place });
    }
  }
}

export function scatter(acting: Acting, { place, to }: ActionOf<'scatter'>): void {
  useAction(acting);
  moveCounter(acting.field, faceUpAt(acting.field, place, 'population')!, to);
}
