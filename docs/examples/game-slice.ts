import { configureStore, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { createRng, memoir44, reduce } from 'hexfront';

function start(seed: number) {
  const rng = createRng(seed);
  const state = memoir44.createGame(memoir44.scenarios[0]!, {}, rng);
  return { state, rng: rng.save() };
}

const slice = createSlice({
  name: 'match',
  initialState: { game: start(1944), refusal: null as string | null },
  reducers: {
    played(match, { payload }: PayloadAction<memoir44.Action>) {
      match.refusal = memoir44.checkAction(match.game.state, payload)?.code ?? null;
      if (match.refusal === null) match.game = reduce(memoir44, match.game, payload);
    },
    loaded(match, { payload }: PayloadAction<string>) {
      match.game.state = memoir44.load(payload);
    },
    // The seed comes with the action, so that the reducer stays pure.
    restarted: (_, { payload }: PayloadAction<number>) => ({ game: start(payload), refusal: null }),
  },
});

export const { played, loaded, restarted } = slice.actions;
export const store = configureStore({ reducer: { match: slice.reducer } });
