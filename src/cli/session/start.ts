import { botRng } from '../../bots/arena.js';
import { createRng } from '../../core/rng.js';
import { quote } from '../../core/suggest.js';
import { botNamed } from '../bots.js';
import type { Arguments } from '../command.js';
import { misuse } from '../errors.js';
import { seedOf, settingsOf } from '../game-options.js';
import { refuseOthersOptions } from '../games/index.js';
import { CAMPAIGNS } from '../campaign.js';
import { acceptedIn, openScenario, warningText } from '../scenario.js';
import type { Terminal } from '../terminal.js';
import { playSession } from './play.js';
import { openSession, saveSession, type SaveFile } from './save-file.js';
import type { Session } from './session.js';

export const DEFAULT_BOT = 'heuristic';

/** The file to keep the game in. A new one is written at once, so that a bad path shows before play. */
function fileFor(session: Session, { options }: Arguments, last: SaveFile | null): SaveFile | null {
  const path = options.get('save');
  return path === undefined ? last : saveSession(session, path, last);
}

function headingLines({ description, side, bot, state }: Session, details: string[]): string[] {
  const { scenario } = state as typeof state & { scenario: unknown };
  return [
    description.scenarioName(scenario),
    ...details,
    `Your side: ${description.sideName(side)}, against the ${bot} bot. Type "help" for the commands.`,
  ];
}

/** Starts the game that `--as` asks for. */
export function startSession(given: Arguments, terminal: Terminal): Promise<void> {
  const { operands, options } = given;
  const other = ['bots', 'max-turns'].find((name) => options.has(name));
  if (other) throw misuse(`--${other} is for a game between bots, and does not go with --as`);
  if (CAMPAIGNS.has(operands[0] ?? '')) throw misuse('--as takes one battle, not a campaign');
  const bot = botNamed(options.get('bot') ?? DEFAULT_BOT);
  const seed = seedOf(given, terminal);
  const settings = settingsOf(given)(seed);
  const { description, scenario, warnings } = openScenario(operands[0], acceptedIn(given));
  refuseOthersOptions(given, description);
  const { game, title } = description;
  const side = game.sides.find((name) => name === options.get('as')?.toLowerCase());
  if (!side) {
    const sides = game.sides.map(quote).join(' or ');
    throw misuse(`In ${title}, --as takes ${sides}, not ${quote(options.get('as'))}`);
  }

  const rng = createRng(seed);
  const state = game.createGame(scenario, description.gameOptions(settings), rng);
  const enemy = game.sides.find((other) => other !== side)!;
  const session = { description, side, bot, rng, botRng: botRng(enemy, seed), state };
  const file = fileFor(session, given, null);
  for (const warning of warnings) terminal.report(warningText(warning));
  const details = description.headingLines(game.playerView(state, side), settings);
  terminal.print(headingLines(session, [...details, `Seed: ${seed}`]));
  return playSession(session, file, terminal);
}

/** Goes on with the game that `--resume` names. */
export function resumeSession(path: string, given: Arguments, terminal: Terminal): Promise<void> {
  const other = [...given.options.keys()].find((name) => name !== 'resume' && name !== 'save');
  if (other !== undefined || given.operands.length > 0) {
    const what = other === undefined ? 'A scenario' : `--${other}`;
    throw misuse(`${what} does not go with --resume: the saved game holds its own settings`);
  }
  const { session, file } = openSession(path);
  const kept = fileFor(session, given, file);
  const { description, side, state } = session;
  const details = description.headingLines(description.game.playerView(state, side));
  terminal.print(headingLines(session, [...details, `Resumed in turn ${state.turn}.`]));
  return playSession(session, kept, terminal);
}
