import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { Report } from '../../../../render/memoir44/report.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { supplyVehicles } from './rule.js';
import { figuresPerMedal } from './tally.js';

const inEnglish =
  (kind: string) =>
  ({ who, count }: Report): string =>
    `${en.does(who, 'bring')} the tally of ${kind} lost to ${count}, with a medal for every ${figuresPerMedal}`;

const inFrench =
  (kind: string) =>
  ({ who, count }: Report): string =>
    `${fr.does(who, 'porte', 'portent')} à ${count} le compte des ${kind} perdus, à raison d’une médaille pour ${figuresPerMedal}`;

export const words: AddOnWords<typeof supplyVehicles> = {
  en: {
    title: 'Trucks and half-tracks',
    effects: { 'truck-tally': inEnglish('trucks'), 'half-track-tally': inEnglish('half-tracks') },
    notes: {
      'scored-by-figure': (count) =>
        `the enemy scores a medal for every ${count} figures of this type destroyed`,
      'trucks-destroyed': ({ figures, needed }) =>
        `a medal for every ${needed} enemy trucks destroyed: ${figures} so far`,
      'half-tracks-destroyed': ({ figures, needed }) =>
        `a medal for every ${needed} enemy half-tracks destroyed: ${figures} so far`,
    },
  },
  fr: {
    title: 'Camions et semi-chenillés',
    effects: { 'truck-tally': inFrench('camions'), 'half-track-tally': inFrench('semi-chenillés') },
    refusals: { unarmed: 'Un camion de ravitaillement ne combat pas' },
    notes: {
      'scored-by-figure': (count) =>
        `l’adversaire gagne une médaille toutes les ${count} figurines de ce type détruites`,
      'trucks-destroyed': ({ figures, needed }) =>
        `une médaille tous les ${needed} camions ennemis détruits : ${figures} pour l’instant`,
      'half-tracks-destroyed': ({ figures, needed }) =>
        `une médaille tous les ${needed} semi-chenillés ennemis détruits : ${figures} pour l’instant`,
    },
  },
};
