import { memoir44, type TypesOf } from 'hexfront';
import { playMatch, randomBot, type Bot } from 'hexfront/bots';

/** Orders all that it can, and takes the attack with the most dice. The rest is left to chance. */
const bully: Bot<TypesOf<typeof memoir44>> = {
  choose(view, actions, rng) {
    const hexOf = (unit: number) => view.units.find(({ id }) => id === unit)!.hex;
    const scores = actions.map((action) => {
      if (action.type !== 'attack') return action.type === 'order' ? 1 : 0;
      return 1 + memoir44.explainAttack(view, hexOf(action.unit), hexOf(action.target)).dice;
    });
    const best = actions.filter((_, i) => scores[i] === Math.max(...scores));
    return best[rng.int(best.length)]!;
  },
};

export const result = playMatch(memoir44, {
  bots: [bully, randomBot(memoir44)],
  scenarios: memoir44.scenarios.slice(0, 1),
  pairs: 5,
  seed: 1,
});
