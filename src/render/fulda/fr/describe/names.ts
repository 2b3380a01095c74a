import type { campaign, NamedBlock, NamedForce, Position } from '../../../../fulda/index.js';
import { scenarios } from '../../../../fulda/tactics/scenario/bundled.js';
import type { Table } from '../../phrases.js';
import { forceInFrench } from '../bundled-names.js';
import { counted, quoted } from '../grammar.js';
import { blockType, BOOKLET_EVENTS, listedName } from '../names.js';

/** A description names its scenario. */
export interface InScenario {
  readonly scenario: string;
}

/** The French names ask nothing of a position but whether its scenario is one of ours. */
const asPosition = ({ scenario: name }: InScenario) =>
  ({ scenario: scenarios.find((bundled) => bundled.name === name) ?? { name } }) as Position;

export const blockName = (block: NamedBlock, within: InScenario): string =>
  listedName(asPosition(within), block);

/** Such as "Morris 2 (OTAN, Groupe de combat)". */
export const blockAndType = (block: NamedBlock, within: InScenario): string =>
  `${blockName(block, within).slice(0, -1)}, ${blockType({ ...block, values: { name: block.typeName } })})`;

export const theForce = ({ name }: NamedForce, within: InScenario): string =>
  `l’impulsion ${forceInFrench(asPosition(within), name)}`;

const BANS: Table<campaign.Ban> = {
  actions: 'aucune action',
  support: 'pas d’action de soutien',
  'commander-bonus': 'pas de bonus du CDU',
  'leader-bonus': 'pas de bonus du CDS',
  fire: 'pas d’action de tir',
  'reaction-fire': 'ni tir d’opportunité ni riposte',
  movement: 'aucun mouvement',
  requests: 'l’action 3D demandée au tour précédent est annulée sans être décomptée',
};

const SUBJECTS = { force: 'pour une impulsion, ', vehicle: 'pour un véhicule, ' };

/** An event's name, and its terms with their numbers. */
export function eventText(id: campaign.EventId, terms: campaign.EventTerms): string {
  const { subject, footMp, vehicleMp, activations, stillWithin, bans } = terms;
  const parts = [
    footMp !== null && `${footMp} PM au plus à pied`,
    vehicleMp !== null && `${vehicleMp} PM au plus pour un véhicule`,
    activations !== null && `jusqu’à ${counted(activations, 'activation')}`,
    stillWithin !== null && `aucun mouvement à ${stillWithin} PE ou moins du PC ou du CDU`,
    ...bans.map((ban) => BANS[ban]),
  ].filter(Boolean);
  const [name, effect] = BOOKLET_EVENTS[id];
  return `${quoted(name)} (${subject ? SUBJECTS[subject] : ''}${parts.join(', ') || effect})`;
}
