import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { blowingBridges } from './rule.js';

export const words: AddOnWords<typeof blowingBridges> = {
  en: {
    title: 'Blowing bridges',
    summary:
      'A side that may blow bridges spends a section card on one in that section: by the scenario, it falls to a star on 2 dice, or at once if the card is never replaced.',
    actions: {
      'blow-bridge': ({ hex }, { on }) => `blow up the bridge ${on(hex)}`,
    },
    effects: {
      'bridge-blown': ({ who, on }) => `${en.does(who, 'blow')} up the bridge ${on}`,
    },
    purposes: {
      demolition: 'to blow up a bridge',
    },
    causes: {
      demolition: 'with the bridge',
    },
    notes: {
      'blows-bridge': 'it may be spent on blowing a bridge in its section instead',
      'bridge-medals': ({ hex, medals }, { book }) =>
        `blow the bridge on ${hex}: ${book.counted(medals, 'medal')}`,
    },
  },
  fr: {
    title: 'Destruction de ponts',
    summary:
      'Un camp autorisé à détruire les ponts dépense une carte de section sur un pont de cette section : selon le scénario, il saute sur une étoile avec 2 dés, ou d’office sans que la carte soit remplacée.',
    actions: {
      'blow-bridge': ({ hex }, { on }) => `faire sauter le pont ${on(hex)}`,
    },
    effects: {
      'bridge-blown': ({ who, on }) => `${fr.does(who, 'fait', 'font')} sauter le pont ${on}`,
    },
    purposes: {
      demolition: 'pour faire sauter un pont',
    },
    causes: {
      demolition: 'dans l’explosion du pont',
    },
    refusals: {
      'card-not-spare': 'Il faut pour cela une carte de section qui n’a activé aucune unité',
      'last-card': 'Un camp ne peut pas se séparer de sa dernière carte',
      'no-bridge': 'Il n’y a là aucun pont que ce camp puisse faire sauter',
      'no-neighbour': 'Une unité du camp doit se trouver sur le pont ou à côté',
    },
    notes: {
      'blows-bridge':
        'elle peut aussi servir à faire sauter un pont de sa section, sans activer d’unité',
      'bridge-medals': ({ hex, medals }, { book }) =>
        `faire sauter le pont en ${hex} : ${book.counted(medals, 'médaille')}`,
    },
  },
};
