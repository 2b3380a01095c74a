import type { Phrasebook } from '../phrasebook.js';
import { actions } from './actions.js';
import { modifier } from './attack.js';
import { events } from './events.js';
import { CARDS, FACES, SIDES, unitName } from './names.js';
import { outcome } from './outcome.js';
import { prompts } from './prompts.js';
import { addOns, credit, houseRules } from './rules.js';
import { scene, type Scene } from './scene.js';
import { TERRAIN } from './terrain.js';

export const ENGLISH: Phrasebook<Scene> = {
  sides: SIDES,
  cards: CARDS,
  terrain: TERRAIN,
  faces: FACES,
  houseRules,
  addOns,
  prompts,
  actions,
  events,
  scene,
  unit: unitName,
  modifier,
  outcome,
  refusal: ({ reason }) => reason,
  credit,
  typeset: (text) => text,
};
