import { botRng } from '../../bots/arena.js';
import { createRng } from '../../core/rng.js';
import { quote } from '../../core/suggest.js';
import { botNamed } from '../bots.js';
import { CAMPAIGNS } from '../campaign.js';
import type { Arguments } from '../command.js';
import { misuse } from '../errors.js';
import { seedOf, settingsOf } from '../game-options.js';
import { FULDA_CAMPAIGN } from '../games/fulda-campaign.js';
import { FULDA } from '../games/fulda.js';
import { refuseOthersOptions } from '../games/index.js';
import { acceptedIn, openScenario, warningText, type Opened } from '../scenario.js';
import type { Terminal } from '../terminal.js';
import { playSession } from './play.js';
import { openSession, saveSession, type SaveFile } from './save-file.js';
import { BOTH, type Session } from './session.js';

export const DEFAULT_BOT = 'heuristic';

/** The file to keep the game in. A new one is written at once, so that a bad path shows before play. */
function fileFor(session: Session, { options }: Arguments, last: SaveFile | null): SaveFile | null {
  const path = options.get('save');
  return path === undefined ? last : saveSession(session, path, last);
}

function headingLines({ description, side, bot, state }: Session, details: string[]): string[] {
  const { scenario } = state as typeof state & { scenario: unknown };
  const players =
    side === BOTH
      ? 'Two people share the keyboard'
      : `Your side: ${description.sideName(side)}, against the ${bot} bot`;
  return [
    description.scenarioName(scenario),
    ...details,
    `${players}. Type "help" for the commands, and "goals" for how to win.`,
  ];
}

/** A view for the heading, which says only what both sides know. */
const headingView = ({ description: { game }, state }: Session) =>
  game.playerView(state, game.sides[0]!);

/** The campaign or the battle that the operand names. */
function openPlayable(given: Arguments): Opened {
  const [name] = given.operands;
  const scope = CAMPAIGNS.get(name ?? '');
  if (!scope) {
    const opened = openScenario(name, acceptedIn(given));
    refuseOthersOptions(given, opened.description);
    return opened;
  }
  refuseOthersOptions(given, FULDA);
  const scenario = FULDA_CAMPAIGN.game.scenarios.find((one) => one.scope === scope);
  return { description: FULDA_CAMPAIGN, scenario, warnings: [] };
}

/** Starts the game that `--as` asks for. */
export function startSession(given: Arguments, terminal: Terminal): Promise<void> {
  const { options } = given;
  const other = ['bots', 'max-turns'].find((name) => options.has(name));
  if (other) throw misuse(`--${other} is for a game between bots, and does not go with --as`);
  const bot = botNamed(options.get('bot') ?? DEFAULT_BOT);
  const seed = seedOf(given, terminal);
  const settings = settingsOf(given)(seed);
  const { description, scenario, warnings } = openPlayable(given);
  const { game, title } = description;
  const side = [...game.sides, BOTH].find((name) => name === options.get('as')?.toLowerCase());
  if (!side) {
    const sides = game.sides.map(quote).join(' or ');
    const cause = `In ${title}, --as takes ${sides}, not ${quote(options.get('as'))}`;
    throw misuse(`${cause}. Two people play --as ${BOTH}`);
  }
  const person = side === BOTH ? undefined : side;
  if (!person && options.has('bot')) throw misuse(`--bot does not go with --as ${BOTH}`);

  const rng = createRng(seed);
  const state = game.createGame(scenario, description.gameOptions(settings, person), rng);
  const enemy = game.sides.find((other) => other !== side)!;
  const opponent = person && { bot, botRng: botRng(enemy, seed) };
  const session = { description, side, rng, state, ...opponent };
  const file = fileFor(session, given, null);
  for (const warning of warnings) terminal.report(warningText(warning));
  const details = description.headingLines(headingView(session), settings);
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
  const { description, state } = session;
  const details = description.headingLines(headingView(session));
  const progress = description.progressText?.(state) ?? `in turn ${state.turn}`;
  terminal.print(headingLines(session, [...details, `Resumed ${progress}.`]));
  return playSession(session, kept, terminal);
}
