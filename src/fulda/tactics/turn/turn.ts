import { rollD10 } from '../../campaign/dice.js';
import { BOOKLET } from '../../campaign/scenarios.js';
import { judgeBattle } from '../../campaign/victory.js';
import { SIDES } from '../../side.js';
import type { Pending, PendingOf } from '../pending.js';
import { isInContact, lookEverywhere } from '../rules/contact.js';
import { isEmpty, moveCounter } from '../rules/counters.js';
import { explode } from '../rules/effects.js';
import { emit, passes, schedule, sidesInOrder, type Field, type Handler } from '../rules/field.js';
import { adjacentTo } from '../rules/movement.js';
import { byPlace, campOf, type Outcome } from '../state.js';
import { updateControl } from './control.js';
import { rollEvent } from './roll-events.js';
import { rollForDelayed } from './initiative.js';
import { reportFacts } from './report.js';

function hideBlocks(field: Field): void {
  const hiding = field.state.blocks.filter((block) => block.revealed && !isInContact(field, block));
  for (const block of hiding.sort(byPlace)) {
    block.revealed = false;
    emit(field, { type: 'hidden', side: block.side, block: block.id, place: block.place });
  }
}

function movePopulation(field: Field): void {
  for (const counter of field.state.counters) {
    if (!counter.faceUp || counter.kind !== 'population') continue;
    const free = adjacentTo(field, counter.place, null).filter((place) => isEmpty(field, place));
    if (free.length > 0)
      moveCounter(field, counter, free.sort((a, b) => a - b)[rollD10(field.rng) % free.length]!);
  }
}

function testExplosives(field: Field): void {
  for (const counter of field.state.counters) {
    const live =
      counter.faceUp && !counter.burst && (counter.kind === 'ied' || counter.kind === 'wreck');
    if (live && passes(field, 'explosion', counter.place, field.values.explodesOn))
      explode(field, counter);
  }
}

export const startTurnHandler: Handler<PendingOf<'start-turn'>> = {
  run(field) {
    const { turn, initiative } = field.state;
    const forBoth = (type: 'request-support' | 'reorganise'): Pending[] =>
      sidesInOrder(field).map((side) => ({ type, side }));
    // A request made in the last turn would never land.
    const requests = turn < BOOKLET[field.plan.number].turns ? forBoth('request-support') : [];
    const opening: Pending[] =
      turn === 1
        ? [{ type: 'impulse', side: initiative, passes: 0, begun: false }]
        : [...forBoth('reorganise'), { type: 'roll-initiative' }];
    emit(field, { type: 'turn-started', turn });
    schedule(
      field,
      { type: 'upkeep' },
      { type: 'roll-events' },
      { type: 'land-support' },
      ...requests,
      ...opening,
      { type: 'end-turn' },
    );
  },
};

export const upkeepHandler: Handler<PendingOf<'upkeep'>> = {
  run(field) {
    if (field.state.turn > 1) hideBlocks(field);
    lookEverywhere(field);
    if (field.state.turn === 1) return;
    movePopulation(field);
    testExplosives(field);
  },
};

export const eventsHandler: Handler<PendingOf<'roll-events'>> = {
  run(field) {
    for (const side of sidesInOrder(field)) rollEvent(field, side);
    rollForDelayed(field);
    // The last request comes first, so that cancelling one leaves the others' numbers as they are.
    const adjustments = sidesInOrder(field).flatMap((side) =>
      campOf(field.state, side)
        .requests.map((_, request): Pending => ({ type: 'adjust-support', side, request }))
        .reverse(),
    );
    schedule(field, ...adjustments);
  },
};

/** The result comes from the campaign layer. */
export function judge(field: Field): Outcome {
  const facts = reportFacts(field);
  return { ...judgeBattle(facts), facts };
}

export const endTurnHandler: Handler<PendingOf<'end-turn'>> = {
  run(field) {
    const { state } = field;
    state.smoke = state.lit = [];
    for (const block of state.blocks)
      block.completed = block.reacted = block.moved = block.fired = block.restored = false;
    for (const side of SIDES) {
      Object.assign(campOf(state, side), {
        forcesPlayed: [],
        commanderUsed: false,
        transferred: [],
        conditions: [],
      });
    }
    updateControl(field);
    if (state.turn < BOOKLET[field.plan.number].turns) {
      state.turn++;
      return schedule(field, { type: 'start-turn' });
    }
    state.outcome = judge(field);
    emit(field, { type: 'game-ended', winner: state.outcome.winner });
  },
};
