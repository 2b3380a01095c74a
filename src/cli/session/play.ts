import { makeBot } from '../bots.js';
import { CliError } from '../errors.js';
import { endingLines } from '../log.js';
import { shellWord } from '../shell-word.js';
import type { Input, Terminal } from '../terminal.js';
import { askForAction, type Seat } from './question.js';
import { saveSession, saveSomewhere, type SaveFile } from './save-file.js';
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

/** Plays until the game ends or the person leaves. All that it prints comes from their side's view. */
export async function playSession(
  session: Session,
  file: SaveFile | null,
  terminal: Terminal,
): Promise<void> {
  const { description, side, rng, botRng } = session;
  const { game } = description;
  const bot = makeBot(session.bot, game);
  const narrator = description.narrator();
  const input = terminal.openInput();
  const seat = makeSeat(session, file, terminal, input);
  let view = game.playerView(session.state, side);
  const boardLines = (): string[] => ['', ...description.boardText(view).split('\n')];
  let stageShown = '';

  function ask(actions: ReturnType<typeof game.legalActions>) {
    seat.keepUp();
    terminal.print(narrator.flush());
    const stage = `${view.turn} ${description.isSetUp(view)}`;
    if (stage !== stageShown) terminal.print([...boardLines(), '', ...description.handLines(view)]);
    stageShown = stage;
    return askForAction(description, view, actions, seat);
  }

  async function decide(actor: string) {
    if (await input.isInterrupted()) return null;
    const actions = game.legalActions(session.state);
    if (actor !== side) return bot.choose(game.playerView(session.state, actor), actions, botRng);
    return actions.length === 1 ? actions[0]! : ask(actions);
  }

  try {
    terminal.print(narrator.tell(view));
    for (let actor; (actor = game.toAct(session.state)) !== null;) {
      const action = await decide(actor);
      if (!action) {
        // Saved before anything is printed, since the terminal may have gone.
        return seat.leave();
      }
      session.state = game.applyAction(session.state, action, rng);
      view = game.playerView(session.state, side);
      terminal.print(narrator.tell(view));
    }
    seat.keepUp();
    const ending = endingLines(description, game.outcome(view)!, view.turn);
    terminal.print([...narrator.flush(), ...boardLines(), '', ...ending]);
  } finally {
    input.close();
  }
}
