import { defineRule, type Die, type Duellist } from 'hexfront/fulda/engine';

const D6: Die = [1, 2, 3, 4, 5, 6];

/** A block in command rolls one more die, and no longer adds 1. */
const diceOf = (block: Duellist, count: number): Die[] =>
  Array<Die>(count + (block.inCommand ? 1 : 0)).fill(D6);

/** Each side rolls D6s, and takes 1 OSL from the other for every so many points that it scores. */
export const exchangeOfFire = defineRule({
  id: 'exchange-of-fire',
  settings: { dice: 2, pointsPerLoss: 8 },
  limits: { dice: [1, 5], pointsPerLoss: [1, 30] },
  amend: (below, { settings }) => ({
    dice: ({ attacker, defender }) => ({
      attack: diceOf(attacker, settings.dice),
      defence: diceOf(defender, settings.dice),
    }),

    modifiers(duel) {
      const { attack, defence } = below.modifiers(duel);
      const pointBlank = { kind: 'exchange-of-fire/point-blank', value: 2 } as const;
      return {
        attack: [
          ...attack.filter(({ kind }) => kind !== 'in-command'),
          ...(duel.range === 1 ? [pointBlank] : []),
        ],
        defence: defence.filter(({ kind }) => kind !== 'in-command'),
      };
    },

    losses({ hurts, answered }, { attackRoll, defenceRoll, margin }) {
      // A side scores its own roll, and the margin too if it won.
      const lossFrom = (roll: number, lead: number) =>
        Math.floor((roll + Math.max(0, lead)) / settings.pointsPerLoss);
      return {
        attacker: answered ? lossFrom(defenceRoll, -margin) : 0,
        defender: hurts ? lossFrom(attackRoll, margin) : 0,
        fallsBack: margin > 0,
      };
    },
  }),
});
