import type { Action, ActionOf } from '../actions.js';
import { regainOsl } from '../rules/blocks.js';
import { isBanned } from '../rules/conditions.js';
import { mysteries, seemsInContact, uncover } from '../rules/contact.js';
import { addCounter, countersAt, faceUpAt, moveCounter, removeCounter } from '../rules/counters.js';
import {
  blockAt,
  emit,
  hasTrait,
  isFoot,
  isOutdoors,
  isUnderground,
  locationOf,
  passes,
  type Field,
} from '../rules/field.js';
import { CIVILIAN, routesFrom } from '../rules/movement.js';
import { obstaclesOf, sees } from '../rules/vision.js';
import type { BlockId } from '../scenario/plan-types.js';
import type { Block } from '../state.js';
import { ep } from '../town/measure.js';
import type { Place } from '../town/town.js';
import { useAction, type Acting } from './acting.js';

export const needsSupport = (field: Field, block: Block): boolean =>
  block.osl < field.values.maxOsl && !block.restored && !seemsInContact(field, block);

export function restore(field: Field, block: Block): void {
  block.restored = true;
  regainOsl(field, block);
}

export function addSupport(
  { field, block }: Acting,
  beside: readonly Place[],
  out: Action[],
): void {
  if (isBanned(field, block, 'support')) return;
  const patients = hasTrait(field, block, 'support')
    ? field.state.blocks.filter(
        (other) =>
          other.side === block.side && (other.carrier === block.id || beside.includes(other.place)),
      )
    : [block];
  for (const patient of patients)
    if (needsSupport(field, patient)) out.push({ type: 'support', block: patient.id });
}

export function support(acting: Acting, id: BlockId): void {
  const { field, block } = acting;
  useAction(acting);
  if (id !== block.id || passes(field, 'rally', block.place, field.values.rallyOn, block.side))
    restore(field, field.state.blocks[id]!);
}

export const mayFortify = (field: Field, place: Place): boolean =>
  !isUnderground(field, place) && !field.state.fortified.includes(place);

export function fortify(field: Field, place: Place): void {
  field.state.fortified = [...field.state.fortified, place];
  emit(field, { type: 'fortified', place });
}

const isEmpty = (field: Field, place: Place): boolean =>
  !blockAt(field, place) && countersAt(field, place).length === 0;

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

export function addScouting({ field, block }: Acting, out: Action[]): void {
  const obstacles = obstaclesOf(field);
  const isNear = (place: Place): boolean =>
    ep(field.town, block.place, place) <= field.values.scoutRange;
  for (const place of mysteries(field, block.side, isNear)) {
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
