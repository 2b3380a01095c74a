import type { HiddenCardDescription } from '../../../../core/hidden-card.js';
import type { CardDescription } from '../../../../fulda/index.js';
import { counted } from '../../../text.js';
import type { Lines } from '../../describing.js';
import { byRules, cardTitle } from '../../own-names.js';
import type { Table } from '../../phrases.js';
import { CARDS, SIDE_NAMES } from '../names.js';
import { eventText } from './names.js';

const EFFECTS: Table<CardDescription['effect'], (card: CardDescription) => string> = {
  event: ({ event, side }) =>
    `for this turn, ${SIDE_NAMES[side]} has the event ${eventText(event!.id, event!)}`,
  activations: ({ amount }) =>
    `the impulse gains ${counted(amount!, 'activation')}, if no block has been activated in it yet`,
  restore: ({ amount }) => `one friendly block out of contact regains ${amount} OSL`,
  reveal: () => 'one hidden enemy block or face-down counter on the surface is revealed',
  fortify: () => 'the place of one friendly foot block is fortified',
};

const knownCard = (it: CardDescription): Lines => [
  cardTitle(CARDS, it.card) + byRules(it.rule),
  it.effect === 'event'
    ? 'it applies as soon as it is drawn'
    : 'keep it, and play it in one of your impulses, between activations',
  EFFECTS[it.effect](it),
  !it.inDeck && 'it is not in the deck in this battle',
  it.playable && 'it can be played now',
];

export const card = (it: CardDescription | HiddenCardDescription): Lines =>
  it.card === 'hidden'
    ? [CARDS.hidden, 'it is face down, and only its holder knows what it is']
    : knownCard(it);
