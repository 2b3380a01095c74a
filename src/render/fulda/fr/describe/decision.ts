import type { Decision } from '../../../../fulda/index.js';
import { phraseOf, type Lines, type PhraseByType } from '../../describing.js';
import { COLON, counted, SEMICOLON } from '../grammar.js';
import { SUPPORTS, THE_SIDE, WEAPONS } from '../names.js';
import { noEffectText } from '../obstacles.js';
import { blockAndType, blockName, theForce } from './names.js';

function impulse(it: Decision & { type: 'impulse' }): string {
  const { stage, force, left, block } = it;
  if (stage === 'force') return 'choisit une impulsion à activer, ou passe';
  if (block)
    return `${stage === 'breach' ? 'choisit le mur à percer avec' : 'joue'} ${blockAndType(block, it)}`;
  if (!force) return 'joue une impulsion';
  return `${left === 0 ? 'termine' : 'choisit un bloc de'} ${theForce(force, it)}`;
}

const TITLES: PhraseByType<Decision> = {
  'place-blanks': () => 'place une fausse sortie de souterrain',
  'place-counters': () => 'place un pion',
  'add-barricades': () => 'peut ajouter une barricade',
  'shift-counters': () => 'peut déplacer un pion',
  deploy: (it) => `déploie ${it.block ? blockAndType(it.block, it) : 'ses blocs'}`,
  'request-support': ({ support }) =>
    support ? `choisit une cible pour ${SUPPORTS[support]}` : 'peut demander un appui 3D',
  'adjust-support': ({ support, target }) =>
    `confirme, décale ou annule sa demande pour ${SUPPORTS[support]}${target ? ` sur ${target.name}` : ''}`,
  reorganise: () => 'peut transférer un bloc à une autre impulsion',
  'counter-attack': () => 'peut lancer la contre-attaque',
  'choose-start': () => 'choisit qui joue la première impulsion',
  impulse,
  opportunity: (it) =>
    `peut faire un tir d’opportunité sur ${it.mover ? blockAndType(it.mover, it) : 'un bloc caché'} en ${it.at.name}`,
  withdrawal: (it) => `peut faire rompre le contact à ${blockAndType(it.block, it)}`,
  'fall-back': (it) => `choisit où ${blockAndType(it.block, it)} se replie depuis ${it.at.name}`,
  advance: (it) => `peut faire avancer ${blockAndType(it.block, it)} en ${it.at.name}`,
  'bail-out': (it) =>
    `choisit par où ${blockAndType(it.block, it)} évacue son véhicule en ${it.at.name}`,
};

function details(it: Decision): Lines[number][] {
  switch (it.type) {
    case 'deploy':
      return [
        it.left !== null && `il reste ${counted(it.left, 'bloc')} à déployer, en comptant ce bloc`,
      ];
    case 'request-support':
      return [it.block && `demandé par ${blockName(it.block, it)}`];
    case 'impulse':
      return [
        it.left !== null && `il reste ${counted(it.left, 'activation')}`,
        it.passEndsTurn && 'passer met fin au tour',
      ];
    case 'opportunity': {
      const firers = it.firers?.map((block) => blockName(block, it));
      return firers ? [`en mesure de tirer${COLON} ${firers.join(', ') || 'aucun bloc'}`] : [];
    }
    case 'withdrawal':
      return [
        `${blockAndType(it.attacker, it)} ${it.mode === 'assault' ? 'lui donne l’assaut' : `tire sur lui à ${WEAPONS[it.mode]}`}`,
        it.noEffect ? noEffectText(it.noEffect) : null,
        `il rompt le contact sur un jet de ${it.succeedsOn} ou moins${SEMICOLON} s’il échoue, il ne peut pas riposter`,
      ];
    default:
      return ['left' in it && `il en reste ${it.left}`];
  }
}

export const decision = (it: Decision): Lines => [
  `${THE_SIDE[it.side]} ${phraseOf(TITLES, it, undefined)}`,
  ...details(it),
];
