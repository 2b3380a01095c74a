import { makeRule } from '../../../rules/rule.js';
import type { Side } from '../../../side.js';
import type { Position } from '../../../state.js';
import { endGame } from '../../../turn/medals.js';

function leaderOf({ players: { allies, axis } }: Position): Side | null {
  if (allies.medals === axis.medals) return null;
  return allies.medals > axis.medals ? 'allies' : 'axis';
}

export interface TimeLimitTerms {
  notes: { 'time-limit': { readonly cards: number; readonly winner: Side | null } };
}

/** The deck is the battle's clock: it is never rebuilt, and the game ends when it runs out. */
export const timeLimit = makeRule<TimeLimitTerms>({
  id: 'time-limit',
  describe: {
    goals: ({ state }) => ({
      'time-limit': {
        cards: state.deck.length,
        winner: state.scenario.specialRules!.timeLimit!.winner ?? null,
      },
    }),
  },
  amend: () => ({
    // Their Finest Hour would otherwise wind the clock back.
    reusesDiscards: () => false,

    runOut(field) {
      const { state } = field;
      endGame(field, state.scenario.specialRules!.timeLimit!.winner ?? leaderOf(state), 'time');
    },
  }),
});
