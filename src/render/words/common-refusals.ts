import type { CommonRefusalCode } from '../../core/actions.js';
import type { Translated } from './language.js';

/** The refusals that every game gives. As with a refusal's `reason`, there is no full stop. */
export const COMMON_REFUSALS: Translated<Readonly<Record<CommonRefusalCode, string>>> = {
  en: {
    'game-over': 'The game is over',
    'not-your-decision': 'The other side must decide',
    'malformed-action': 'That is not a well-formed action',
    'not-an-option': 'That is not one of the choices on offer',
    'not-now': 'That is not possible now',
  },
  fr: {
    'game-over': 'La partie est terminée',
    'not-your-decision': 'C’est à l’autre camp de décider',
    'malformed-action': 'Cette action est mal formée',
    'not-an-option': 'Ce choix ne fait pas partie de ceux qui sont proposés',
    'not-now': 'Cette action n’est pas possible pour le moment',
  },
};
