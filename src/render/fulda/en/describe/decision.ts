import type { Decision } from '../../../../fulda/index.js';
import { counted } from '../../../text.js';
import { phraseOf, type Lines, type PhraseByType } from '../../describing.js';
import { SIDE_NAMES, SUPPORT_NAMES } from '../names.js';
import { noEffectText } from '../obstacles.js';
import { blockAndType, blockName } from './names.js';

function impulse({ stage, force, left, block }: Decision & { type: 'impulse' }): string {
  if (stage === 'force') return 'chooses a force for an impulse, or passes';
  if (block)
    return `${stage === 'breach' ? 'chooses a wall to breach with' : 'plays'} ${blockAndType(block)}`;
  if (!force) return 'plays an impulse';
  return left === 0
    ? `ends the impulse of force ${force.name}`
    : `chooses a block of force ${force.name}`;
}

const TITLES: PhraseByType<Decision> = {
  'place-blanks': () => 'places a blank underground exit',
  'place-counters': () => 'places a counter',
  'add-barricades': () => 'may add a barricade',
  'shift-counters': () => 'may shift a counter',
  deploy: ({ block }) => `sets up ${block ? blockAndType(block) : 'its blocks'}`,
  'request-support': ({ support }) =>
    support ? `chooses a target for ${SUPPORT_NAMES[support]}` : 'may request fire support',
  'adjust-support': ({ support, target }) =>
    `confirms, shifts or cancels its request for ${SUPPORT_NAMES[support]}${target ? ` on ${target.name}` : ''}`,
  reorganise: () => 'may transfer a block to another force',
  'counter-attack': () => 'may launch the counter-attack',
  'choose-start': () => 'chooses who takes the first impulse',
  impulse,
  opportunity: ({ mover, at }) =>
    `may fire on ${mover ? blockAndType(mover) : 'a hidden block'} at ${at.name}`,
  withdrawal: ({ block }) => `may withdraw ${blockAndType(block)}`,
  'fall-back': ({ block, at }) => `chooses where ${blockAndType(block)} falls back from ${at.name}`,
  advance: ({ block, at }) => `may advance ${blockAndType(block)} to ${at.name}`,
  'bail-out': ({ block, at }) => `chooses where ${blockAndType(block)} bails out from ${at.name}`,
};

function details(it: Decision): Lines[number][] {
  switch (it.type) {
    case 'deploy':
      return [it.left !== null && `${counted(it.left, 'block')} left to set up, this one included`];
    case 'request-support':
      return [it.block && `called by ${blockName(it.block)}`];
    case 'impulse':
      return [
        it.left !== null && `${counted(it.left, 'activation')} left`,
        it.passEndsTurn && 'a pass ends the turn',
      ];
    case 'opportunity':
      return [it.firers && `able to fire: ${it.firers.map(blockName).join(', ') || 'no block'}`];
    case 'withdrawal':
      return [
        `${blockAndType(it.attacker)} ${it.mode === 'assault' ? 'assaults it' : `fires its ${it.mode} weapon at it`}`,
        it.noEffect ? noEffectText(it.noEffect) : null,
        `it gets away on a roll of ${it.succeedsOn} or less; if it fails, it cannot answer`,
      ];
    default:
      return ['left' in it && `${it.left} left`];
  }
}

export const decision = (it: Decision): Lines => [
  `${SIDE_NAMES[it.side]} ${phraseOf(TITLES, it, undefined)}`,
  ...details(it),
];
