import type { Action, ActionOf } from '../actions.js';
import { addCounter, faceUpAt, isEmpty, removeCounter } from '../rules/counters.js';
import {
  blockAt,
  emit,
  hasTrait,
  isFoot,
  isOutdoors,
  isUnderground,
  passes,
  type Field,
} from '../rules/field.js';
import type { Place } from '../town/town.js';
import { useAction, type Acting } from './acting.js';

export const mayFortify = (field: Field, place: Place): boolean =>
  !isUnderground(field, place) && !field.state.fortified.includes(place);

export function fortify(field: Field, place: Place): void {
  field.state.fortified = [...field.state.fortified, place];
  emit(field, { type: 'fortified', place });
}

export function addWork({ field, block }: Acting, beside: readonly Place[], out: Action[]): void {
  if (!isFoot(field, block) || isUnderground(field, block.place)) return;
  if (mayFortify(field, block.place))
    out.push({ type: 'work', job: 'fortify', place: block.place });
  for (const place of beside) {
    if (isOutdoors(field, place) && isEmpty(field, place))
      out.push({ type: 'work', job: 'barricade', place });
    if (faceUpAt(field, place, 'barricade'))
      out.push({ type: 'work', job: 'clear-barricade', place });
    if (field.state.fortified.includes(place) && !blockAt(field, place))
      out.push({ type: 'work', job: 'clear-fortification', place });
    if (hasTrait(field, block, 'engineer') && faceUpAt(field, place, 'ied'))
      out.push({ type: 'work', job: 'clear-ied', place });
  }
}

export function work(acting: Acting, { job, place }: ActionOf<'work'>): void {
  const { field, block } = acting;
  const { state, values } = field;
  useAction(acting);
  if (
    !passes(
      field,
      'work',
      place,
      values.workOn[hasTrait(field, block, 'engineer') ? 'engineer' : 'other'],
      block.side,
    )
  )
    return;
  if (job === 'fortify') return fortify(field, place);
  if (job === 'barricade')
    return addCounter(field, { place, kind: 'barricade', faceUp: true, burst: false });
  if (job !== 'clear-fortification') {
    return removeCounter(
      field,
      faceUpAt(field, place, job === 'clear-ied' ? 'ied' : 'barricade')!,
      'removed',
    );
  }
  state.fortified = state.fortified.filter((other) => other !== place);
  emit(field, { type: 'fortification-removed', place });
}
