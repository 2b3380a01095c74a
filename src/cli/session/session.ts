import * as v from 'valibot';
import { HexfrontError, within } from '../../core/errors.js';
import type { GameTypes } from '../../core/game.js';
import { readJson } from '../../core/json.js';
import { checkFormat, fields, parseWith, whole, word } from '../../core/parse.js';
import { createRng, type SeededRng } from '../../core/rng.js';
import { botNamed } from '../bots.js';
import { CliError } from '../errors.js';
import type { GameDescription } from '../games/description.js';
import { FULDA_CAMPAIGN } from '../games/fulda-campaign.js';
import { GAMES } from '../games/index.js';

const FORMAT = 'hexfront-session';
const VERSION = 1;

/** Stands for the sides of two people at one keyboard. */
export const BOTH = 'both';

const PLAYABLE: readonly GameDescription[] = [...GAMES, FULDA_CAMPAIGN];

/** A person's game against a bot, or a game between two people. */
export interface Session<T extends GameTypes = GameTypes> {
  readonly description: GameDescription<T>;
  /** The person's side, or `both`. */
  readonly side: T['side'];
  /** Two people have no bot, and no `botRng`. */
  readonly bot?: string;
  /** For the dice and the cards. */
  readonly rng: SeededRng;
  readonly botRng?: SeededRng;
  state: T['state'];
}

export function makeSessionJson({ description, side, bot, rng, botRng, state }: Session): string {
  const save: unknown = JSON.parse(description.game.save(state));
  const head = { format: FORMAT, version: VERSION, game: description.id };
  return `${JSON.stringify({ ...head, side, bot, rng: rng.save(), botRng: botRng?.save(), save })}\n`;
}

const rngWord = whole(0, 2 ** 32 - 1);
const rngSchema = v.pipe(
  v.strictTuple([rngWord, rngWord, rngWord, rngWord]),
  v.check((words) => words.some(Boolean), 'A generator cannot be all zeros'),
);

const sessionSchema = fields({
  format: v.string(),
  version: whole(1, VERSION),
  game: word(PLAYABLE.map(({ id }) => id)),
  side: v.string(),
  bot: v.optional(v.string()),
  rng: rngSchema,
  botRng: v.optional(rngSchema),
  save: v.looseObject({}),
});

function savedBot(saved: unknown): Pick<Session, 'bot' | 'botRng'> {
  const schema = v.object({ bot: v.string(), botRng: rngSchema });
  const { bot, botRng } = parseWith(schema, saved, 'invalid-save');
  try {
    return { bot: botNamed(bot), botRng: createRng(botRng) };
  } catch (error) {
    if (!(error instanceof CliError)) throw error;
    throw new HexfrontError('invalid-save', error.message, 'bot');
  }
}

export function parseSession(bytes: Uint8Array): Session {
  const json = readJson(bytes);
  checkFormat(json, FORMAT, VERSION);
  const saved = parseWith(sessionSchema, json, 'invalid-save');
  const description = PLAYABLE.find(({ id }) => id === saved.game)!;
  const sides = word([...description.game.sides, BOTH]);
  const side = parseWith(sides, saved.side, 'invalid-save', 'side');
  return {
    description,
    side,
    ...(side !== BOTH && savedBot(saved)),
    rng: createRng(saved.rng),
    state: within('save', () => description.game.load(JSON.stringify(saved.save))),
  };
}
