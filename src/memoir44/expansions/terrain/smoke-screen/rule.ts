import table from '../../../../../data/memoir44/expansions/terrain-rules.json';
import { distance, type Hex } from '../../../../core/hex.js';
import { DECLINE } from '../../../actions.js';
import { addTerrain, featureAt, hasTerrain, removeTerrain } from '../../../board/landscape.js';
import { refusal, type Refusal } from '../../../refusals.js';
import { schedule, type Field } from '../../../rules/field.js';
import { defineHandler } from '../../../rules/handler.js';
import { makeRule } from '../../../rules/rule.js';
import type { Side } from '../../../side.js';
import { isHex, NO_SUCH_HEX } from '../../../turn/moves.js';

export type SmokeAction = {
  /** Lays one hex of a smoke screen. */
  type: 'lay-smoke';
  /** A hex that has no smoke yet. */
  hex: Hex;
};

interface Screen {
  readonly type: 'smoke-screen';
  readonly side: Side;
  readonly laid: readonly Hex[];
}

const id = 'smoke-screen';
const ALREADY_SMOKE = refusal<SmokeScreenTerms>('already-smoke', 'That hex already has smoke');
const APART = refusal(
  'not-adjacent',
  'Each hex of a smoke screen must be next to one already laid',
);
const UNFINISHED = refusal<SmokeScreenTerms>(
  'screen-unfinished',
  'A smoke screen that is begun must be finished',
);

function layingBan(field: Field, { laid }: Screen, hex: Hex): Refusal | null {
  if (hasTerrain(field, hex, 'smoke')) return ALREADY_SMOKE;
  return laid.length === 0 || laid.some((other) => distance(field.board, other, hex) === 1)
    ? null
    : APART;
}

const screenHandler = defineHandler<Screen, SmokeScreenTerms>({
  type: 'smoke-screen',
  fields: (is) => ({ side: is.side, laid: is.listOf(is.hex) }),
  options(field, screen, out) {
    if (screen.laid.length >= table.smokeHexes) return;
    for (let hex = 0; hex < field.board.size; hex++) {
      if (!layingBan(field, screen, hex)) out.push({ type: 'lay-smoke', hex });
    }
    if (screen.laid.length === 0 && out.length > 0) out.push(DECLINE);
  },
  perform(field, screen, action) {
    if (action.type !== 'lay-smoke') return;
    addTerrain(field, action.hex, { kind: 'smoke', owner: screen.side }, id);
    schedule<Screen>(field, { ...screen, laid: [...screen.laid, action.hex] });
  },
  refuse(field, screen, action) {
    if (action.type === 'decline') return UNFINISHED;
    if (action.type !== 'lay-smoke') return null;
    return isHex(field, action.hex) ? layingBan(field, screen, action.hex) : NO_SUCH_HEX;
  },
});

export interface SmokeScreenTerms {
  action: SmokeAction;
  decision: 'smoke-screen';
  refusal: 'already-smoke' | 'screen-unfinished';
  question: Screen;
}

/** A side may lay smoke before the game, which lifts after its second turn. */
export const smokeScreen = makeRule<SmokeScreenTerms>({
  id,
  actions: { 'lay-smoke': { hex: 'hex' } },
  handlers: [screenHandler],
  amend: (below) => ({
    setUp(field) {
      below.setUp(field);
      const side = field.state.scenario.specialRules?.smokeScreen;
      if (side) schedule<Screen>(field, { type: 'smoke-screen', side, laid: [] });
    },

    endTurn(field) {
      const { turn, active } = field.state;
      below.endTurn(field);
      if (Math.ceil(turn / 2) !== table.smokeTurns) return;
      for (let hex = 0; hex < field.board.size; hex++) {
        if (featureAt(field, hex, 'smoke')?.owner === active)
          removeTerrain(field, hex, 'smoke', id);
      }
    },
  }),
});
