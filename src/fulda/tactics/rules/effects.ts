import type { Hex } from '../../../core/hex.js';
import { rollD10 } from '../../campaign/dice.js';
import { VICTORY } from '../../campaign/victory.js';
import type { Side } from '../../side.js';
import type { EffectKind } from '../scenario/values.js';
import { byPlace, type Block, type Counter } from '../state.js';
import { ep, epToCell, placesWithin } from '../town/measure.js';
import type { Place } from '../town/town.js';
import { harm } from './blocks.js';
import { burst, removeCounter, turnUp } from './counters.js';
import { emit, entryOf, isFoot, isOnMap, isUnderground, locationOf, type Field } from './field.js';
import { lineOfSight, obstaclesOf } from './vision.js';

const FROM_ABOVE: readonly EffectKind[] = ['mortar', 'artillery', 'air-strike'];

/** One block's test against an effect. */
export function testBlock(field: Field, block: Block, effect: EffectKind): void {
  if (!isOnMap(block)) return;
  const { values, state } = field;
  const { hitsOn, loss } = values.effects[effect];
  const { place } = block;
  const fromAbove = FROM_ABOVE.includes(effect);
  const shield = fromAbove && locationOf(field, place).kind === 'zone' ? values.indoorShield : 0;
  const saved = fromAbove && isFoot(field, block) && state.fortified.includes(place) ? 1 : 0;
  const roll = rollD10(field.rng);
  const hit = roll <= hitsOn - shield;
  emit(field, { type: 'effect-test', effect, place, roll, hit });
  if (hit) harm(field, block, loss[entryOf(field, block).values.class] - saved);
}

/** The places within the radius of an effect on the ground. No wall shelters a counter there. */
export function placesInRadius(field: Field, centre: Place, effect: EffectKind): Place[] {
  if (isUnderground(field, centre)) return [];
  const { town, values } = field;
  const { radius } = values.effects[effect];
  return placesWithin(town, locationOf(field, centre).anchor, radius).filter(
    (place) => ep(town, centre, place) <= radius,
  );
}

/** The places where it reaches blocks: those in its radius with a line to its centre. */
export function areaAround(field: Field, centre: Place, effect: EffectKind): Place[] {
  const obstacles = obstaclesOf(field);
  return placesInRadius(field, centre, effect).filter(
    (place) => place === centre || lineOfSight(field, centre, place, obstacles),
  );
}

/** Tests each block in an area, but for those spared. */
export function testBlocks(
  field: Field,
  area: readonly Place[],
  effect: EffectKind,
  spared: readonly Block[] = [],
): void {
  const caught = field.state.blocks.filter(
    (block) => area.includes(block.place) && !spared.includes(block),
  );
  for (const block of caught.sort(byPlace)) testBlock(field, block, effect);
}

/** Turns up the counters in an area: toxic waste opens, and population dies, which counts against `culprit`. */
export function hitCounters(field: Field, area: readonly Place[], culprit: Side | null): void {
  const { state } = field;
  for (const found of state.counters.filter(({ place }) => area.includes(place))) {
    const counter = turnUp(field, found);
    if (counter.kind === 'population') {
      removeCounter(field, counter, 'destroyed');
      if (culprit === 'nato')
        state.tally = { ...state.tally, population: state.tally.population + 1 };
    } else if (counter.kind === 'toxic' && !counter.burst) {
      burst(field, counter, 'opened');
      testBlocks(field, areaAround(field, counter.place, 'toxic'), 'toxic');
    }
  }
}

export function strikeArea(
  field: Field,
  area: readonly Place[],
  effect: EffectKind,
  culprit: Side | null,
  spared?: readonly Block[],
): void {
  testBlocks(field, area, effect, spared);
  hitCounters(field, area, culprit);
}

/** Sets off an IED, which is then gone, or a wreck, which stays. */
export function explode(field: Field, counter: Counter): void {
  const effect = counter.kind === 'ied' ? 'ied' : 'wreck';
  if (effect === 'ied') removeCounter(field, counter, 'exploded');
  else burst(field, counter, 'exploded');
  const reached = field.context.rulings.counterArea(field, counter.place, effect);
  testBlocks(field, areaAround(field, counter.place, effect), effect);
  hitCounters(field, reached, null);
}

export const isInToxicCloud = (field: Field, place: Place): boolean =>
  field.state.counters.some(
    (counter) =>
      counter.kind === 'toxic' &&
      counter.burst &&
      ep(field.town, counter.place, place) <= field.values.effects.toxic.radius &&
      areaAround(field, counter.place, 'toxic').includes(place),
  );

/** Counts a main-gun shot or a 3D action of NATO's that lands near a protected building. */
export function noteImpact(field: Field, side: Side, cell: Hex): void {
  const { plan, town, state } = field;
  const places = plan.landmarks.protectedBuildings.flatMap((name) => town.buildings.get(name)!);
  if (
    side !== 'nato' ||
    !places.some((place) => epToCell(town, place, cell) <= VICTORY.protectedWithin)
  )
    return;
  state.tally = { ...state.tally, protectedHits: state.tally.protectedHits + 1 };
  emit(field, { type: 'protected-building-hit', cell });
}
