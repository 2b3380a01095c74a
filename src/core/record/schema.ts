import * as v from 'valibot';
import { isFlatAction } from '../actions.js';
import { undrafted } from '../drafts.js';
import { HexfrontError } from '../errors.js';
import { requireGame } from '../guards.js';
import type { Game } from '../game.js';
import { checkFormat, fields, isRecord, listOf, parseWith, whole, word } from '../parse.js';
import { quote } from '../suggest.js';
import {
  PLAYER_RECORD_FORMAT,
  PLAYER_RECORD_VERSION,
  RECORD_FORMAT,
  RECORD_VERSION,
  type GameRecord,
  type PlayerRecord,
} from './record.js';

const MOST_ACTIONS = 100_000;
const MOST_DRAWS = 10_000;

const objectSchema = () =>
  v.custom(isRecord, ({ input }) => `Expected an object, but found ${quote(input)}`);

const actionSchema = () =>
  v.custom(isFlatAction, 'Expected an action: an object with a "type", and plain values');

function recordSchema() {
  const draws = listOf(v.number(), MOST_DRAWS);
  return fields({
    format: word([RECORD_FORMAT]),
    version: whole(1, RECORD_VERSION),
    game: v.string(),
    scenario: objectSchema(),
    options: objectSchema(),
    revision: v.optional(whole(1, 2 ** 30)),
    setUpChance: draws,
    actions: listOf(actionSchema(), MOST_ACTIONS),
    chance: listOf(draws, MOST_ACTIONS),
  });
}

function playerRecordSchema() {
  // `applyPatches` checks each patch, against the view that it is for.
  const step = fields({ action: v.optional(actionSchema()), patches: v.array(v.unknown()) });
  return fields({
    format: word([PLAYER_RECORD_FORMAT]),
    version: whole(1, PLAYER_RECORD_VERSION),
    game: v.string(),
    view: objectSchema(),
    steps: listOf(step, MOST_ACTIONS),
  });
}

const formatOf = (value: unknown): unknown => (isRecord(value) ? value.format : undefined);

export const isPlayerRecord = (value: unknown): value is PlayerRecord =>
  formatOf(value) === PLAYER_RECORD_FORMAT;

function refuseFormat(cause: string): never {
  throw new HexfrontError('wrong-format', cause, 'format');
}

/** Checks the shape of a record. Whether its game can be played is for `verifyRecord` to say. */
export function parseRecord(value: unknown): GameRecord {
  if (isPlayerRecord(value))
    refuseFormat("This is one side's copy, not a whole record: see loadPlayerRecord and replay");
  checkFormat(value, RECORD_FORMAT, RECORD_VERSION);
  const record = parseWith(recordSchema(), undrafted(value), 'invalid-record') as GameRecord;
  const { actions, chance } = record;
  if (chance.length === actions.length) return record;
  const cause = `Expected a list for each of the ${actions.length} actions, but found ${chance.length}`;
  throw new HexfrontError('invalid-record', cause, 'chance');
}

/** Checks the shape of a side's copy. */
export function parsePlayerRecord(value: unknown): PlayerRecord {
  if (formatOf(value) === RECORD_FORMAT)
    refuseFormat("This is a whole record, not one side's copy: see loadRecord and playerRecord");
  checkFormat(value, PLAYER_RECORD_FORMAT, PLAYER_RECORD_VERSION);
  return parseWith(playerRecordSchema(), undrafted(value), 'invalid-record') as PlayerRecord;
}

/** The record, if it is of this game. */
export function ofGame<R extends { readonly game: string }>(game: Game, record: R): R {
  requireGame(game);
  if (record.game === game.id) return record;
  const cause = `Expected a record of the game "${game.id}", but found one of ${quote(record.game)}`;
  throw new HexfrontError('wrong-format', cause, 'game');
}
