import { botRng } from '../../bots/arena.js';
import type { Bot } from '../../bots/bot.js';
import type { Game } from '../../core/game.js';
import { requireSide } from '../../core/guards.js';
import type { Rng } from '../../core/rng.js';
import { createEnv } from '../../env/env.js';
import { botNamed, makeBot } from '../bots.js';
import { CliError } from '../errors.js';
import { MAX_TURNS } from '../game-options.js';
import { openScenario, warningText } from '../scenario.js';
import type { OpenRequest } from './requests.js';

interface Opponent {
  readonly side: string;
  readonly bot: Bot;
  readonly rng: Rng;
}

/** Every machine that Node runs on in practice is little-endian, as the protocol promises. */
const base64 = ({ buffer }: Float32Array): string => Buffer.from(buffer).toString('base64');

/** Four decimals keep the line short. */
const decimals = (numbers: Float32Array): number[] =>
  Array.from(numbers, (number) => Math.round(number * 1e4) / 1e4);

/** One environment of a server, with the bot that plays the other side, if any. */
export function openTable(request: OpenRequest, games: ReadonlyMap<string, Game>) {
  const { options, maxTurns = MAX_TURNS, spareActions } = request;
  const botName = request.opponent === undefined ? undefined : botNamed(request.opponent);
  if (botName === undefined && request.side !== undefined)
    throw new CliError('"side" needs an "opponent". Without one, you play both sides');
  const opened = openScenario(request.scenario, { accept: request.accept });
  const { description, scenario } = opened;
  const game = games.get(description.id)!;
  const env = createEnv(game, { scenario, options, maxTurns, spareActions });
  const seat = botName === undefined ? null : (request.side ?? game.sides[0]!);
  if (seat !== null) requireSide(seat, game.sides);
  const encode = request.encoding === 'base64' ? base64 : decimals;

  let opponent: Opponent | null = null;
  /** Whose eyes the replies use. In self-play that is the side to act, or the last that was. */
  let viewer: string | null = null;

  function requireViewer(): string {
    if (viewer === null) throw new CliError('No game has begun: send "reset" first');
    return viewer;
  }

  function take(index: number): void {
    env.step(index);
    if (opponent?.bot.observe && env.view(opponent.side).events.length > 0)
      opponent.bot.observe(env.view(opponent.side));
  }

  /** Lets the bot play until the client must decide, and says how things then stand. */
  function playOn() {
    while (opponent && env.toAct() === opponent.side) {
      const { side, bot, rng } = opponent;
      const indices = env.legalIndices();
      const actions = indices.map(env.actionAt);
      const choice = bot.choose(env.view(side), actions, rng);
      take(indices[actions.indexOf(choice)] ?? env.indexOf(choice));
    }
    const toAct = env.toAct();
    const side = (viewer = seat ?? toAct ?? viewer ?? game.sides[0]!);
    const view = env.view(side);
    const outcome = game.outcome(view);
    return {
      toAct,
      side,
      turn: view.turn,
      legal: env.legalIndices(),
      rewards: env.rewards(),
      terminated: outcome !== null,
      truncated: outcome === null && toAct === null,
      outcome,
      observation: encode(env.observe(side)),
    };
  }

  return {
    facts: {
      game: game.id,
      scenario: description.scenarioName(scenario),
      sides: game.sides,
      side: seat,
      warnings: opened.warnings.map(warningText),
      actionCount: env.actionCount,
      observationSize: env.observationSize,
      layout: env.layout,
    },
    reset(seed: number | string) {
      env.reset(seed);
      if (botName !== undefined) {
        const side = game.sides.find((other) => other !== seat)!;
        opponent = { side, bot: makeBot(botName, game), rng: botRng(side, seed) };
        opponent.bot.observe?.(env.view(side));
      }
      return playOn();
    },
    step(index: number) {
      requireViewer();
      take(index);
      return playOn();
    },
    observe(side: string) {
      requireViewer();
      return { side, observation: encode(env.observe(side)) };
    },
    actions() {
      requireViewer();
      return {
        actions: env.legalIndices().map((index) => ({ index, action: env.actionAt(index) })),
      };
    },
    board: () => ({ board: description.boardText(env.view(requireViewer())) }),
  };
}

export type Table = ReturnType<typeof openTable>;
