import { messageWords } from 'hexfront/render';
import { bundledBattles, type Battle } from './battles.js';
import { byId, element } from './dom.js';
import { label, language } from './labels.js';
import type { Seat, Seats } from './match.js';
import { readOptions, showOptions } from './options-form.js';
import { reporting } from './problem.js';
import { BOT_NAMES } from './remote-bot.js';

const USUAL_SEATS: readonly Seat[] = ['person', 'heuristic'];

const battles = bundledBattles();
let chosen = battles[0]!;
/** By the side's place in its game's list. The form cannot be sent while one is empty. */
let seats: (Seat | '')[] = [...USUAL_SEATS];

/** What the form holds. */
export function readSetup() {
  const { kit } = chosen;
  const people = kit.game.sides.filter((_, i) => seats[i] === 'person');
  return {
    ...chosen,
    options: kit.gameOptions(readOptions(chosen), people),
    answersAll: byId<HTMLInputElement>('answers-all').checked,
    seats: Object.fromEntries(kit.game.sides.map((side, i) => [side, seats[i]])) as Seats,
  };
}

function choose(battle: Battle): void {
  chosen = battle;
  const { kit, saved } = battle;
  // Unknown seats are asked for: a wrong guess would show a person the other side's secrets.
  if (saved) seats = kit.game.sides.map((side) => saved.seats?.[side] ?? '');
  else if (seats.includes('')) seats = [...USUAL_SEATS];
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
      const { kit, scenario, saved } = battle;
      const text = `${kit.title} · ${kit.describe(scenario).name}${saved ? ` (${label('savedGame')})` : ''}`;
      return element('option', { selected: battle === chosen }, text);
    }),
  );
  select.onchange = () => {
    choose(battles[select.selectedIndex]!);
    showSetup();
  };
}

/** Against a bot, forced decisions are always answered. Two people must agree to it. */
function showAnswersAll(): void {
  const isOffered = chosen.kit.forced && seats.every((seat) => seat === 'person');
  byId('answers-all').parentElement!.hidden = !isOffered;
}

function seatField(side: string, index: number): HTMLElement {
  const options = (['person', ...BOT_NAMES] as const).map((value) =>
    element('option', { value, selected: value === seats[index] }, label(value)),
  );
  if (seats[index] === '') options.unshift(element('option', { value: '' }, label('whoPlays')));
  const select = element('select', { name: side, required: true }, ...options);
  select.onchange = () => {
    seats[index] = select.value as Seat | '';
    showAnswersAll();
  };
  return element('label', {}, chosen.kit.words().side(side), ' ', select);
}

function showWarnings(): void {
  const { saved, warnings = [] } = chosen;
  const notes =
    saved && !saved.seats
      ? [label('unknownSeats')]
      : warnings.map((warning) => messageWords(language()).warning(warning));
  byId('warnings').replaceChildren(...notes.map((text) => element('li', {}, text)));
}

/** A tick box for each sentence of a file's prose that calls for a rule. */
function showSuggestions(): void {
  const { suggestions = [], accepted = [] } = chosen.prose ?? {};
  const boxes = suggestions.map(({ quote: value }) =>
    element('input', { type: 'checkbox', value, checked: accepted.includes(value) }),
  );
  const fieldset = byId('suggestions');
  fieldset.hidden = boxes.length === 0;
  fieldset.replaceChildren(
    element('legend', {}, label('suggestions')),
    ...boxes.map((box, i) => {
      const changes = messageWords(language()).suggestion(suggestions[i]!).join(' · ');
      const effect = element('span', { className: 'hint' }, changes);
      return element('label', {}, box, ' ', element('q', {}, box.value), ' ', effect);
    }),
  );
  fieldset.onchange = reporting(() => {
    const ticked = boxes.filter(({ checked }) => checked).map(({ value }) => value);
    const amended = chosen.prose!.accept(ticked);
    battles[battles.indexOf(chosen)] = amended;
    chosen = amended;
    showWarnings();
    showOptions(chosen);
  });
}

export function showSetup(): void {
  const { kit, scenario, saved } = chosen;
  showScenarios();
  byId('briefing').textContent = kit.describe(scenario).briefing;
  showSuggestions();
  showWarnings();
  byId('seats').replaceChildren(...kit.game.sides.map(seatField));
  showAnswersAll();
  showOptions(chosen);
  byId('start').textContent = label(saved ? 'resume' : 'start');
}
