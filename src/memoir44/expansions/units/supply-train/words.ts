import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { supplyTrain } from './rule.js';

export const words: AddOnWords<typeof supplyTrain> = {
  en: {
    title: 'Supply train',
    summary:
      'A train carries units, which may get off next to it once its locomotive is at a station.',
    actions: {
      detrain: ({ unit, to }, { who, at }) => `let a unit off ${who(unit)} onto ${at(to)}`,
    },
    effects: {
      'passengers-lost': ({ who, on, count }) =>
        `${en.does(who, 'lose')} ${en.counted(count, 'unit')} aboard the train ${on}`,
    },
    notes: {
      passenger: (type, { unitType }) => `aboard: ${unitType(type).text}`,
    },
  },
  fr: {
    title: 'Train de ravitaillement',
    summary:
      'Un train transporte des unités, qui peuvent descendre à côté de lui quand sa locomotive est en gare.',
    actions: {
      detrain: ({ unit, to }, { who, on, of }) =>
        `faire descendre ${on(to)} une unité ${of(who(unit))}`,
    },
    effects: {
      'passengers-lost': ({ who, on, count }) =>
        `${fr.loses(who)} ${fr.counted(count, 'unité')} à bord du train ${on}`,
    },
    refusals: {
      'nobody-aboard': 'Cette unité n’en transporte aucune autre',
      'not-at-station': 'On ne descend du train que si la locomotive est en gare',
    },
    notes: {
      passenger: (type, { unitType }) => `à bord : ${unitType(type).text}`,
    },
  },
};
