import { refuseArgument } from '../../core/guards.js';
import { findCatalogue } from '../../memoir44/game/bare.js';
import { contextOf } from '../../memoir44/game/contexts.js';
import type { State, View } from '../../memoir44/state.js';
import type { Encoding } from '../encoding.js';
import { formsOf } from './forms.js';
import { sectionsOf } from './observation.js';
import { sceneOf, slotCount, type Scene } from './scene.js';

export function memoir44Encoding(game: unknown, start: State): Encoding<View, Scene> {
  const catalogue = findCatalogue(game);
  if (!catalogue) refuseArgument("A wrapper round a game of Memoir '44 must pass on its rules");
  const context = contextOf(catalogue, start);
  const slots = slotCount(context);
  return {
    sceneOf: (view) => sceneOf(view, slots),
    forms: formsOf(context, slots),
    sections: sectionsOf(context, slots),
  };
}
