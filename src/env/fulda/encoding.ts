import { knownPlan } from '../../fulda/tactics/scenario/known.js';
import { CARD_IDS, type State, type View } from '../../fulda/tactics/state.js';
import type { Encoding } from '../encoding.js';
import { formsOf } from './forms.js';
import { sectionsOf } from './observation.js';
import { sceneOf, type Scene } from './scene.js';

export function fuldaEncoding(game: unknown, start: State): Encoding<View, Scene> {
  const plan = knownPlan(start.scenario);
  const { cards = CARD_IDS } = game as { readonly cards?: readonly string[] };
  return { sceneOf, forms: formsOf(plan, cards), sections: sectionsOf(plan, cards) };
}
