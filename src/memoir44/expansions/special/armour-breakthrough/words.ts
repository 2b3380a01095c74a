import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { armourBreakthrough } from './rule.js';

export const words: AddOnWords<typeof armourBreakthrough> = {
  en: {
    title: 'Armour breakthrough',
    summary:
      'Once in the game, a side may spend a card’s orders to bring new armour onto the enemy’s baseline.',
    actions: { 'break-through': ({ hex }, { on }) => `break through with armour ${on(hex)}` },
    effects: {
      'breakthrough-forfeited': ({ who, count }) =>
        `${en.does(who, 'forfeit')} ${en.counted(count, 'unit')} of the breakthrough`,
    },
  },
  fr: {
    title: 'Percée de blindés',
    summary:
      'Une fois dans la partie, un camp peut employer les ordres d’une carte à faire entrer des blindés sur la ligne de départ ennemie.',
    actions: { 'break-through': ({ hex }, { on }) => `percer avec des blindés ${on(hex)}` },
    effects: {
      'breakthrough-forfeited': ({ who, count }) =>
        `${fr.does(who, 'renonce', 'renoncent')} à ${fr.counted(count, 'unité')} de la percée`,
    },
    refusals: {
      'cannot-exit': 'Les blindés de la percée ne peuvent pas quitter le plateau',
      'no-breakthrough': 'Ce camp n’a pas de blindés en attente d’une percée',
      'no-order-for-armour':
        'La carte n’a aucun ordre qui puisse amener des blindés sur cet hexagone',
      'not-enemy-baseline': 'Les blindés percent sur la ligne de départ de l’ennemi',
    },
  },
};
