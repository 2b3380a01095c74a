import {
  createRng,
  HexfrontError,
  loadRecord,
  replay,
  saveRecord,
  type GameRecord,
  type GameTypes,
} from 'hexfront';
import { element } from './dom.js';
import { fuldaKit } from './fulda-kit.js';
import type { Kit } from './kit.js';
import { label } from './labels.js';
import type { Seats } from './match.js';
import { memoir44Kit } from './memoir44-kit.js';
import { rememberSeats, savedSeats, seatsTag } from './saved-seats.js';

/** Something to play: a scenario, or a game to resume. */
export interface Battle {
  readonly kit: Kit;
  readonly scenario: GameTypes['scenario'];
  readonly warnings?: readonly string[];
  readonly record?: GameRecord<GameTypes>;
  /** Who decides next in the record. */
  readonly toAct?: string | null;
  /** Who sat where when the record was saved, if that is known. */
  readonly seats?: Seats | undefined;
}

const KITS: readonly Kit[] = [memoir44Kit, fuldaKit];

export const bundledBattles = (): Battle[] =>
  KITS.flatMap((kit) => kit.game.scenarios.map((scenario) => ({ kit, scenario })));

/** The first reader that knows the file's format has the last word, even if that is an error. */
export function readBattle(fileName: string, bytes: Uint8Array): Battle {
  const readers = KITS.flatMap((kit) => [
    (): Battle => {
      const read = kit.readScenario(bytes);
      // It throws if the scenario cannot be played.
      kit.game.createGame(read.scenario, {}, createRng(0));
      return { kit, ...read };
    },
    (): Battle => {
      const record = loadRecord(kit.game, bytes);
      return {
        kit,
        scenario: record.scenario,
        record,
        toAct: kit.game.toAct(replay(kit.game, record)),
        seats: savedSeats(fileName, bytes, kit.game.sides),
      };
    },
  ]);
  for (const read of readers) {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof HexfrontError) || error.code !== 'wrong-format') throw error;
    }
  }
  throw new Error(label('unknownFile'));
}

export function download(record: GameRecord<GameTypes>, name: string, seats: Seats): void {
  const bytes = new TextEncoder().encode(saveRecord(record));
  rememberSeats(bytes, seats);
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/json' }));
  element('a', { href, download: `${name}.${seatsTag(seats)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
