import {
  createRecorder,
  createRng,
  saveRecord,
  type Game,
  type GameTypes,
  type Recorder,
} from 'hexfront';

/** A game's states, and the text of a file from which it can go on. */
export interface Recording {
  readonly recorder: Recorder<GameTypes>;
  fileText(): string;
}

/** A game that is known from its start is saved as a record. */
export const wholeRecording = (recorder: Recorder<GameTypes>): Recording => ({
  recorder,
  fileText: () => saveRecord(recorder.record()),
});

/**
 * A game that goes on from a save. A recorder that takes that state for its start gives it undo and
 * a log. Its record would not replay, so it is saved as a state again.
 */
export function recordingFrom(game: Game, state: GameTypes['state']): Recording {
  const fromThere: Game = { ...game, createGame: () => state };
  const recorder = createRecorder(fromThere, state.scenario, {}, createRng(0));
  return { recorder, fileText: () => game.save(recorder.state) };
}
