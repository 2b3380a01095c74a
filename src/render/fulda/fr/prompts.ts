import { placeName, type Position, type Side } from '../../../fulda/index.js';
import { cellName, knownBlock } from '../names.js';
import type { ByType, Decision } from '../phrases.js';
import { COLON, counted } from './grammar.js';
import { atPlace, blockName, SUPPORTS, theForce } from './names.js';

function impulsePrompt(at: Position, side: Side): string {
  const { impulse, activation } = at.camps[side];
  if (!impulse) return 'choisissez une impulsion à activer, ou passez';
  if (!activation) {
    const left = counted(impulse.left, 'activation restante', 'activations restantes');
    return impulse.left === 0
      ? `terminez ${theForce(at, impulse.force)}${COLON} elle n’a plus d’activation`
      : `activez un bloc de ${theForce(at, impulse.force)} (${left}), ou terminez cette impulsion`;
  }
  const who = blockName(at, activation.block);
  if (activation.aim === 'aiming') return `choisissez le mur à percer avec ${who}`;
  const where = atPlace(at, knownBlock(at, activation.block).place);
  return `jouez ${who}${where} (${counted(activation.spent, 'PM dépensé')}), ou terminez son activation`;
}

export const PROMPTS: ByType<Decision> = {
  'place-blanks': ({ left }) => `placez une fausse sortie de souterrain (il en reste ${left})`,
  'place-counters': ({ left }) => `placez un pion (il en reste ${left})`,
  'add-barricades': ({ left }) => `vous pouvez ajouter une barricade (il en reste ${left})`,
  'shift-counters': () => 'vous pouvez déplacer un pion',
  deploy: () => 'déployez vos blocs',
  'request-support'({ side }, { camps }) {
    const { calling } = camps[side];
    return calling
      ? `choisissez une cible pour ${SUPPORTS[calling.kind]}`
      : 'vous pouvez demander un appui 3D';
  },
  'adjust-support'({ side, request }, at) {
    const { kind, cell } = at.camps[side].requests[request]!;
    return `confirmez, décalez ou annulez votre demande pour ${SUPPORTS[kind]} sur ${cellName(at, cell)}`;
  },
  reorganise: () => 'vous pouvez transférer un bloc à une autre impulsion',
  'counter-attack': () => 'vous pouvez lancer la contre-attaque',
  'choose-start': () => 'choisissez qui joue la première impulsion',
  impulse: ({ side }, at) => impulsePrompt(at, side),
  opportunity: ({ place }, at) =>
    `l’ennemi est en ${placeName(at, place)}${COLON} réagissez par un tir d’opportunité, ou ne tirez pas`,
  withdrawal: ({ duel }, at) =>
    `${blockName(at, duel.attacker)} attaque ${blockName(at, duel.defender)}${COLON} rompez le contact, ou faites face`,
  'fall-back': ({ block }, at) => `choisissez où ${blockName(at, block)} se replie`,
  advance: ({ block, place }, at) =>
    `${blockName(at, block)} peut avancer en ${placeName(at, place)}`,
  'bail-out': ({ block }, at) => `choisissez par où ${blockName(at, block)} évacue son véhicule`,
};
