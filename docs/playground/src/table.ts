import { button, byId, element, paragraphs, textBlock } from './dom.js';
import { showGoals } from './goals.js';
import { clearHistory, showHistory } from './history.js';
import { label, labelled } from './labels.js';
import { showLegend } from './legend.js';
import type { Match } from './match.js';
import { offerChoices, withdrawChoices } from './offer.js';

function showCurtain(match: Match): void {
  const side = match.awaited ?? match.viewer;
  for (const id of ['status', 'prompt', 'decision', 'report']) byId(id).replaceChildren();
  showGoals(null);
  showLegend(null);
  withdrawChoices();
  clearHistory();
  const show = button(match.setting.kit.words().side(side), () => match.handOver(), 'primary');
  byId('board').replaceChildren(element('p', { id: 'curtain' }, label('handOver'), ' ', show));
}

function promptOf(match: Match): string {
  const { kit } = match.setting;
  const outcome = kit.game.outcome(match.view());
  if (outcome) return kit.words().outcome(outcome);
  if (match.awaited) return labelled('toDecide', kit.words().side(match.awaited));
  if (!match.isPerson(match.toAct)) return label('thinking');
  return `${kit.words().side(match.viewer)} · ${kit.words().prompt(match.view())}`;
}

/** Shows a match as it stands. */
export function showTable(match: Match): void {
  const { kit } = match.setting;
  const view = match.view();
  byId('title').textContent = `${kit.title} · ${match.name}`;
  byId<HTMLButtonElement>('undo').disabled = !match.canUndo;
  byId<HTMLButtonElement>('redo').disabled = !match.canRedo;
  byId<HTMLButtonElement>('save').disabled = false;
  byId('orders').lastElementChild!.textContent = kit.briefing(view);
  byId('orders').hidden = kit.briefing(view) === '';
  if (match.isCovered) return showCurtain(match);

  const decides = match.toAct === match.viewer && match.isPerson(match.viewer);
  byId('status').replaceChildren(...paragraphs(kit.status(view)));
  byId('decision').replaceChildren(...paragraphs(decides ? kit.guide.decision(view) : []));
  byId('report').replaceChildren(...kit.report(view).map(textBlock));
  showGoals(kit.guide.goals(view));
  byId('prompt').textContent = promptOf(match);
  byId('prompt').classList.toggle('over', match.toAct === null);
  offerChoices(match);
  showLegend(() => ({ entries: kit.guide.legend(view), svg: kit.draw(view, {}, null) }));
  showHistory(match);
}
