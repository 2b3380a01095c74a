import type { Field } from '../rules/field.js';
import type { Activation, Block } from '../state.js';

/** The block being played. */
export interface Acting {
  readonly field: Field;
  readonly block: Block;
  readonly activation: Activation;
}

/** Uses the activation's one action. Only fire may come in the middle of a move. */
export function useAction({ activation }: Acting, isFire = false): void {
  activation.acted = true;
  if (!isFire && activation.spent > 0) activation.stopped = true;
}
