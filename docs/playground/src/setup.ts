import { bundledBattles, type Battle } from './battles.js';
import { button, byId, element } from './dom.js';
import type { Option } from './kit.js';
import { label } from './labels.js';
import type { Seat } from './match.js';
import { BOT_NAMES } from './remote-bot.js';

const battles = bundledBattles();
const ticked = new Set(battles.flatMap(({ kit }) => kit.tickedAtFirst));
/** By the side's place in its game's list. */
const seats: Seat[] = ['person', 'heuristic'];
let chosen = battles[0]!;

/** What the form holds. */
export function readSetup() {
  const { kit, scenario } = chosen;
  const ids = kit.options(scenario).boxes.map(({ id }) => id);
  return {
    ...chosen,
    options: kit.gameOptions(ids.filter((id) => ticked.has(id))),
    seats: Object.fromEntries(kit.game.sides.map((side, i) => [side, seats[i]!])),
  };
}

function choose(battle: Battle): void {
  chosen = battle;
  const { sides } = battle.kit.game;
  const { seats: saved, toAct } = battle;
  if (saved) {
    for (const [index, side] of sides.entries()) seats[index] = saved[side]!;
    return;
  }
  // A guess: most games are saved while they wait for a person.
  const waiting = sides.indexOf(toAct ?? '');
  if (waiting !== -1 && seats[waiting] !== 'person') seats.reverse();
}

/** Adds a file's battle to the list, and chooses it. */
export function addBattle(battle: Battle): void {
  battles.push(battle);
  choose(battle);
}

function showScenarios(): void {
  const select = byId<HTMLSelectElement>('scenario');
  select.replaceChildren(
    ...battles.map((battle) => {
      const { kit, scenario, record } = battle;
      const text = `${kit.title} · ${kit.describe(scenario).name}${record ? ` (${label('savedGame')})` : ''}`;
      return element('option', { selected: battle === chosen }, text);
    }),
  );
  select.onchange = () => {
    choose(battles[select.selectedIndex]!);
    showSetup();
  };
}

function seatField(side: string, index: number): HTMLElement {
  const options = (['person', ...BOT_NAMES] as const).map((value) =>
    element('option', { value, selected: value === seats[index] }, label(value)),
  );
  const select = element('select', { name: side }, ...options);
  select.onchange = () => (seats[index] = select.value as Seat);
  return element('label', {}, chosen.kit.words().side(side), ' ', select);
}

function tick(id: string, on: boolean): void {
  if (on) ticked.add(id);
  else ticked.delete(id);
}

function tickBox({ id, text, hint = '', isIdle, isApart }: Option): HTMLElement {
  const box = element('input', { type: 'checkbox', name: id, checked: ticked.has(id) });
  box.onchange = () => tick(id, box.checked);
  return element(
    'label',
    { title: hint, className: isIdle ? 'idle' : isApart ? 'apart' : '' },
    box,
    ' ',
    text,
  );
}

function showOptions(): void {
  const { legend, boxes } = chosen.kit.options(chosen.scenario);
  const tickAll = (on: boolean) => (): void => {
    for (const { id, isApart } of boxes) if (!isApart) tick(id, on);
    showOptions();
  };
  const buttons = [button(label('all'), tickAll(true)), ' ', button(label('none'), tickAll(false))];
  // A saved game keeps the rules that it was played with.
  byId('options').hidden = chosen.record !== undefined;
  byId('options').replaceChildren(
    element('legend', {}, legend),
    ...(boxes.length > 1 ? buttons : []),
    element('div', { className: 'list' }, ...boxes.map(tickBox)),
  );
}

export function showSetup(): void {
  const { kit, scenario, warnings = [], record } = chosen;
  showScenarios();
  byId('briefing').textContent = kit.describe(scenario).briefing;
  const notes = record && !chosen.seats ? [label('unknownSeats')] : warnings;
  byId('warnings').replaceChildren(...notes.map((text) => element('li', {}, text)));
  byId('seats').replaceChildren(...kit.game.sides.map(seatField));
  showOptions();
  byId('start').textContent = label(record ? 'resume' : 'start');
}
