import { byId, element, textBlock } from './dom.js';
import type { Goals } from './guide.js';
import { showGoalPlaces } from './overlay.js';

const panel = byId<HTMLDetailsElement>('goals');
let places: readonly number[] = [];

/** The places concerned are marked while the goals are being read. */
export const markGoals = (): void => showGoalPlaces(panel.open ? places : []);

panel.ontoggle = markGoals;

/** Longer tracks than this are given in figures alone. */
const MOST_STARS = 15;

function track({ side, won, of }: Goals['tracks'][number]): HTMLElement {
  const stars = of > MOST_STARS ? '' : '★'.repeat(Math.min(won, of)).padEnd(of, '☆');
  const medals = element('span', { className: 'medals', ariaHidden: 'true' }, stars);
  return element('p', {}, `${side} ${won}/${of} `, medals);
}

export function showGoals(goals: Goals | null): void {
  places = goals?.places ?? [];
  panel.hidden = !goals;
  panel.lastElementChild!.replaceChildren(...(goals ? [textBlock(goals.lines)] : []));
  byId('standing').replaceChildren(
    ...(goals?.tracks ?? []).map(track),
    ...(goals?.standing ? [element('p', {}, goals.standing)] : []),
  );
}
