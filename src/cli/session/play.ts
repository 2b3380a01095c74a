import { tell } from '../../bots/tell.js';
import type { GameTypes } from '../../core/game.js';
import { makeBot } from '../bots.js';
import { CliError } from '../errors.js';
import { shellWord } from '../shell-word.js';
import type { Input, Terminal } from '../terminal.js';
import { askForAction, type Seat } from './question.js';
import { saveSession, saveSomewhere, type SaveFile } from './save-file.js';
import { makeScreen } from './screen.js';
import type { Session } from './session.js';

/** A seat that keeps the game's file, once there is one. */
function makeSeat(session: Session, first: SaveFile | null, terminal: Terminal, input: Input) {
  let file = first;
  function write(path?: string): string {
    file =
      path === undefined
        ? saveSomewhere(session, file, (line) => terminal.report(line))
        : saveSession(session, path, file);
    return file.path;
  }
  /** A save that fails is no reason to end the game. */
  function attempt(saving: () => void): void {
    try {
      saving();
    } catch (error) {
      if (!(error instanceof CliError)) throw error;
      terminal.report(error.message);
    }
  }
  const announce = (path: string): void => terminal.print([`Saved in ${path}.`]);
  const seat: Seat = { terminal, input, save: (path) => attempt(() => announce(write(path))) };
  return {
    ...seat,
    keepUp: () =>
      attempt(() => {
        const before = file?.path;
        if (file && write() !== before) announce(file.path);
      }),
    leave() {
      const path = write();
      terminal.print(['', `Saved. To go on: hexfront play --resume ${shellWord(path)}`]);
    },
  };
}

/** Plays until the game ends or a person leaves. All that it prints comes from a person's own view. */
export async function playSession(
  session: Session,
  file: SaveFile | null,
  terminal: Terminal,
): Promise<void> {
  const { description, side, rng, botRng } = session;
  const { game } = description;
  const bot = session.bot === undefined ? null : makeBot(session.bot, game);
  const input = terminal.openInput();
  const seat = makeSeat(session, file, terminal, input);
  const screen = makeScreen(description, bot ? [side] : game.sides, seat);

  async function decide(actor: string): Promise<GameTypes['action'] | null> {
    if (await input.isInterrupted()) return null;
    const actions = game.legalActions(session.state);
    const view = game.playerView(session.state, actor);
    if (bot && actor !== side) return bot.choose(view, actions, botRng!);
    // A stop waits to be read, even if it leaves no choice.
    if (actions.length === 1 && !description.stopLines?.(view)) return actions[0]!;
    seat.keepUp();
    return (await screen.turnTo(actor)) ? askForAction(description, view, actions, seat) : null;
  }

  function tellAll(isOpening: boolean): void {
    screen.tell(session.state);
    const botSide = game.sides.find((other) => other !== side)!;
    if (bot) tell(game, session.state, botSide, bot, { isOpening });
  }

  try {
    tellAll(true);
    for (let actor; (actor = game.toAct(session.state)) !== null;) {
      const action = await decide(actor);
      if (!action) {
        // Saved before anything is printed, since the terminal may have gone.
        return seat.leave();
      }
      session.state = game.applyAction(session.state, action, rng);
      tellAll(false);
    }
    seat.keepUp();
    screen.showEnding();
  } finally {
    input.close();
  }
}
