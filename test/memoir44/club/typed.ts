import { createRng, type Game, type TypesOf } from 'hexfront';
import { createMemoir44 } from 'hexfront/memoir44/engine';
import { bridgeDemolition, firepower } from 'hexfront/memoir44/rules';
import { entrench } from '../../../docs/examples/club/entrench.js';
import { hitBack } from '../../../docs/examples/club/hit-back.js';

// Only compiled: a game has the actions and the settings of its own rules.

const game = createMemoir44({ rules: [firepower, bridgeDemolition, entrench, hitBack] });
const rng = createRng(1);
const [scenario] = game.scenarios;

export const asGame: Game<TypesOf<typeof game>> = game;

export function play(): void {
  const state = game.createGame(scenario!, { houseRules: [{ id: 'hit-back', dice: 2 }] }, rng);
  game.applyAction(state, { type: 'entrench', unit: 1 }, rng);
  // An add-on that a house rule needs brings its actions.
  game.applyAction(state, { type: 'sabotage', hex: 1 }, rng);
  // @ts-expect-error The action needs its unit.
  game.applyAction(state, { type: 'entrench' }, rng);
  // @ts-expect-error This game has no such rule.
  game.applyAction(state, { type: 'set-up-mortars', unit: 1 }, rng);
  game.createGame(scenario!, { houseRules: [hitBack, firepower, 'entrench'] }, rng);
  // @ts-expect-error There is no such setting.
  game.createGame(scenario!, { houseRules: [{ id: 'hit-back', die: 2 }] }, rng);
  // @ts-expect-error The setting is a number.
  game.createGame(scenario!, { houseRules: [{ id: 'hit-back', dice: 'two' }] }, rng);
}
