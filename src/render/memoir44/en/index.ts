import { mapValues } from '../facts.js';
import type { Phrasebook } from '../phrasebook.js';
import { actions } from './actions.js';
import { modifier } from './attack.js';
import { descriptions } from './descriptions.js';
import { causes, effects, purposes } from './effects.js';
import { events } from './events.js';
import { counted } from './grammar.js';
import { army, CARDS, FACES, ownedBy, PLURAL_UNITS, SIDES, UNITS } from './names.js';
import { outcome } from './outcome.js';
import { prompts } from './prompts.js';
import { TERRAIN } from './terrain.js';

const noun = (text: string, plural = false) => ({ text, plural, feminine: false });

export const ENGLISH: Phrasebook = {
  language: 'en',
  sides: SIDES,
  sections: { left: 'left', centre: 'centre', right: 'right' },
  cards: CARDS,
  units: mapValues(UNITS, (name, type) => noun(name, PLURAL_UNITS.includes(type))),
  terrain: mapValues(TERRAIN, (name) => noun(name)),
  faces: FACES,
  scenarios: {},
  base: { title: 'Base game', actions, prompts, effects, purposes, causes },
  events,
  descriptions,
  modifier,
  outcome,
  army,
  ofClass: (armourClass, tank) => ({ ...tank, text: `${armourClass} ${tank.text}` }),
  ownedBy,
  anySide: noun('a side'),
  places: { on: 'on', towards: 'to', nowhere: 'off the board' },
  truth: { true: 'yes', false: 'no' },
  choose: 'choose',
  counted,
  the: (name) => name,
  of: (name) => `of ${name}`,
  to: (name) => `to ${name}`,
  labelled: (label, text) => `${label}: ${text}`,
  credit: (title) => ` [rule: ${title}]`,
  hitsChanged: (title) => `the odds count the hits as the rule "${title}" does`,
  uncounted: (title) => `the odds leave out what the rule "${title}" does after the roll`,
  typeset: (text) => text,
};
