import type { Section } from '../../board/board.js';
import type { CardId } from '../../cards.js';
import type { UnitId } from '../../state.js';
import type { FlightSeams } from '../air/air-rules/rule.js';
import type { SortieSeams } from '../air/air-sorties/rule.js';
import type { HighCommandSeams } from '../nations/italian-high-command/rule.js';
import type { RecoverySeams } from '../special/convalescence/rule.js';
import type { Half, Role } from './fronts.js';

export type OverlordAction =
  | {
      /** In Overlord, the commander deals one of the turn's cards. */
      type: 'deal-card';
      /** A card of the hand, one that waited under the Commissar's chip, or an Air Sortie. */
      card: CardId;
      /** Who is to play it: the commander himself, or a general. */
      role: Role;
      /** The card that the commander's own Counter-Attack repeats, or that a scenario lets it stand for. */
      copy?: CardId;
      /** A Counter-Attack that joins the cards from under the Commissar's chip. */
      fromHand?: true;
    }
  | {
      /** The commander deals, or commits, no more cards. */
      type: 'end-cards';
    }
  | {
      /** A general plays a card that he was dealt. */
      type: 'use-card';
      /** That general. */
      role: Section;
      /** The card. */
      card: CardId;
      /** The card that it stands for, if it is not played as itself. */
      copy?: CardId;
      /** The half of his front, for a card that orders only one. */
      half?: Half;
      /** The card that a Recon is played as, such as `air-power` for an air strike. or the card of an optional swap. */
      as?: CardId;
    }
  | {
      /** A general with no card rolls for initiative. */
      type: 'roll-initiative';
      /** That general. */
      role: Section;
    }
  | {
      /** A general picks the unit that suffers the flag or the grenade of his initiative. */
      type: 'pick-unit';
      /** That general. */
      role: Section;
      /** A unit of his front. */
      unit: UnitId;
    };

export type ActionOf<Type> = Extract<OverlordAction, { type: Type }>;

export interface OverlordTerms {
  action: OverlordAction;
  decision:
    | 'deal-cards'
    | 'commit-cards'
    | 'general-strike'
    | 'general-cards'
    | 'initiative'
    | 'initiative-order'
    | 'initiative-loss';
  refusal:
    | 'card-must-wait'
    | 'cards-left-to-deal'
    | 'general-is-busy'
    | 'must-keep-a-card'
    | 'played-alone'
    | 'too-many-cards'
    | 'wrong-front'
    | 'wrong-half'
    | 'wrong-role';
  effect: `dealt-to-${Section}` | `${Half}-half-chosen` | 'takes-initiative';
  purpose: 'initiative';
  cause: 'initiative';
  notes: {
    'dealt-to': { readonly roles: readonly Role[] };
    'in-front': 'half' | 'each-half' | 'whole';
    'repeats-facing-role': true;
    'generals-roll': true;
    'one-flank': true;
    'commander-draws': number;
  };
  question:
    | { readonly type: 'initiative-order'; readonly face: 'infantry' | 'armour' | 'star' }
    | { readonly type: 'initiative-loss'; readonly face: 'flag' | 'grenade' };
  /** @internal */
  seams: FlightSeams & SortieSeams & HighCommandSeams & RecoverySeams;
}
