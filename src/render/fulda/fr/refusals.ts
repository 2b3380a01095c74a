import type { Refusal } from '../../../core/errors.js';
import type { campaign, RefusalCode } from '../../../fulda/index.js';
import { BOOKLET_REFUSALS } from '../../campaign/fr/booklet.js';
import { findIn } from '../../words/look-up.js';
import type { Table } from '../phrases.js';
import { obstacleText } from './obstacles.js';

/** Where the engine gives a code for several reasons, the sentence is true of them all. */
export const REFUSALS: Table<RefusalCode | campaign.RefusalCode> = {
  ...BOOKLET_REFUSALS,

  'bad-place':
    'Chaque pièce se place à son tour, sur un emplacement libre de sa zone qui respecte les distances imposées',
  'bad-shift':
    'Chaque pion ne peut être déplacé qu’une fois, sur une courte distance, vers un emplacement libre',
  'cannot-call':
    'Il faut un chef ou un observateur qui n’a encore rien demandé, et une action 3D disponible à laquelle il a droit',
  'out-of-reach': 'La cible doit être un hex de la carte à portée du demandeur',
  'shift-too-far': 'Une cible ne peut être décalée que de 1 PE',
  'cannot-transfer':
    'Un bloc autre qu’un CDS peut changer d’impulsion une fois par tour, à portée de commandement de son nouveau CDS',
  'force-not-ready':
    'Cette impulsion a déjà joué, n’a aucun bloc en jeu ou ne peut pas recevoir le bonus du CDU',
  'not-your-block': 'Ce camp ne possède pas ce bloc',
  completed: 'Ce bloc a déjà été activé ce tour-ci',
  'other-force': 'Ce bloc n’appartient pas à l’impulsion qui joue',
  'not-in-play': 'Ce bloc ne peut pas être activé pour le moment',
  'no-activations': 'Il ne reste pas assez d’activations dans cette impulsion pour ce bloc',
  'cannot-move': 'Ce bloc ne peut pas se déplacer ce tour-ci',
  'no-entry': 'Ce bloc ne peut pas entrer en jeu à cet endroit',
  'no-way': 'Ce bloc ne peut pas passer directement à cet emplacement',
  'enemy-there': 'Un bloc ennemi occupe cet emplacement',
  'no-mp': 'Ce bloc n’a plus assez de PM pour ce déplacement',
  'already-acted': 'Ce bloc a déjà effectué son unique action',
  'moved-too-far': 'Ce bloc s’est trop déplacé pour agir',
  'event-forbids': 'L’événement de ce tour l’interdit',
  'cannot-act':
    'Un bloc ne peut agir ni hors de la carte ni sur l’emplacement d’un bloc ami, et un leurre n’agit jamais',
  'no-target': 'Il faut un bloc pour attaquer, et un bloc ennemi repéré à l’emplacement visé',
  'not-seen': 'Ce bloc ne voit pas cet emplacement',
  'wrong-weapon':
    'Cette arme n’a pas la portée voulue, est trop légère pour la cible ou ne peut pas tirer d’ici',
  'cannot-react':
    'Il faut un bloc qui n’a pas encore réagi, qui voit l’ennemi en mouvement et qui peut le viser avec cette arme',
  'no-escape':
    'Une rupture de contact doit mener, dans la limite de ses PM, plus loin de l’attaquant ou hors de sa vue',
  'not-free': 'Il faut à ce bloc un emplacement voisin libre et accessible',
  'hidden-block': 'Les valeurs d’un bloc caché sont inconnues',
  dummy: 'Un leurre ne combat pas',
};

export const refusalText = ({ code, reason, obstacle }: Refusal): string =>
  (findIn(REFUSALS, code) ?? reason) + (obstacle ? obstacleText(obstacle) : '');
