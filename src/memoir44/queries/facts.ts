import { sameJson } from '../../core/commit.js';
import { requireSide } from '../../core/guards.js';
import { cloneState } from '../clone.js';
import type { Catalogue } from '../game/catalogue.js';
import { readField } from '../game/fields.js';
import { underLayer } from '../rules/blame.js';
import type { Field } from '../rules/field.js';
import type { Describers, Note } from '../rules/notes.js';
import type { Terms } from '../rules/terms.js';
import { SIDES, type Side } from '../side.js';
import type { Position } from '../state.js';
import type { Change, Changed } from './descriptions.js';

/** A field with a copy of its state, on which anything may be tried. Its dice decide nothing. */
export const scratch = (field: Field): Field => ({
  ...field,
  state: cloneState(field.state),
  rng: { int: () => 0 },
});

/** The same for a caller's position, as it would be in a turn of `side`. */
export function scratchFor(catalogue: Catalogue, position: Position, side?: Side): Field {
  const field = scratch(readField(catalogue, position));
  const { state } = field;
  if (side === undefined) side = state.viewer ?? state.active;
  requireSide(side, SIDES);
  if (side !== state.active) [state.lastCommand, state.command] = [state.command, null];
  state.active = side;
  state.orders = [];
  return field;
}

/** Asks the same questions of each layer, to find the rules behind each answer that is not the official one. */
export function withChanges<Facts extends object>(
  field: Field,
  ask: (under: Field) => Facts,
): Facts & Changed {
  const { layers } = field.stack;
  const answers = layers.map((layer) => ask(underLayer(field, layer)));
  const facts = answers.at(-1)!;
  const changes: Change[] = [];
  for (let i = 1; i < layers.length; i++) {
    for (const fact in facts) {
      const differs = (a: number, b: number) =>
        !sameJson(answers.at(a)![fact], answers.at(b)![fact]);
      if (differs(i - 1, i) && differs(0, -1)) changes.push({ fact, rule: layers[i]!.id });
    }
  }
  return { ...facts, changes };
}

/** What all the rules in force say when they are asked one thing. */
export const notesFrom = (
  { stack }: Field,
  ask: (describe: Describers<Terms>) => object | undefined,
): Note[] =>
  stack.layers.flatMap(({ id, rule }) =>
    Object.entries(ask(rule?.describe ?? {}) ?? {}).flatMap(([type, values]: [string, unknown]) =>
      [values]
        .flat()
        .flatMap((value) => ((value ?? false) === false ? [] : { rule: id, type, value })),
    ),
  );

export const bySide = <T>(value: (side: Side) => T): Record<Side, T> => ({
  allies: value('allies'),
  axis: value('axis'),
});
