/** Why a battle or a campaign turns an action down. */
export type RefusalCode =
  | 'game-over'
  | 'malformed-action'
  | 'not-now'
  | 'wrong-side'
  | 'wrong-force'
  | 'wrong-event'
  | 'wrong-scenario'
  | 'no-counter-attack'
  | 'out-of-dice'
  | 'no-battle'
  | 'battle-in-progress';
