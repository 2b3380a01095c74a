import type { Form } from './action-space.js';
import type { Section } from './sections.js';

/** How one battle of one game is turned into numbers. All of it is read from a scene, and so from a view. */
export interface Encoding<View, Scene> {
  sceneOf(view: View): Scene;
  readonly forms: readonly Form<Scene>[];
  readonly sections: readonly Section<Scene>[];
}
