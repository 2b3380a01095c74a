import { expect } from 'vitest';
import { fulda } from '../../src/index.js';
import { pick } from './game-suite.js';

/** Blocks are conserved, OSL changes only as the events say, and no counter is made from nothing. */
export function watch(start) {
  const osl = start.blocks.map((block) => block.osl);
  const { turns } = fulda.campaign.booklet[start.scenario.number];
  return (state) => {
    for (const event of state.events) {
      if (event.type === 'osl-changed') osl[event.block] += event.change;
      if (event.type === 'eliminated') osl[event.block] = 0;
    }
    const places = state.blocks.flatMap(({ id, side, place }) =>
      place === -1 || state.camps[side].activation?.block === id ? [] : place,
    );
    const sound =
      state.turn <= turns &&
      state.blocks.every((block) => block.osl === osl[block.id]) &&
      new Set(places).size === places.length &&
      state.counters.filter(({ kind }) => kind === 'unknown').length <= state.pool.length;
    if (!sound) expect.fail(`The blocks or counters do not add up in turn ${state.turn}`);
  };
}

/** Swaps two hidden enemy blocks, and changes all else that the side may not know. */
export function withOtherSecret(state, side, rng) {
  const other = fulda.clone(state);
  const enemy = side === 'nato' ? 'pact' : 'nato';
  const camp = other.camps[enemy];
  const hidden = other.blocks.filter(
    (block) =>
      block.side === enemy &&
      !block.revealed &&
      block.status === 'on-map' &&
      block.id !== camp.activation?.block,
  );
  if (hidden.length > 1) {
    const [a, b] = [pick(hidden, rng), pick(hidden, rng)];
    [a.place, b.place] = [b.place, a.place];
    a.osl = 1;
    b.completed = !b.completed;
  }
  camp.objectives = camp.objectives.map(() => 'A1');
  camp.hand = camp.hand.map(() => pick(['surge', 'informer'], rng));
  camp.requests = camp.requests.map((request) => ({ ...request, cell: request.cell + 1 }));
  camp.conditions = camp.conditions.map((condition) => ({ ...condition, subject: 0 }));
  other.control = {};
  if (side === 'pact' && state.scenario.number >= 4) {
    const reals = other.exits.filter(({ faceUp }) => !faceUp).map(({ real }) => real);
    other.exits = other.exits.map((exit) => (exit.faceUp ? exit : { ...exit, real: reals.pop() }));
  }
  return other;
}
