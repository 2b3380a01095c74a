import type { Highlight } from 'hexfront/render';
import {
  choicesIn,
  completed,
  firstClicks,
  following,
  highlightsOf,
  isPlain,
  withClick,
  type Choice,
} from './choices.js';
import { button, byId, element } from './dom.js';
import { showHistory } from './history.js';
import { dataNumber } from './kit.js';
import { label, labelled } from './labels.js';
import type { Match } from './match.js';
import { oddsPanel } from './odds-panel.js';

const board = byId('board');
const everyAction = byId<HTMLDetailsElement>('every-action');

function showCurtain(match: Match): void {
  const side = match.awaited ?? match.viewer;
  for (const id of ['status', 'prompt', 'choices', 'odds', 'dice', 'log'])
    byId(id).replaceChildren();
  everyAction.hidden = true;
  everyAction.ontoggle = null;
  everyAction.lastElementChild!.replaceChildren();
  board.onclick = board.onmouseover = board.onmouseleave = null;
  board.title = '';
  const show = button(match.setting.kit.words().side(side), () => match.handOver(), 'primary');
  board.replaceChildren(element('p', { id: 'curtain' }, label('handOver'), ' ', show));
}

function promptOf(match: Match): string {
  const { kit } = match.setting;
  const outcome = kit.game.outcome(match.view());
  if (outcome) return kit.words().outcome(outcome);
  if (match.awaited) return labelled('toDecide', kit.words().side(match.awaited));
  if (!match.isPerson(match.toAct)) return label('thinking');
  return `${kit.words().side(match.viewer)} · ${kit.words().prompt(match.view())}`;
}

/** The person who has just played sees what came of it before the screen is covered. */
function coverButtons(match: Match): HTMLElement[] {
  return match.awaited ? [button(label('cover'), () => match.cover(), 'primary')] : [];
}

/** Draws the board and the buttons, and turns clicks into actions. */
function offerChoices(match: Match, choices: readonly Choice[]): void {
  const { kit } = match.setting;
  const view = match.view();
  const nameOf = ({ action }: Choice): string => kit.words().action(view, action);
  const recent = view.events
    .flatMap((event) => kit.scene(event))
    .flatMap((at): Highlight[] => (at < 0 ? [] : [{ at, kind: 'recent' }]));
  let clicked = firstClicks(choices);

  function showOdds(among: readonly Choice[]): void {
    const attacks = among.filter(({ odds }) => odds.length > 0);
    byId('odds').replaceChildren(...attacks.flatMap((one) => oddsPanel(nameOf(one), one.odds)));
  }

  const buttonFor = (choice: Choice): HTMLElement =>
    button(
      nameOf(choice),
      () => match.play(choice.action),
      choice.odds.length > 0 ? 'primary' : '',
    );

  const onOffer = (clicks: readonly number[]): Choice[] => [
    ...(clicks.length > 0 ? completed(choices, clicks) : []),
    ...completed(choices, []),
  ];

  function draw(): void {
    const highlights = [...recent, ...highlightsOf(choices, clicked)];
    // The library escapes all text in the picture.
    board.innerHTML = kit.draw(view, {
      highlights,
      names: byId<HTMLInputElement>('names').checked,
    });
    byId('choices').replaceChildren(...onOffer(clicked).map(buttonFor), ...coverButtons(match));
    showOdds(onOffer(clicked));
  }

  function clicksAt({ target }: MouseEvent): number[] {
    const place = kit.placeAt(target as Element);
    return place === null ? firstClicks(choices) : withClick(choices, clicked, place);
  }

  board.onmouseover = (event) => {
    const clicks = clicksAt(event);
    const pointed = onOffer(clicks);
    board.title = clicks.length > 0 ? completed(choices, clicks).map(nameOf).join('\n') : '';
    showOdds(pointed.some(({ odds }) => odds.length > 0) ? pointed : onOffer(clicked));
  };
  board.onmouseleave = () => showOdds(onOffer(clicked));

  board.onclick = (event) => {
    // A 3D action aims at one cell of a place.
    const cell = dataNumber(event.target as Element, 'data-cell');
    const aimed = choices.find(({ action }) => 'cell' in action && action.cell === cell);
    if (aimed) return match.play(aimed.action);

    const clicks = clicksAt(event);
    const [only, another] = following(choices, clicks);
    const isSettled = clicks.length > 0 && !another && only?.places.length === clicks.length;
    // The rest wait for a second click, so that their name and odds are seen first.
    if (isSettled && (isPlain(only) || String(clicks) === String(clicked))) {
      return match.play(only.action);
    }
    clicked = clicks;
    draw();
  };

  // The same actions, for a keyboard. There may be hundreds, so they are named only on demand.
  everyAction.hidden = choices.length === 0;
  const listAll = (): void =>
    everyAction.lastElementChild!.replaceChildren(
      ...(everyAction.open ? choices.map(buttonFor) : []),
    );
  everyAction.ontoggle = listAll;
  listAll();
  draw();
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
  offerChoices(match, match.isPerson(match.toAct) ? choicesIn(kit, match.view()) : []);
  showHistory(match);
}
