import type { BaseTerms } from '../../../memoir44/vocabulary.js';
import type { Table } from '../phrasebook.js';

export const prompts: Table<BaseTerms['decision']> = {
  ambush: 'Play an Ambush, or decline',
  battles: 'Battle',
  bombard: 'Choose the next target to strike',
  'choose-card': 'Play a card',
  'keep-one': 'Discard one of the two cards drawn',
  moves: 'Move units',
  orders: 'Order units',
  overrun: 'Make an overrun attack, or decline',
  retreat: 'Retreat',
  'take-ground': 'Take ground, or decline',
  targets: 'Name the targets',
};
