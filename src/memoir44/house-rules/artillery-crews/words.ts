import { PROFILES } from '../../unit-types.js';
import { facesListed } from '../../../render/memoir44/describe/lines.js';
import * as en from '../../../render/memoir44/en/grammar.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { artilleryCrews } from './rule.js';

export const words: HouseRuleWords<typeof artilleryCrews> = {
  en: {
    actions: {
      'lose-gun': ({ unit }, { who }) => `lose a gun of ${who(unit)}`,
      'lose-crew': ({ unit }, { who }) => `lose a crew figure of ${who(unit)}`,
    },
    prompts: {
      'gun-losses': 'Choose between a gun and its crew',
    },
    effects: {
      'crew-gained': ({ placed, count }) =>
        `${en.does(placed, 'gain')} ${en.counted(count, 'crew figure')}`,
      'crew-lost': ({ placed, count }) =>
        `${en.does(placed, 'lose')} ${en.counted(count, 'crew figure')}`,
      'longer-move': ({ who, on }) => `${en.does(who, 'move')} further than usual, arriving ${on}`,
    },
    notes: {
      crew: (count, { book }) => `crew: ${book.counted(count, 'figure')}, besides the guns`,
      'hit-up-close': ({ adjacent, aircraft }, lexicon) =>
        `hit from an adjacent hex by: ${facesListed(adjacent, lexicon)}; from the air by: ${facesListed(aircraft, lexicon)}`,
    },
  },
  fr: {
    title: 'Artillerie',
    summary: ({ crewPerGun, fieldArtilleryMove }) =>
      `L’artillerie compte deux pièces et ${fr.spelled(PROFILES.artillery.figures * crewPerGun, 'fantassin')}, touchés séparément, et l’artillerie de campagne avance de ${fr.counted(fieldArtilleryMove, 'hexagone')}.`,
    actions: {
      'lose-gun': ({ unit }, { who }) => `retirer une pièce ${fr.to(who(unit))}`,
      'lose-crew': ({ unit }, { who }) => `retirer un fantassin ${fr.to(who(unit))}`,
    },
    prompts: {
      'gun-losses': 'Choisissez entre une pièce et un fantassin',
    },
    effects: {
      'crew-gained': ({ placed, count }) =>
        `${fr.does(placed, 'gagne')} ${fr.counted(count, 'fantassin')}`,
      'crew-lost': ({ placed, count }) => `${fr.loses(placed)} ${fr.counted(count, 'fantassin')}`,
      'longer-move': ({ who, on }) =>
        `${fr.does(who, 'prolonge')} ${fr.its(who, 'son')} déplacement ${on}`,
    },
    notes: {
      crew: (count, { book }) =>
        `servants : ${book.counted(count, 'figurine')}, en plus des canons`,
      'hit-up-close': ({ adjacent, aircraft }, lexicon) =>
        `touchée depuis un hexagone adjacent par : ${facesListed(adjacent, lexicon)} ; depuis un avion par : ${facesListed(aircraft, lexicon)}`,
    },
  },
};
