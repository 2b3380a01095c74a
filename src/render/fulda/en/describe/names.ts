import type { campaign, NamedBlock } from '../../../../fulda/index.js';
import { counted } from '../../../text.js';
import type { Table } from '../../phrases.js';
import { BOOKLET_EVENTS, SIDE_ADJECTIVES } from '../names.js';

export const blockName = ({ side, name }: NamedBlock): string => `${SIDE_ADJECTIVES[side]} ${name}`;

export const blockAndType = (block: NamedBlock): string =>
  `${blockName(block)} (${block.typeName})`;

const BANS: Table<campaign.Ban> = {
  actions: 'no action',
  support: 'no support action',
  'commander-bonus': "no commander's bonus",
  'leader-bonus': "no leader's bonus",
  fire: 'no fire action',
  'reaction-fire': 'no opportunity fire or answer',
  movement: 'no movement',
  requests: "last turn's request for support is cancelled, and not used up",
};

const SUBJECTS = { force: 'for one force, ', vehicle: 'for one vehicle, ' };

/** An event's name, and its terms with their numbers. */
export function eventText(id: campaign.EventId, terms: campaign.EventTerms): string {
  const { subject, footMp, vehicleMp, activations, stillWithin, bans } = terms;
  const parts = [
    footMp !== null && `at most ${footMp} MP on foot`,
    vehicleMp !== null && `at most ${vehicleMp} MP for a vehicle`,
    activations !== null && `up to ${counted(activations, 'activation')}`,
    stillWithin !== null &&
      `no movement within ${stillWithin} EP of the command post or the company commander`,
    ...bans.map((ban) => BANS[ban]),
  ].filter(Boolean);
  const [name, effect] = BOOKLET_EVENTS[id];
  return `${name} (${subject ? SUBJECTS[subject] : ''}${parts.join(', ') || effect})`;
}
