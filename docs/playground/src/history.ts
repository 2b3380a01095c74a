import type { GameTypes } from 'hexfront';
import { byId, element } from './dom.js';
import type { EventOf, Kit } from './kit.js';
import type { Match } from './match.js';

type View = GameTypes['view'];
type GameEvent = EventOf<GameTypes>;

/** A line of the log. It may stand for several events, such as the steps of a move. */
interface Line {
  readonly event: GameEvent;
  /** The view that holds the last of them. */
  readonly view: View;
}

const log = byId('log');
/** What the log holds. A game has thousands of lines, so only those that change are written. */
let shown: { lines: readonly Line[]; language?: string } = { lines: [] };

function linesOf(kit: Kit, views: readonly View[]): Line[] {
  const lines: Line[] = [];
  for (const view of views) {
    for (const event of view.events) {
      const last = lines.at(-1);
      const merged = last && kit.merge(last.event, event);
      if (merged) lines.pop();
      lines.push({ event: merged ?? event, view });
    }
  }
  return lines;
}

function showLog(kit: Kit, lines: readonly Line[]): void {
  const words = kit.words();
  const old = shown.language === words.language ? shown.lines : [];
  // A view stands for one side's whole game up to there, so the same view means the same line.
  let kept = 0;
  while (kept < lines.length && lines[kept]!.view === old[kept]?.view) kept++;
  for (let count = shown.lines.length; count > kept; count--) log.lastElementChild!.remove();
  for (const { view, event } of lines.slice(kept)) {
    const className = event.type === 'turn-started' ? 'turn' : '';
    log.append(element('li', { className }, words.event(view, event)));
  }
  shown = { lines, language: words.language };
}

function showDice(kit: Kit, lines: readonly Line[]): void {
  const roll = lines.findLast(({ view, event }) => kit.dice(view, event).length > 0);
  const dice = roll ? kit.dice(roll.view, roll.event) : [];
  byId('dice').replaceChildren(
    ...dice.map(({ face, hit }) => element('span', { className: hit ? 'die hit' : 'die' }, face)),
    ...dice.flatMap(({ note }) => (note ? element('p', { className: 'warning' }, note) : [])),
  );
}

/** Shows the whole log and the last dice, as the viewer saw them. */
export function showHistory(match: Match): void {
  const { kit, recording } = match.setting;
  const views = recording.recorder.states.map((state) => match.view(state));
  const lines = linesOf(kit, views);
  showLog(kit, lines);
  showDice(kit, lines);
}

export function clearHistory(): void {
  for (const id of ['log', 'dice']) byId(id).replaceChildren();
  shown = { lines: [] };
}
