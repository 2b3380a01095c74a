import type { BaseTerms } from '../../../memoir44/vocabulary.js';
import type { Table } from '../phrasebook.js';
import type { Report } from '../report.js';
import { agreeing, does, of } from './grammar.js';
import { CARDS } from './names.js';

export const effects: Table<BaseTerms['effect'], (report: Report) => string> = {
  'battle-forfeited': ({ placed }) =>
    `${does(placed, 's’est', 'se sont')} trop ${agreeing(placed, 'déplacé')} pour combattre`,
  'fired-after-moving': ({ placed }) => `${does(placed, 'tire')} après un déplacement`,
  'move-shortened': ({ placed }) => `le déplacement ${of(placed.text)} est écourté`,
  'target-out-of-range': ({ who, on }) => `l’ennemi ${on} est hors de portée ${of(who.text)}`,
};

export const purposes: Table<BaseTerms['purpose']> = {
  'confirm-hits': 'pour confirmer les touches',
  'medics-and-mechanics': `pour ${CARDS['medics-and-mechanics']}`,
  'their-finest-hour': `pour ${CARDS['their-finest-hour']}`,
};

export const causes: Table<BaseTerms['cause']> = {
  hit: '',
  retreat: 'faute de pouvoir retraiter',
};
