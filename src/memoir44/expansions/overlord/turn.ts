import { SECTIONS } from '../../board/board.js';
import { schedule } from '../../rules/field.js';
import { defineHandler, type Handler } from '../../rules/handler.js';
import { playerOf } from '../../state.js';
import { BATTLES } from '../../turn/battle.js';
import { CHOOSE_CARD } from '../../turn/cards.js';
import { END_TURN } from '../../turn/flow.js';
import { MOVES } from '../../turn/moves.js';
import { ORDERS, ordersHandler } from '../../turn/orders.js';
import { hasCommissar, scheduleCommits, takenOut } from './chip.js';
import { DEAL_CARDS } from './deal.js';
import { COMMANDER_CARDS } from './generals.js';

export const turnHandlers: Handler[] = [
  defineHandler({
    ...CHOOSE_CARD,
    run(field) {
      const { state } = field;
      const steps = [
        DEAL_CARDS,
        COMMANDER_CARDS,
        ...SECTIONS.map((role) => ({ type: 'general-strike', role })),
        ...SECTIONS.flatMap((role) => [
          { type: 'general-cards', role },
          { type: 'initiative', role },
        ]),
        ORDERS,
        MOVES,
        BATTLES,
        END_TURN,
      ];
      for (const step of steps.reverse()) schedule(field, step);
      if (!hasCommissar(state)) return;
      takenOut.set(state, playerOf(state, state.active).faceDown.length);
      scheduleCommits(field, state.active);
    },
  }),

  // Each card has an orders phase of its own. A last one, with no card, closes them all together.
  {
    ...ordersHandler,
    waits: (field, pending) => field.state.command !== null && ordersHandler.waits!(field, pending),
    run(field, pending) {
      if (field.state.command === null) ordersHandler.run!(field, pending);
    },
  },
];
