import table from '../../../../data/memoir44/expansions/breakthrough-deck.json';
import { makeDeck } from '../../cards.js';
import type { Rule } from '../../rules/rule.js';
import type { Scenario } from '../../scenario/scenario.js';
import { withFace } from '../../turn/fire.js';
import type { UnitClass } from '../../unit-types.js';

const DECK = makeDeck((card) => table.copies[card]);

export const usesBreakthroughDeck = ({ specialRules, board }: Scenario): boolean =>
  (specialRules?.deck ?? board) === 'breakthrough';

/** The 80 cards of Breakthrough, whose Air Power, Barrage and Dig In are stronger. */
export const breakthroughDeck: Rule = {
  id: 'breakthrough-deck',
  matters: usesBreakthroughDeck,
  amend: (below) => ({
    allCards: () => DECK,

    classesOn: (field, card) =>
      card === 'dig-in' ? (table.digInClasses as UnitClass[]) : below.classesOn(field, card),

    baseDice(attack) {
      const dice = below.baseDice(attack);
      return attack.kind === 'air-power' && dice > 0 ? table.airPowerDice : dice;
    },

    hitFaces(attack) {
      const faces = below.hitFaces(attack);
      // Only snipers and aircraft hit a sniper on a star.
      const starsHit = attack.kind === 'barrage' && attack.target.unit.type !== 'sniper';
      return starsHit ? withFace(faces, 'star') : faces;
    },
  }),
};
