import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { russianSeasons } from './rule.js';

export const words: HouseRuleWords<typeof russianSeasons> = {
  en: {
    actions: {
      freeze: ({ unit }, { who }) => `let the frost take a figure of ${who(unit)}`,
    },
    prompts: {
      frost: 'Choose a unit to lose a figure to the frost',
    },
    effects: {
      'ground-forfeited': ({ placed }) => `${placed.text} cannot take ground again in the mud`,
    },
    purposes: {
      frost: 'for the frost',
    },
    causes: {
      frost: 'to the frost',
    },
  },
  fr: {
    title: 'Saisons sur le front russe',
    summary:
      'À l’Est, le bourbier ralentit véhicules et canons, et le froid tue les troupes qui n’y sont pas habituées.',
    actions: {
      freeze: ({ unit }, { who }) => `laisser le froid prendre une figurine ${fr.to(who(unit))}`,
    },
    prompts: {
      frost: 'Choisissez l’unité à qui le froid prend une figurine',
    },
    effects: {
      'ground-forfeited': ({ placed }) =>
        `${fr.cannot(placed)} refaire une prise de terrain dans le bourbier`,
    },
    purposes: {
      frost: 'pour le froid',
    },
    causes: {
      frost: 'à cause du froid',
    },
    refusals: {
      'no-infantry-figure': 'Le froid ne frappe que les fantassins, y compris ceux de l’artillerie',
      'used-to-frost': 'Les troupes de cette nation sont habituées au froid',
    },
  },
};
