import {
  createRng,
  HexfrontError,
  loadRecord,
  replay,
  resumeRecorder,
  type GameTypes,
} from 'hexfront';
import { campaignKit } from './campaign-kit.js';
import { fuldaKit } from './fulda-kit.js';
import type { Kit, ScenarioFile } from './kit.js';
import { label } from './labels.js';
import type { Seats } from './match.js';
import { memoir44Kit } from './memoir44-kit.js';
import { recordingFrom, wholeRecording, type Recording } from './recording.js';
import { BOT_NAMES } from './remote-bot.js';
import { savedSeats } from './saved-seats.js';

/** Something to play: a scenario, or a game to resume. */
export interface Battle {
  readonly kit: Kit;
  readonly scenario: GameTypes['scenario'];
  readonly warnings?: ScenarioFile['warnings'];
  /** For a scenario's file: the rules that its prose calls for, and how to take some. */
  readonly prose?: {
    readonly suggestions: ScenarioFile['suggestions'];
    readonly accepted: readonly string[];
    accept(quotes: readonly string[]): Battle;
  };
  readonly saved?: {
    /** Who sat where, if that is known. */
    readonly seats: Seats | undefined;
    resume(): Recording;
  };
}

export interface OpenedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const KITS: readonly Kit[] = [memoir44Kit, fuldaKit, campaignKit];

export const bundledBattles = (): Battle[] =>
  KITS.flatMap((kit) => kit.game.scenarios.map((scenario) => ({ kit, scenario })));

function readScenario(kit: Kit, file: OpenedFile, accepted: readonly string[] = []): Battle {
  const { scenario, warnings, suggestions } = kit.readScenario(file.bytes, accepted);
  // It throws if the scenario cannot be played.
  kit.game.createGame(scenario, {}, createRng(0));
  const accept = (chosen: readonly string[]): Battle => readScenario(kit, file, chosen);
  return { kit, scenario, warnings, prose: { suggestions, accepted, accept } };
}

function readRecord(kit: Kit, { name, bytes }: OpenedFile): Battle {
  const record = loadRecord(kit.game, bytes);
  // It throws if an action is wrong.
  replay(kit.game, record);
  const resume = (): Recording => wholeRecording(resumeRecorder(kit.game, record));
  const seats = savedSeats(name, bytes, kit.game.sides);
  return { kit, scenario: record.scenario, saved: { seats, resume } };
}

function battleAt(kit: Kit, save: string | Uint8Array, seats: Seats | undefined): Battle {
  const state = kit.game.load(save);
  const resume = (): Recording => recordingFrom(kit.game, state);
  return { kit, scenario: state.scenario, saved: { seats, resume } };
}

const readSave = (kit: Kit, { name, bytes }: OpenedFile): Battle =>
  battleAt(kit, bytes, savedSeats(name, bytes, kit.game.sides));

/** What `hexfront play` saves: a state, with the person's side and the bot's name, or `both` sides. */
function readSession(kit: Kit, { bytes }: OpenedFile): Battle | null {
  const session = JSON.parse(new TextDecoder().decode(bytes)) as Record<string, unknown> | null;
  const { id, sides } = kit.game;
  if (session?.format !== 'hexfront-session' || session.game !== id || !session.save) return null;
  // The search bot may have a budget, as in `search:200`.
  const bot = BOT_NAMES.find((name) => name === String(session.bot).split(':')[0]);
  const people = sides.filter((side) => session.side === side || session.side === 'both');
  const seated = sides.map((side) => [side, people.includes(side) ? 'person' : bot] as const);
  const isKnown = people.length > 0 && seated.every(([, seat]) => seat);
  const seats = isKnown ? (Object.fromEntries(seated) as Seats) : undefined;
  return battleAt(kit, JSON.stringify(session.save), seats);
}

const isOtherFormat = (error: unknown): boolean =>
  error instanceof SyntaxError || (error instanceof HexfrontError && error.code === 'wrong-format');

/** The first reader that knows the file's format has the last word, even if that is an error. */
export function readBattle(file: OpenedFile): Battle {
  for (const read of [readScenario, readRecord, readSave, readSession]) {
    for (const kit of KITS) {
      try {
        const battle = read(kit, file);
        if (battle) return battle;
      } catch (error) {
        if (!isOtherFormat(error)) throw error;
      }
    }
  }
  throw new Error(label('unknownFile'));
}
