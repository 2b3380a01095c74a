import type { GameTypes } from '../../core/game.js';
import { quote } from '../../core/suggest.js';
import type { GameDescription } from '../games/description.js';
import { definitions } from '../help.js';
import type { Input, Terminal } from '../terminal.js';
import { makeMenu, matching, menuLines, turnPage } from './menu.js';

const HELP = definitions([
  ['a number', 'Make that choice, or open that group of choices.'],
  ['a name', 'List only the choices with those words, such as "G5", "G5 f6" or "attack".'],
  ['more', 'Show the next page of a long list.'],
  ['back', 'List all the choices again. So does an empty line.'],
  ['board', 'Show the board.'],
  ['hand', 'Show your cards.'],
  ['goals', 'Show how you win, and how things stand.'],
  ['save [file]', 'Save the game, and play on.'],
  ['quit', 'Save the game, and leave. So do Ctrl-C and Ctrl-D.'],
  ['help', 'Show this.'],
]);

const QUIT = /^(quit|exit)$/i;
const SAVE = /^save(?:\s+(.+))?$/i;

/** Where a person sits. */
export interface Seat {
  readonly terminal: Terminal;
  readonly input: Input;
  /** Saves the game, and says where, or why it cannot. */
  save(path?: string): void;
}

/** Waits for an empty line, so that an answer typed ahead uncovers nothing. It gives `false` if the person leaves. */
export async function waitForEnter(prompt: string, seat: Seat): Promise<boolean> {
  for (;;) {
    const answer = (await seat.input.ask(`${prompt} `))?.trim();
    if (answer === undefined || QUIT.test(answer)) return false;
    if (answer === '') return true;
    const saving = SAVE.exec(answer);
    if (saving) seat.save(saving[1]);
  }
}

/** Asks until the person picks one of the actions. It gives `null` if they leave. */
export async function askForAction<T extends GameTypes>(
  description: GameDescription<T>,
  view: T['view'],
  actions: readonly T['action'][],
  seat: Seat,
): Promise<T['action'] | null> {
  const { terminal, input } = seat;
  const all = makeMenu(
    actions.map((action) => ({
      action,
      text: description.actionText(view, action),
      note: () => description.oddsText(view, action),
    })),
  );
  let menu = all;
  function show(next: typeof all): void {
    menu = next;
    const way = next.choices === all.choices ? [] : ['  Type "back" for all the choices.'];
    terminal.print([...menuLines(next), ...way]);
  }
  const commands = new Map<string, () => void>([
    ['', () => show(all)],
    ['back', () => show(all)],
    ['more', () => show(turnPage(menu))],
    ['board', () => terminal.print(description.boardText(view).split('\n'))],
    ['hand', () => terminal.print(description.handLines(view))],
    ['goals', () => terminal.print(description.goalLines(view))],
    ['help', () => terminal.print(HELP)],
    ['?', () => terminal.print(HELP)],
  ]);

  const situation = description.situationText(view);
  terminal.print(['', `Your choice${situation === null ? '' : ` (${situation})`}:`]);
  show(all);
  for (;;) {
    const answer = (await input.ask('> '))?.trim();
    if (answer === undefined || QUIT.test(answer)) return null;
    const command = commands.get(answer.toLowerCase());
    const saving = SAVE.exec(answer);
    if (command) command();
    else if (saving) seat.save(saving[1]);
    else if (/^\d+$/.test(answer)) {
      // A number on a page not yet seen is more likely a slip than a choice.
      const entry = Number(answer) <= menu.to ? menu.entries[Number(answer) - 1] : undefined;
      if (!entry) terminal.print([`Type a number from 1 to ${menu.to}, or "help".`]);
      else if (entry.choices.length === 1) return entry.choices[0]!.action;
      else show(makeMenu(entry.choices));
    } else {
      const near = matching(menu.choices, answer);
      const found = near.length > 0 ? near : matching(all.choices, answer);
      if (found.length > 0) show(makeMenu(found));
      else terminal.print([`No choice has ${quote(answer)} in it. Type a number, or "help".`]);
    }
  }
}
