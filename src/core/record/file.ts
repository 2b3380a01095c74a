import { deepFreeze } from '../commit.js';
import { within } from '../errors.js';
import type { Game, TypesOf } from '../game.js';
import { readJson } from '../json.js';
import { parseWith, word } from '../parse.js';
import { optionsToReplay } from './options.js';
import type { GameRecord, PlayerRecord } from './record.js';
import { viewAfter } from './replay.js';
import { isPlayerRecord, ofGame, parsePlayerRecord, parseRecord } from './schema.js';
import { soundView } from './sound-view.js';

/**
 * A record or a side's copy as versioned JSON.
 *
 * @throws `HexfrontError` if the file would pass the limits of what is read back.
 */
export function saveRecord(record: GameRecord | PlayerRecord): string {
  const parse = isPlayerRecord(record) ? parsePlayerRecord : parseRecord;
  const text = JSON.stringify(parse(record));
  parse(readJson(text));
  return text;
}

/**
 * The frozen record that `saveRecord` wrote. Its shape, scenario and options are checked, but its
 * actions are not played: see `verifyRecord`.
 *
 * @throws `HexfrontError`, naming the cause and the place.
 */
export function loadRecord<G extends Game>(
  game: G,
  text: string | Uint8Array,
): GameRecord<TypesOf<G>> {
  const record = ofGame(game, parseRecord(readJson(text)));
  const scenario = within('scenario', () => game.parseScenario(record.scenario));
  const loaded = deepFreeze({ ...record, scenario });
  optionsToReplay(game, loaded);
  return loaded;
}

/**
 * The frozen copy of one side that `saveRecord` wrote. Its patches must fit, and its first and last
 * views be sound. Without the other side's secrets, the play between them cannot be verified.
 *
 * @throws `HexfrontError`, naming the cause and the place.
 */
export function loadPlayerRecord<G extends Game>(
  game: G,
  text: string | Uint8Array,
): PlayerRecord<TypesOf<G>> {
  const saved = ofGame(game, parsePlayerRecord(readJson(text)));
  const viewer = parseWith(word(game.sides), saved.view.viewer, 'invalid-record', 'view.viewer');
  const scenario = within('view.scenario', () => game.parseScenario(saved.view.scenario));
  const record = deepFreeze({ ...saved, view: { ...saved.view, viewer, scenario } });
  soundView(game, record.view, 'first view', 'view');
  soundView(game, viewAfter(record), 'last view', 'steps');
  return record as PlayerRecord<TypesOf<G>>;
}
