import { memoir44 } from '../../../src/index.js';
import {
  createMemoir44,
  defineRule,
  type ActionOf,
  type GameOptions,
  type Memoir44,
  type SettingsFor,
} from '../../../src/memoir44/engine.js';
import { artilleryCrews } from '../../../src/memoir44/house-rules/index.js';

// Compiled, never run: a `type` narrows the fields of a decision and the value of a note.

export function readDecision(view: memoir44.View): number {
  const asked = memoir44.decision(view);
  if (asked?.type === 'retreat') return asked.most;
  if (asked?.type === 'flight') return asked.path.length;
  if (asked?.type === 'orders') return asked.left.length;
  // @ts-expect-error -- a card is chosen for no unit
  if (asked?.type === 'choose-card') return asked.unit as number;
  return 0;
}

const dodge = defineRule({
  id: 'dodge',
  decisions: { dodge: { unit: 'unit' } },
  amend: () => ({}),
});
const game = createMemoir44({ rules: [artilleryCrews, dodge] });

export function readOwn(view: memoir44.View): number {
  const asked = game.decision(view);
  if (asked?.type === 'dodge' || asked?.type === 'gun-losses') return asked.unit;
  // @ts-expect-error -- this game has no aircraft
  if (asked?.type === 'flight') return 0;
  return game.describeUnit(view, 0).status.find((note) => note.type === 'crew')?.value ?? 0;
}

/** An annotation that names no terms takes a game with any. */
export const annotated: Memoir44<
  ActionOf<typeof artilleryCrews>,
  GameOptions<SettingsFor<typeof artilleryCrews>>
> = createMemoir44({
  rules: [artilleryCrews],
});
