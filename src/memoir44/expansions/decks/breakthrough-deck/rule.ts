import table from '../../../../../data/memoir44/expansions/breakthrough-deck.json';
import { CARDS, makeDeck } from '../../../cards.js';
import { makeRule } from '../../../rules/rule.js';
import { withFace } from '../../../turn/fire.js';
import type { UnitClass } from '../../../unit-types.js';

const DECK = makeDeck(CARDS, (card) => table.copies[card]);

/** The 80 cards of Breakthrough, whose Air Power, Barrage and Dig In are stronger. */
export const breakthroughDeck = makeRule({
  id: 'breakthrough-deck',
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
});
