import { button, byId, element } from './dom.js';
import { clearHistory, showHistory } from './history.js';
import { label, labelled } from './labels.js';
import type { Match } from './match.js';
import { offerChoices, withdrawChoices } from './offer.js';

function showCurtain(match: Match): void {
  const side = match.awaited ?? match.viewer;
  for (const id of ['status', 'prompt']) byId(id).replaceChildren();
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
  const { kit, name } = match.setting;
  byId('title').textContent = `${kit.title} · ${name}`;
  byId<HTMLButtonElement>('undo').disabled = !match.canUndo;
  byId<HTMLButtonElement>('redo').disabled = !match.canRedo;
  byId<HTMLButtonElement>('save').disabled = false;
  byId('orders').lastElementChild!.textContent = kit.describe(match.view().scenario).briefing;
  if (match.isCovered) return showCurtain(match);

  const outcome = kit.game.outcome(match.view());
  const lines = [...kit.status(match.view()), ...(outcome ? kit.verdict(outcome) : [])];
  byId('status').replaceChildren(...lines.map((line) => element('p', {}, line)));
  byId('prompt').textContent = promptOf(match);
  byId('prompt').classList.toggle('over', match.toAct === null);
  offerChoices(match);
  showHistory(match);
}
