import { exchangeOfFire } from '../../docs/examples/fulda-duel.js';
import { createFulda, defineRule } from '../../src/fulda/engine.js';

/** Between them, this rule and the manual's example use every seam. */
export const club = defineRule({
  id: 'club',
  settings: { mud: 1 },
  amend: (below, { settings }) => ({
    stepCost(step) {
      const cost = below.stepCost(step);
      if (cost === null || (step.class === 'tank' && step.to === 'trees')) return null;
      return step.to === 'clear' ? cost + settings.mud : cost;
    },
    activations: (impulse) => below.activations(impulse) + (impulse.side === 'nato' ? 2 : 0),
    cards: (side) => [
      ...below.cards(side).filter(({ id }) => id !== 'informer'),
      { id: 'club/field-hospital', effect: 'restore', amount: 2 },
      { id: 'club/drone', effect: 'reveal' },
      { id: 'club/second-wind', effect: 'activations', amount: 3 },
      { id: 'club/gas', effect: 'event', event: 'chemical-alert' },
    ],
  }),
});

export const game = createFulda({ rules: [exchangeOfFire, club] });
