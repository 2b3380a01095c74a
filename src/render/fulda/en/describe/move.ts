import type { MoveExplanation, MoveRisk } from '../../../../fulda/index.js';
import { mergedRisks, type Lines, type MergedRisk } from '../../describing.js';
import { byRules } from '../../own-names.js';
import type { Table } from '../../phrases.js';
import { refusalText } from '../refusals.js';
import { blockAndType } from './names.js';

const enemy = ({ block, sources }: MergedRisk): string => `${blockAndType(block!)}, at ${sources},`;

const hidden = ({ count, sources }: MergedRisk): string =>
  `the hidden block${count > 1 ? 's' : ''} at ${sources}`;

const RISKS: Table<MoveRisk['type'], (risk: MergedRisk) => string> = {
  'opportunity-fire': (risk) => `${enemy(risk)} may fire on it at ${risk.at}`,
  seen: (risk) => `${enemy(risk)} sees it at ${risk.at}`,
  contact: (risk) => `${enemy(risk)} is close enough to reveal it at ${risk.at}`,
  'hidden-block': (risk) => `${hidden(risk)} may see it, and fire, at ${risk.at}`,
  'hidden-contact': (risk) => `${hidden(risk)} may reveal it, and fire, at ${risk.at}`,
  'face-down-counter': ({ count, sources }) =>
    `it turns up the counter${count > 1 ? 's' : ''} at ${sources}`,
  ied: ({ at }) => `it sets off an IED at ${at}`,
  'toxic-cloud': ({ at }) => `it is in a toxic cloud at ${at}`,
};

export function move(it: MoveExplanation): Lines {
  const [to, via] = [it.names.at(-1), it.names.slice(0, -1)];
  if (it.refusal) return [`no move to ${to}`, refusalText(it.refusal) + byRules(it.refusal.rule)];
  return [
    `move to ${to}`,
    via.length > 0 && `by ${via.join(', ')}`,
    `it costs ${it.cost} MP${byRules(it.rule)}, which leaves ${it.left}`,
    it.mayStop
      ? `the block ${it.mayAct ? 'may still' : 'cannot'} act there`
      : 'the block passes through a friend, and cannot stop there',
    ...mergedRisks(it.risks, it.path).map((risk) => RISKS[risk.type](risk)),
  ];
}
