import type { HiddenCardDescription } from '../../../../core/hidden-card.js';
import type { CardDescription } from '../../../../fulda/index.js';
import type { Lines } from '../../describing.js';
import { byRules, cardTitle } from '../../own-names.js';
import type { Table } from '../../phrases.js';
import { counted } from '../grammar.js';
import { CARDS, THE_SIDE } from '../names.js';
import { eventText } from './names.js';

const EFFECTS: Table<CardDescription['effect'], (card: CardDescription) => string> = {
  event: ({ event, side }) =>
    `pour ce tour, l’événement ${eventText(event!.id, event!)} touche ${THE_SIDE[side]}`,
  activations: ({ amount }) =>
    `l’impulsion gagne ${counted(amount!, 'activation')}, si aucun de ses blocs n’a encore été activé`,
  restore: ({ amount }) =>
    `un bloc ami hors de contact regagne ${counted(amount!, 'niveau opérationnel', 'niveaux opérationnels')}`,
  reveal: () => 'un bloc ennemi caché ou un pion face cachée, en surface, est dévoilé',
  fortify: () => 'la position d’un bloc ami à pied est fortifiée',
};

const knownCard = (it: CardDescription): Lines => [
  cardTitle(CARDS, it.card) + byRules(it.rule),
  it.effect === 'event'
    ? 'elle s’applique dès qu’elle est tirée'
    : 'gardez cette carte pour la jouer pendant une de vos impulsions, entre deux activations',
  EFFECTS[it.effect](it),
  !it.inDeck && 'elle ne fait pas partie de la pioche dans cette bataille',
  it.playable && 'elle peut être jouée maintenant',
];

export const card = (it: CardDescription | HiddenCardDescription): Lines =>
  it.card === 'hidden'
    ? [CARDS.hidden, 'elle est face cachée, et seul son détenteur la connaît']
    : knownCard(it);
