import { createRng, memoir44, reduce, type GameStore } from 'hexfront';
import { useReducer } from 'react';

type Store = GameStore<memoir44.State>;

function start(seed: number): Store {
  const rng = createRng(seed);
  const state = memoir44.createGame(memoir44.scenarios[0]!, {}, rng);
  return { state, rng: rng.save() };
}

const reducer = (store: Store, action: memoir44.Action): Store => reduce(memoir44, store, action);

export function useGame(seed: number) {
  const [{ state }, play] = useReducer(reducer, seed, start);
  return { state, actions: memoir44.legalActions(state), play };
}
