import { findIn } from '../../words/look-up.js';
import type { Phrasebook, Table } from '../phrasebook.js';
import { actions } from './actions.js';
import { modifier } from './attack.js';
import { events } from './events.js';
import { typeset, type Noun } from './grammar.js';
import { houseRules } from './house-rules.js';
import { CARDS, FACES, SIDES, unitNoun } from './names.js';
import { outcome } from './outcome.js';
import { prompts } from './prompts.js';
import { REFUSALS } from './refusals.js';
import { addOns, credit } from './rules.js';
import { scene, type Scene } from './scene.js';
import { TERRAIN } from './terrain.js';

const textsOf = <Key extends string>(nouns: Table<Key, Noun>): Table<Key> =>
  Object.fromEntries(
    Object.entries<Noun>(nouns).map(([key, { text }]) => [key, text]),
  ) as Table<Key>;

export const FRENCH: Phrasebook<Scene> = {
  sides: textsOf(SIDES),
  cards: CARDS,
  terrain: textsOf(TERRAIN),
  faces: FACES,
  houseRules,
  addOns,
  prompts,
  actions,
  events,
  scene,
  unit: (unit) => unitNoun(unit).text,
  modifier,
  outcome,
  refusal: ({ code, reason }) => findIn(REFUSALS, code) ?? reason,
  credit,
  typeset,
};
