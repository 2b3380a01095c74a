import type { Battle } from './battles.js';
import { button, byId, element } from './dom.js';
import type { Option, Settings, Ticked } from './kit.js';
import { label } from './labels.js';
import { settingsForm } from './settings-form.js';

/** By an option's id. They outlast a change of scenario. */
const ticks = new Map<string, boolean>();
const changedSettings = new Map<string, Settings>();

const isTicked = ({ kit }: Battle, id: string): boolean =>
  ticks.get(id) ?? kit.tickedAtFirst.includes(id);

const tickedOptions = (battle: Battle): Option[] =>
  battle.kit.options(battle.scenario).boxes.filter(({ id }) => isTicked(battle, id));

export const readOptions = (battle: Battle): Ticked[] =>
  tickedOptions(battle).map(({ id }) => ({ id, settings: changedSettings.get(id) ?? {} }));

function showSettings(battle: Battle): void {
  const forms = tickedOptions(battle)
    .filter(({ settings = {} }) => Object.keys(settings).length > 0)
    .map((option) =>
      settingsForm(option, changedSettings.get(option.id) ?? {}, (settings) =>
        changedSettings.set(option.id, settings),
      ),
    );
  byId('settings').hidden = battle.saved !== undefined || forms.length === 0;
  byId('settings').replaceChildren(element('legend', {}, label('settings')), ...forms);
}

function tickBox(battle: Battle, { id, text, summary, isIdle, isApart }: Option): HTMLElement {
  const box = element('input', { type: 'checkbox', name: id, checked: isTicked(battle, id) });
  box.onchange = () => {
    ticks.set(id, box.checked);
    showSettings(battle);
  };
  const className = isIdle ? 'idle' : isApart ? 'apart' : '';
  return element('label', { title: summary?.({}) ?? '', className }, box, ' ', text);
}

/** The tick boxes, and the settings of those that are ticked. */
export function showOptions(battle: Battle): void {
  const { legend, boxes } = battle.kit.options(battle.scenario);
  const tickAll = (on: boolean) => (): void => {
    for (const { id, isApart } of boxes) if (!isApart) ticks.set(id, on);
    showOptions(battle);
  };
  const buttons = [button(label('all'), tickAll(true)), ' ', button(label('none'), tickAll(false))];
  // A saved game keeps the rules that it was played with.
  byId('options').hidden = battle.saved !== undefined;
  byId('options').replaceChildren(
    element('legend', {}, legend),
    ...(boxes.length > 1 ? buttons : []),
    element('div', { className: 'list' }, ...boxes.map((box) => tickBox(battle, box))),
  );
  showSettings(battle);
}
