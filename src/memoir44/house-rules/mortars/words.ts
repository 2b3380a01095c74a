import type { CompleteWords } from '../../engine.js';
import type { mortars } from './rule.js';

export const words: CompleteWords<typeof mortars> = {
  en: {
    actions: { 'set-up-mortars': ({ unit }, { who }) => `set up the mortars of ${who(unit)}` },
    effects: {
      'mortars-packed': ({ does, plural }) =>
        `${does('packs', 'pack')} up ${plural ? 'their' : 'its'} mortars`,
      'mortars-set-up': ({ does, plural }) =>
        `${does('sets', 'set')} up ${plural ? 'their' : 'its'} mortars`,
      'took-ground': ({ does }) => `${does('has', 'have')} taken ground as plain infantry`,
    },
    notes: {
      'mortars-set-up': 'its mortars are set up',
      'mortars-packed':
        'its mortars are packed: after a turn with no order and no retreat, it may set them up instead of moving, and fire as artillery',
    },
  },
  fr: {
    title: 'Mortiers',
    summary: ({ stuckAfterIdleTurn }) =>
      `Une unité de mortiers est de l’infanterie normale jusqu’à sa mise en batterie ; elle tire alors comme l’artillerie, sans pouvoir bouger ni retraiter.${stuckAfterIdleTurn ? ' Elle ne peut pas non plus retraiter au tour ennemi qui suit sa sortie de batterie.' : ''}`,
    actions: { 'set-up-mortars': ({ unit }, { who }) => `mettre en batterie ${who(unit)}` },
    effects: {
      'mortars-packed': ({ does }) => `${does('n’est', 'ne sont')} plus en batterie`,
      'mortars-set-up': ({ does }) => `${does('se met', 'se mettent')} en batterie`,
      'took-ground': ({ does }) =>
        `${does('a', 'ont')} fait une prise de terrain comme l’infanterie normale`,
    },
    refusals: {
      'no-mortars': 'Cette unité n’a pas de mortiers',
      'already-set-up': 'Les mortiers de cette unité sont déjà en batterie',
      'not-rested':
        'Pour mettre ses mortiers en batterie, une unité ne doit avoir reçu aucun ordre ni retraité depuis le début du tour précédent de son camp',
    },
    notes: {
      'mortars-set-up': 'ses mortiers sont en batterie',
      'mortars-packed':
        'ses mortiers ne sont pas en batterie : après un tour sans ordre ni retraite, l’unité peut les y mettre au lieu de bouger, et tirer comme l’artillerie',
    },
  },
};
