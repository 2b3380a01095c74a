import { memoir44 } from '../../../../src/index.js';
import { options, play } from '../../position.js';

/** Plays a turn in which nothing is ordered. The faces are those rolled as the next turn starts. */
export function passTurn(state, faces = '') {
  const cards = options(state, 'play-card');
  const card = cards.find((line) => /probe|direct/.test(line));
  const side = memoir44.toAct(state);
  const hasOrders = (line) => {
    const action = memoir44.legalActions(state)[options(state).indexOf(line)];
    return memoir44.applyAction(state, action, { int: () => 0 }).turn === state.turn;
  };
  if (!card) throw new Error(`The ${side} have no quiet card`);
  return hasOrders(card)
    ? play(state, card, `end-orders: ${faces}`)
    : play(state, `${card}: ${faces}`);
}

export const handSizes = ({ players }) => [players.allies.hand.length, players.axis.hand.length];
