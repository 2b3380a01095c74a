import type { GameTypes } from 'hexfront';
import { byId, element } from './dom.js';
import type { EventOf } from './kit.js';
import type { Match } from './match.js';

/** The log shows the events of so many actions. A saved game has them all. */
const ACTIONS_SHOWN = 100;

function scrollToLatest(): void {
  byId('log').scrollTop = byId('log').scrollHeight;
}

// The log shrinks when the odds appear above it.
new ResizeObserver(scrollToLatest).observe(byId('log'));

/** Shows the log and the last dice, as the viewer saw them. */
export function showHistory(match: Match): void {
  const { kit, recorder } = match.setting;
  const words = kit.words();
  const views = recorder.states.slice(-ACTIONS_SHOWN).map((state) => match.view(state));
  const className = (event: EventOf<GameTypes>) => (event.type === 'turn-started' ? 'turn' : '');

  byId('log').replaceChildren(
    ...views.flatMap((view) =>
      view.events.map((event) =>
        element('li', { className: className(event) }, words.event(view, event)),
      ),
    ),
  );

  const rolls = views.flatMap(({ events }) => events.map((event) => kit.dice(event)));
  const dice = rolls.findLast(({ length }) => length > 0) ?? [];
  byId('dice').replaceChildren(
    ...dice.map(({ face, hit }) => element('span', { className: hit ? 'die hit' : 'die' }, face)),
  );
  scrollToLatest();
}
