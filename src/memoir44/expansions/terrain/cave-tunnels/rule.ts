import type { Hex } from '../../../../core/hex.js';
import type { Field } from '../../../rules/field.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import { holdsCave, isCave } from '../caves.js';

export interface TunnelSeams {
  /** Whether a tunnel joins two caves. */
  cavesConnect: (field: Field, from: Hex, to: Hex) => boolean;
}

export const tunnelSeams = openSeams<TunnelSeams>({ cavesConnect: () => true });

/** Japanese infantry that starts in a cave may come out of any other. */
export const caveTunnels = makeRule<{ notes: { tunnels: true } }>({
  id: 'cave-tunnels',
  asks: [tunnelSeams],
  describe: { hex: (field, hex) => ({ tunnels: isCave(field, hex) }) },
  amend: (below) => ({
    shortcuts(mover) {
      const { field, unit } = mover;
      if (!holdsCave(mover)) return below.shortcuts(mover);
      const exits = [...below.shortcuts(mover)];
      for (let hex = 0; hex < field.board.size; hex++) {
        if (isCave(field, hex) && tunnelSeams.of(field).cavesConnect(field, unit.hex, hex))
          exits.push(hex);
      }
      return exits;
    },
  }),
});
