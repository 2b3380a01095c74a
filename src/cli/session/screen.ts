import type { GameTypes } from '../../core/game.js';
import type { GameDescription } from '../games/description.js';
import { endingLines } from '../log.js';
import { waitForEnter, type Seat } from './question.js';

/** More than a terminal shows. It takes no control codes, so this is how it is cleared. */
const BLANK_PAGE = Array.from({ length: 100 }, () => '');

/** What one or two people see of a game. Each is shown only their own side's views. */
export interface Screen {
  /** Tells the last action to whoever is at the keyboard, and keeps the other's account for later. */
  tell(state: GameTypes['state']): void;
  /** Gets the screen ready for that side's choice. It gives `false` if the people leave first. */
  turnTo(side: string): Promise<boolean>;
  showEnding(): void;
}

export function makeScreen(
  description: GameDescription,
  sides: readonly string[],
  seat: Seat,
): Screen {
  const { game } = description;
  const { terminal } = seat;
  const people = sides.map((side) => ({
    side,
    narrator: description.narrator(),
    unread: [] as string[],
    stageShown: '',
  }));
  type Person = (typeof people)[number];
  /** Two people start with the screen covered. */
  let seated = people.length === 1 ? people[0] : undefined;
  let state: GameTypes['state'];

  const viewOf = ({ side }: Person) => game.playerView(state, side);
  const boardLines = (person: Person) => ['', ...description.boardText(viewOf(person)).split('\n')];

  function catchUp(person: Person | undefined): void {
    if (person) terminal.print([...person.unread.splice(0), ...person.narrator.flush()]);
  }

  async function handOver(person: Person): Promise<boolean> {
    const name = description.sideName(person.side);
    if (seated) {
      terminal.print(['']);
      if (!(await waitForEnter(`${name} is next. Press Enter to cover the screen.`, seat)))
        return false;
      terminal.print(BLANK_PAGE);
    }
    if (!(await waitForEnter(`${name}: press Enter when only you can see the screen.`, seat)))
      return false;
    seated = person;
    person.stageShown = '';
    catchUp(person);
    return true;
  }

  return {
    tell(next) {
      state = next;
      for (const person of people) person.unread.push(...person.narrator.tell(viewOf(person)));
      if (seated) terminal.print(seated.unread.splice(0));
    },
    async turnTo(side) {
      const person = people.find((one) => one.side === side)!;
      catchUp(seated);
      // A stop is for both people to read, since its battle is over.
      const stop = description.stopLines?.(viewOf(seated ?? person));
      if (stop) {
        terminal.print(stop);
        // The next battle has new secrets, and begins behind the cover.
        if (people.length > 1) seated = undefined;
        return true;
      }
      if (person !== seated && !(await handOver(person))) return false;
      const view = viewOf(person);
      const stage = `${view.turn} ${description.isSetUp(view)}`;
      if (stage !== person.stageShown)
        terminal.print([...boardLines(person), '', ...description.handLines(view)]);
      person.stageShown = stage;
      return true;
    },
    showEnding() {
      const person = seated ?? people[0]!;
      const view = viewOf(person);
      catchUp(person);
      terminal.print(
        description.stopLines?.(view) ?? [
          ...boardLines(person),
          '',
          ...endingLines(description, game.outcome(view)!, view.turn),
        ],
      );
    },
  };
}
