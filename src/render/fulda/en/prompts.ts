import { placeName, type Position, type Side } from '../../../fulda/index.js';
import { counted } from '../../text.js';
import { cellName, knownBlock } from '../names.js';
import type { ByType, Decision } from '../phrases.js';
import { atPlace, blockName, forceName, SUPPORT_NAMES } from './names.js';

function impulsePrompt(at: Position, side: Side): string {
  const { impulse, activation } = at.camps[side];
  if (!impulse) return 'choose a force for an impulse, or pass';
  if (!activation) {
    return impulse.left === 0
      ? `end the impulse: ${forceName(at, impulse.force)} has no activation left`
      : `activate a block of ${forceName(at, impulse.force)} (${counted(impulse.left, 'activation')} left), or end the impulse`;
  }
  const who = blockName(at, activation.block);
  if (activation.aim === 'aiming') return `choose a wall for ${who} to breach`;
  const where = atPlace(at, knownBlock(at, activation.block).place);
  return `play ${who}${where} (${activation.spent} MP spent), or end its activation`;
}

export const PROMPTS: ByType<Decision> = {
  'place-blanks': ({ left }) => `place a blank underground exit (${left} left)`,
  'place-counters': ({ left }) => `place a counter (${left} left)`,
  'add-barricades': ({ left }) => `you may add a barricade (${left} left)`,
  'shift-counters': () => 'you may shift a counter',
  deploy: () => 'set up your blocks',
  'request-support'({ side }, { camps }) {
    const { calling } = camps[side];
    return calling
      ? `choose a target for ${SUPPORT_NAMES[calling.kind]}`
      : 'you may request fire support';
  },
  'adjust-support'({ side, request }, at) {
    const { kind, cell } = at.camps[side].requests[request]!;
    return `confirm, shift or cancel your request for ${SUPPORT_NAMES[kind]} on ${cellName(at, cell)}`;
  },
  reorganise: () => 'you may transfer a block to another force',
  'counter-attack': () => 'you may launch the counter-attack',
  'choose-start': () => 'choose who takes the first impulse',
  impulse: ({ side }, at) => impulsePrompt(at, side),
  opportunity: ({ place }, at) =>
    `the enemy is at ${placeName(at, place)}: react with opportunity fire, or hold fire`,
  withdrawal: ({ duel }, at) =>
    `${blockName(at, duel.attacker)} attacks ${blockName(at, duel.defender)}: withdraw, or stand and fight`,
  'fall-back': ({ block }, at) => `choose where ${blockName(at, block)} falls back`,
  advance: ({ block, place }, at) =>
    `${blockName(at, block)} may advance to ${placeName(at, place)}`,
  'bail-out': ({ block }, at) => `choose where ${blockName(at, block)} bails out`,
};
