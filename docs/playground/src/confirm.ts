import { button, byId, element } from './dom.js';
import { label, type Label } from './labels.js';

/** Puts a question in the place of the buttons. Whatever draws them next takes it away. */
export function askFirst(warning: Label, deed: string, goOn: () => void, goBack: () => void): void {
  const back = button(label('goBack'), goBack, 'primary');
  const question = element('p', {}, label(warning), ' ', label('goOnAnyway'));
  byId('choices').replaceChildren(
    element('div', { id: 'confirm', role: 'alert' }, question, back, ' ', button(deed, goOn)),
  );
  back.focus();
}

export const isAsking = (): boolean => document.getElementById('confirm') !== null;
