import { mapValues } from '../facts.js';
import type { Phrasebook } from '../phrasebook.js';
import { actions } from './actions.js';
import { modifier } from './attack.js';
import { descriptions } from './descriptions.js';
import { causes, effects, purposes } from './effects.js';
import { events } from './events.js';
import { counted, masculine, of, the, to, typeset } from './grammar.js';
import { army, CARDS, FACES, ofClass, ownedBy, SECTIONS, SIDES, UNITS } from './names.js';
import { outcome } from './outcome.js';
import { prompts } from './prompts.js';
import { refusals } from './refusals.js';
import { SCENARIOS } from './scenarios.js';
import { TERRAIN } from './terrain.js';

export const FRENCH: Phrasebook = {
  language: 'fr',
  sides: mapValues(SIDES, ({ text }) => text),
  sections: SECTIONS,
  cards: CARDS,
  units: UNITS,
  terrain: TERRAIN,
  faces: FACES,
  scenarios: SCENARIOS,
  base: { title: 'Jeu de base', actions, prompts, effects, purposes, causes, refusals },
  events,
  descriptions,
  modifier,
  outcome,
  army,
  ofClass,
  ownedBy,
  anySide: masculine('un camp'),
  places: { on: 'en', towards: 'vers', nowhere: 'hors du plateau' },
  truth: { true: 'oui', false: 'non' },
  choose: 'choisissez',
  counted,
  the,
  of,
  to,
  labelled: (label, text) => `${label} : ${text}`,
  credit: (title) => ` [règle : ${title}]`,
  hitsChanged: (title) =>
    `les probabilités comptent les touches selon la règle «\u00A0${title}\u00A0»`,
  uncounted: (title) =>
    `les probabilités ignorent ce que fait la règle «\u00A0${title}\u00A0» après le jet`,
  typeset,
};
