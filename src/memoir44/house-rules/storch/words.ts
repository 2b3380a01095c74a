import * as en from '../../../render/memoir44/en/grammar.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { storch } from './rule.js';

export const words: HouseRuleWords<typeof storch> = {
  en: {
    actions: {
      rise: ({ to }, { at }) => `rise to ${at(to)}`,
      spot: ({ target }, { who }) => `spot ${who(target)}`,
      'pick-up': () => 'pick up a passenger',
      'set-down': ({ to }, { on }) => `set the passenger down ${on(to)}`,
    },
    prompts: {
      rise: 'Choose where the aircraft rises to',
      'set-down': 'Choose where to set the passenger down',
      spot: 'Choose an enemy to spot',
    },
    effects: {
      boarding: ({ placed }) => `${en.does(placed, 'start')} to board the aircraft`,
    },
    notes: {
      carries: ({ type }, { unitType }) => `aboard: ${unitType(type).text}`,
      'aboard-storch': 'aboard a Storch',
    },
  },
  fr: {
    title: 'Le Storch',
    summary:
      'Le Storch se pose en terrain dégagé, transporte une unité d’infanterie et repère des cibles pour l’artillerie.',
    actions: {
      rise: ({ to }, { towards }) => `redécoller ${towards(to)}`,
      spot: ({ target }, { who }) => `repérer ${who(target)}`,
      'pick-up': () => 'embarquer une unité',
      'set-down': ({ to }, { on }) => `déposer l’unité transportée ${on(to)}`,
    },
    prompts: {
      rise: 'Choisissez vers où l’avion redécolle',
      'set-down': 'Choisissez où déposer l’unité transportée',
      spot: 'Choisissez un ennemi à repérer',
    },
    effects: {
      boarding: ({ placed }) => `${fr.does(placed, 'commence')} à embarquer dans l’avion`,
    },
    refusals: {
      'cannot-pick-up':
        'Un Storch vide n’embarque que de l’infanterie en terrain dégagé, ni engagée ni adjacente à l’ennemi',
      'cannot-rise': 'L’avion redécolle vers un hexagone adjacent et libre',
      'cannot-set-down': 'Il faut à l’unité un hexagone adjacent et libre où elle puisse entrer',
      'not-observed': 'Seul un ennemi adjacent et non camouflé peut être repéré',
      'target-boarding':
        'Attaquez l’infanterie qui embarque, car ces dés comptent aussi contre l’avion',
    },
    notes: {
      carries: ({ type }, { unitType }) => `à bord : ${unitType(type).text}`,
      'aboard-storch': 'à bord d’un Storch',
    },
  },
};
