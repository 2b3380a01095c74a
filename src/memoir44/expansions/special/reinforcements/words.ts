import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { Scene } from '../../../../render/memoir44/scene.js';
import { reservesOf } from './reserves.js';
import type { reinforcements } from './rule.js';

/** The kind of unit, in brackets. */
function kindOf({ position, lexicon }: Scene, reserve: number): string {
  const unit = reservesOf(position.scenario)[reserve]?.unit;
  return unit ? ` (${lexicon.unitKind(position, { type: unit.type, traits: unit }).text})` : '';
}

export const words: AddOnWords<typeof reinforcements> = {
  en: {
    title: 'Reinforcements',
    summary:
      'At a set turn or score, a side may order its waiting units and bring new ones onto the board.',
    actions: {
      'bring-in': ({ reserve, hex }, scene) =>
        `place reinforcement ${reserve + 1}${kindOf(scene, reserve)} ${scene.on(hex)}`,
      'hold-back': () => 'keep the other reinforcements for later',
    },
    prompts: { reinforcements: 'Place your reinforcements' },
    effects: {
      'reinforcements-called': ({ who }) => `${en.does(who, 'call')} in reinforcements`,
    },
    notes: {
      'in-reserve': 'in reserve: it takes no order until it is called',
    },
  },
  fr: {
    title: 'Renforts',
    summary:
      'À un tour ou à un score fixé, un camp peut activer ses unités en attente et en faire entrer de nouvelles.',
    actions: {
      'bring-in': ({ reserve, hex }, scene) =>
        `placer le renfort ${reserve + 1}${kindOf(scene, reserve)} ${scene.on(hex)}`,
      'hold-back': () => 'garder les autres renforts pour plus tard',
    },
    prompts: { reinforcements: 'Placez vos renforts' },
    effects: {
      'reinforcements-called': ({ who }) => `${fr.does(who, 'appelle')} des renforts`,
    },
    refusals: {
      'in-reserve': 'Cette unité ne reçoit aucun ordre avant l’appel des renforts',
      'no-such-reinforcement': 'Ce renfort n’est pas proposé',
      'no-way-in': 'Il faut au renfort un hexagone libre et accessible, là où son groupe arrive',
    },
    notes: {
      'in-reserve': 'en réserve : elle ne peut pas être activée avant d’être appelée',
    },
  },
};
