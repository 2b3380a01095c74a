import { placeName, type GameEvent, type Position } from '../../fulda/index.js';
import { NO_PLACE } from '../../fulda/tactics/town/town.js';
import type { Narrator } from '../narrator.js';
import { EVENTS, MOVES } from './en/events.js';
import { endOf, sentence } from './names.js';
import type { EventOf } from './phrases.js';
import { fuldaWords } from './words.js';

type Move = EventOf<'moved'>;

/** A full state holds a secret event twice: in full for its side, and veiled for the enemy. */
const isVeiledCopy = (event: GameEvent): boolean =>
  event.only !== undefined && 'side' in event && event.only !== event.side;

const continues = (last: Move, next: Move): boolean =>
  next.how === 'step' &&
  next.side === last.side &&
  next.block === last.block &&
  next.from === last.to &&
  next.from !== NO_PLACE;

/** A block's steps, each from where the last ended, as one sentence. */
function routeText(position: Position, steps: readonly Move[]): string {
  const [first, { to }] = [steps[0]!, steps.at(-1)!];
  const via = steps.slice(0, -1).map((step) => placeName(position, step.to));
  const by = (names: readonly string[]): string =>
    names.length === 0 ? '' : ` by ${names.join(', ')}`;
  if (first.how === 'step' || via.length === 0)
    return sentence(EVENTS.moved({ ...first, to }, position) + by(via));
  const onward = MOVES.step(null, endOf(position, to)) + by(via.slice(1));
  return sentence(`${EVENTS.moved(first, position)}, and ${onward}`);
}

/** Tells each event once, with a block's run of steps on one line, up to the end of `lastTurn`. */
export function narrator(lastTurn = Infinity): Narrator<Position> {
  let steps: Move[] = [];
  /** An activation needs no line of its own if the block's move follows. */
  let activated: number | null = null;
  let held: string[] = [];
  let indent = '  ';
  let isOver = false;

  function flush(): string[] {
    const lines = held;
    [steps, activated, held] = [[], null, []];
    return lines;
  }

  function tellStep(position: Position, move: Move): string[] {
    const last = steps.at(-1);
    const joins = last ? continues(last, move) : activated === move.block;
    const before = joins ? [] : flush();
    steps.push(move);
    held = [indent + routeText(position, steps)];
    return before;
  }

  function tellEvent(position: Position, event: GameEvent): string[] {
    if (event.type === 'moved' && (event.how === 'step' || event.how === 'enter')) {
      return tellStep(position, event);
    }
    const before = flush();
    const text = fuldaWords('en').event(position, event);
    switch (event.type) {
      case 'turn-started':
        isOver = event.turn > lastTurn;
        return isOver ? before : [...before, '', text];
      case 'activated':
        [activated, held] = [event.block, [indent + text]];
        return before;
      case 'impulse-begun':
        indent = '    ';
        return [...before, `  ${text}`];
      case 'impulse-ended':
      case 'passed':
        indent = '  ';
        return [...before, indent + text];
      case 'game-ended':
        return before;
      default:
        return [...before, indent + text];
    }
  }

  return {
    tell: (position) =>
      position.events.flatMap((event) =>
        isOver || (position.viewer === null && isVeiledCopy(event))
          ? []
          : tellEvent(position, event),
      ),
    flush,
  };
}
