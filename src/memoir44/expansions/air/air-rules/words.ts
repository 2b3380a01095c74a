import air from '../../../../../data/memoir44/expansions/air-rules.json';
import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { airRules } from './rule.js';

export const words: AddOnWords<typeof airRules> = {
  en: {
    title: 'Air rules',
    summary:
      'An aircraft flies up to 4 hexes over any terrain; once in the air it leaves unless it is ordered every turn, and each order brings an air check, in which a grenade destroys it.',
    actions: {
      'start-flight': ({ unit }, { who }) => `start the flight of ${who(unit)}`,
      fly: ({ to }, { at }) => `fly to ${at(to)}`,
      'end-flight': () => 'end the flight',
      land: () => 'land',
    },
    prompts: {
      flight: 'Fly the aircraft',
    },
    effects: {
      lands: ({ who, on }) => `${en.does(who, 'land')} ${on}`,
      'takes-off': ({ placed }) => `${en.does(placed, 'take')} off`,
    },
    purposes: {
      'air-check': 'for an air check',
      'confirm-kill': 'to confirm the kill',
    },
    causes: {
      'air-check': 'in an air check',
    },
    notes: {
      'flight-hexes': (count) =>
        `flies up to ${en.counted(count, 'hex', 'hexes')}, over any terrain or unit`,
    },
  },
  fr: {
    title: 'Règles aériennes',
    summary:
      'Un avion survole jusqu’à 4 hexagones, quel que soit le terrain ; en vol, il s’en va s’il n’est pas activé à chaque tour, et chaque ordre impose un test aérien, où une grenade le détruit.',
    actions: {
      'start-flight': ({ unit }, { who }) => `commencer le vol ${fr.of(who(unit))}`,
      fly: ({ to }, { towards }) => `voler ${towards(to)}`,
      'end-flight': () => 'terminer le vol',
      land: () => 'atterrir',
    },
    prompts: {
      flight: 'Pilotez l’avion',
    },
    effects: {
      lands: ({ who, on }) => `${fr.does(who, 'se pose')} ${on}`,
      'takes-off': ({ placed }) => fr.does(placed, 'décolle'),
    },
    purposes: {
      'air-check': 'pour un test aérien',
      'confirm-kill': 'pour homologuer la victoire aérienne',
    },
    causes: {
      'air-check': 'lors d’un test aérien',
    },
    notes: {
      'flight-hexes': (count) =>
        `survole jusqu’à ${fr.counted(count, 'hexagone')}, quels que soient le terrain et les unités`,
    },
    refusals: {
      'cannot-end-flight': 'Un vol se termine sur un hexagone libre, autre que celui du départ',
      'cannot-fly-there': `Un vol se fait d’hexagone en hexagone, ${air.flightHexes} au plus, sans repasser par le même`,
      'cannot-land': 'Un avion n’atterrit que sur un aérodrome libre',
      'flies-instead':
        'Un avion ne fait pas de déplacement ordinaire : il commence un vol, puis vole d’hexagone en hexagone',
      'flight-cannot-end': 'De là, le vol ne pourrait pas se terminer sur un hexagone libre',
      'not-an-aircraft': 'Cette unité ne peut pas voler',
      'one-aircraft': 'Un camp n’a qu’un seul avion en vol',
      'too-dark': 'Il fait trop sombre pour cela',
    },
  },
};
