import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { airDrops } from './rule.js';

export const words: AddOnWords<typeof airDrops> = {
  en: {
    title: 'Air drops',
    summary:
      'Some units arrive by parachute and scatter: one that lands off the board, on a unit or on ground that it cannot enter is lost, for no medal.',
    actions: {
      drop: ({ hex }, { on }) => `drop ${on(hex)}`,
    },
    prompts: {
      'air-drop': 'Choose where to drop the paratroops',
    },
    effects: {
      'paratroops-lost': ({ who, on }) => `${en.does(who, 'lose')} a unit of paratroops ${on}`,
    },
    notes: {
      regrouping: 'regrouping after its drop: it takes no order yet',
    },
  },
  fr: {
    title: 'Parachutages',
    summary:
      'Des unités sont parachutées et se dispersent : celle qui tombe hors du plateau, sur une unité ou sur un terrain interdit est perdue, sans donner de médaille.',
    actions: {
      drop: ({ hex }, { on }) => `larguer les parachutistes ${on(hex)}`,
    },
    prompts: {
      'air-drop': 'Choisissez où larguer les parachutistes',
    },
    effects: {
      'paratroops-lost': ({ who, on }) => `${fr.loses(who)} une unité de parachutistes ${on}`,
    },
    refusals: {
      regrouping: 'Cette unité vient tout juste d’atterrir',
    },
    notes: {
      regrouping: 'se regroupe après son parachutage : elle ne peut pas encore être activée',
    },
  },
};
