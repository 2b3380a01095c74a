import type { ErrorCode } from '../../../core/errors.js';
import type { Table } from '../../memoir44/phrasebook.js';
import { capitalise } from '../../text.js';
import { COMMON_REFUSALS } from '../../words/common-refusals.js';
import { findIn } from '../../words/look-up.js';
import { detailInFrench, placeInFrench } from './details.js';
import { COLON } from './grammar.js';

const ERROR_CAUSES: Table<ErrorCode> = {
  'invalid-argument': 'Un argument n’est pas valide',
  'unknown-rule': 'Une règle est introuvable',
  'invalid-rule': 'Une règle est mal écrite',
  'invalid-json': 'Le fichier n’est pas du JSON valide',
  'too-large': 'Le fichier est trop gros',
  'too-deep': 'Le fichier a trop de niveaux imbriqués',
  'wrong-format': 'Le fichier n’est pas au format attendu',
  'newer-version': 'Il faut une version plus récente de hexfront',
  'invalid-scenario': 'Le scénario n’est pas valide',
  'unplayable-scenario': 'Le scénario n’est pas jouable',
  'invalid-save': 'La sauvegarde n’est pas valide',
  'invalid-record': 'L’enregistrement de la partie n’est pas valide',
  'invalid-patch': 'La mise à jour de la vue n’est pas valide',
  'cannot-undo': 'Impossible d’annuler',
  'cannot-redo': 'Impossible de rétablir',
  'out-of-dice': 'Il manque des dés',
  'illegal-choice': 'Un bot a choisi une action interdite',
};

/** A cause, then what the English message adds to it: in French if that is a stock phrase. */
export function withDetail(cause: string, english: string): string {
  const detail = detailInFrench(english);
  return `${cause}. ${detail === undefined ? `Détail en anglais${COLON} ${english}` : capitalise(detail)}`;
}

export function errorInFrench(code: string, message: string, place?: string): string {
  const cause = findIn(ERROR_CAUSES, code);
  if (cause === undefined) return findIn(COMMON_REFUSALS.fr, code) ?? message;
  if (place === undefined) return withDetail(cause, message);
  return withDetail(`${cause} (${placeInFrench(place)})`, message.replace(` (at ${place})`, ''));
}
