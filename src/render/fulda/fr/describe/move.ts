import type { MoveExplanation, MoveRisk } from '../../../../fulda/index.js';
import { mergedRisks, type Lines, type MergedRisk } from '../../describing.js';
import { byRules } from '../../own-names.js';
import type { Table } from '../../phrases.js';
import { refusalText } from '../refusals.js';
import { blockAndType, type InScenario } from './names.js';

const enemy = ({ block, sources }: MergedRisk, within: InScenario): string =>
  `${blockAndType(block!, within)}, en ${sources},`;

const hiddenMay = ({ count, sources }: MergedRisk): string =>
  count > 1 ? `les blocs cachés en ${sources} peuvent` : `le bloc caché en ${sources} peut`;

const RISKS: Table<MoveRisk['type'], (risk: MergedRisk, within: InScenario) => string> = {
  'opportunity-fire': (risk, within) =>
    `${enemy(risk, within)} peut faire un tir d’opportunité en ${risk.at}`,
  seen: (risk, within) => `${enemy(risk, within)} le voit en ${risk.at}`,
  contact: (risk, within) => `${enemy(risk, within)} est assez près pour le dévoiler en ${risk.at}`,
  'hidden-block': (risk) => `${hiddenMay(risk)} le voir, et tirer, en ${risk.at}`,
  'hidden-contact': (risk) => `${hiddenMay(risk)} le dévoiler, et tirer, en ${risk.at}`,
  'face-down-counter': ({ count, sources }) =>
    `il dévoile ${count > 1 ? 'les pions' : 'le pion'} en ${sources}`,
  ied: ({ at }) => `il fait exploser un IED/UXO en ${at}`,
  'toxic-cloud': ({ at }) => `il est dans un nuage toxique en ${at}`,
};

export function move(it: MoveExplanation): Lines {
  const [to, via] = [it.names.at(-1), it.names.slice(0, -1)];
  if (it.refusal)
    return [`mouvement impossible vers ${to}`, refusalText(it.refusal) + byRules(it.refusal.rule)];
  return [
    `mouvement vers ${to}`,
    via.length > 0 && `par ${via.join(', ')}`,
    `il coûte ${it.cost} PM${byRules(it.rule)}, et il en reste ${it.left}`,
    it.mayStop
      ? `le bloc ${it.mayAct ? 'peut encore' : 'ne peut pas'} y agir`
      : 'le bloc traverse un bloc ami, et ne peut pas s’y arrêter',
    ...mergedRisks(it.risks, it.path).map((risk) => RISKS[risk.type](risk, it)),
  ];
}
