import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { bridgeDemolition } from './rule.js';

export const words: HouseRuleWords<typeof bridgeDemolition> = {
  en: {
    actions: {
      'leave-bridge': ({ to }, { at }) => `leave the bridge for ${at(to)}`,
    },
    prompts: {
      'leave-bridge': 'Step off the bridge before it blows',
    },
  },
  fr: {
    title: 'Faire sauter un pont',
    summary: ({ stars }) =>
      `Un pont saute par sabotage, sur ${stars === 1 ? 'une seule étoile' : fr.spelled(stars, 'étoile')} ; l’unité qui s’y tient le quitte.`,
    actions: {
      'leave-bridge': ({ to }, { towards }) => `quitter le pont ${towards(to)}`,
    },
    prompts: {
      'leave-bridge': 'Quittez le pont avant qu’il ne saute',
    },
    refusals: {
      'no-way-off': 'Le saboteur ne pourrait pas quitter le pont',
      'sabotage-only': 'Un pont saute par sabotage, et non avec une carte',
      'step-barred': 'Il faut au saboteur un hexagone libre où il puisse entrer',
    },
  },
};
