import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { infantryAssault } from './rule.js';

export const words: HouseRuleWords<typeof infantryAssault> = {
  en: {
    notes: {
      'extra-hexes': (count, { book }) =>
        `a unit gains at most ${book.counted(count, 'hex', 'hexes')} of movement, and only standard infantry may battle after a longer move`,
    },
  },
  fr: {
    title: 'Assaut d’infanterie',
    summary({ extraHexes }) {
      const moves =
        [
          'ne fait pas avancer l’infanterie plus loin',
          'fait avancer toute l’infanterie d’un hexagone de plus',
        ][extraHexes] ?? `fait avancer toute l’infanterie jusqu’à ${extraHexes} hexagones de plus`;
      return `La carte ${moves}, mais seule l’infanterie normale peut combattre après un mouvement plus long.`;
    },
    notes: {
      'extra-hexes': (count, { book }) =>
        `une unité gagne au plus ${book.counted(count, 'hexagone')} de déplacement, et seule l’infanterie normale peut combattre après un déplacement allongé`,
    },
  },
};
