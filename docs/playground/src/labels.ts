import type { Language } from 'hexfront/render';
import { byId } from './dom.js';

const ENGLISH = {
  zoom: 'Zoom',
  names: 'Names',
  newGame: 'New game',
  back: 'Back to the game',
  briefing: 'Briefing',
  toDecide: 'To decide',
  cover: 'Cover the screen',
  skipAmbush: 'Ask about an Ambush only if it is held (the attacker can then tell)',
  undo: 'Undo',
  redo: 'Redo',
  save: 'Save',
  open: 'Open…',
  scenario: 'Scenario',
  dropHint: 'Or drop a .m44 file, a scenario in JSON or a saved game anywhere on the page.',
  start: 'Start',
  resume: 'Resume',
  savedGame: 'saved game',
  unknownSeats: 'This file does not say who played which side. Check the seats before you resume.',
  person: 'A person',
  heuristic: 'The heuristic bot',
  search: 'The search bot',
  random: 'The random bot',
  houseRules: 'House rules (those in italics cannot come into play here)',
  all: 'All',
  none: 'None',
  setUp: 'Set-up',
  readyMade: 'Start with the blocks and counters in place',
  everyAction: 'Every legal action',
  thinking: 'The bot is thinking…',
  handOver: 'Hand the screen over, then show the view of:',
  turn: 'Turn',
  medals: 'Medals',
  hand: 'Your cards',
  playing: 'Card in play',
  dice: 'Dice',
  hitOn: 'Hits on',
  figuresLost: 'Figures lost',
  attacker: 'Attacker: a D10, and',
  defender: 'Defender: a D10, and',
  attackerLoses: 'OSL that the attacker loses',
  defenderLoses: 'OSL that the defender loses',
  assumptions: 'What you cannot know',
  assumed: 'Assumed',
  worst: 'At worst',
  best: 'At best',
  unknownFile:
    "This is neither a scenario nor a whole record. The page cannot open a state's save, or one side's copy of a record",
  abandon: 'Give up the game in progress? It is not saved.',
};

const FRENCH: typeof ENGLISH = {
  zoom: 'Zoom',
  names: 'Noms',
  newGame: 'Nouvelle partie',
  back: 'Retour à la partie',
  briefing: 'Situation',
  toDecide: 'Camp qui décide',
  cover: 'Masquer l’écran',
  skipAmbush: 'Ne proposer l’Embuscade qu’à qui la détient (l’attaquant le saura)',
  undo: 'Annuler',
  redo: 'Rétablir',
  save: 'Enregistrer',
  open: 'Ouvrir…',
  scenario: 'Scénario',
  dropHint: 'Ou déposez sur la page un fichier .m44, un scénario JSON ou une partie enregistrée.',
  start: 'Commencer',
  resume: 'Reprendre',
  savedGame: 'partie enregistrée',
  unknownSeats: 'Ce fichier ne dit pas qui jouait quel camp. Vérifiez-le avant de reprendre.',
  person: 'Une personne',
  heuristic: 'Le bot heuristique',
  search: 'Le bot à recherche',
  random: 'Le bot aléatoire',
  houseRules: 'Règles maison (celles en italique sont ici sans effet)',
  all: 'Toutes',
  none: 'Aucune',
  setUp: 'Mise en place',
  readyMade: 'Commencer avec les blocs et les pions en place',
  everyAction: 'Toutes les actions permises',
  thinking: 'Le bot réfléchit…',
  handOver: 'Passez l’écran, puis affichez la vue du camp :',
  turn: 'Tour',
  medals: 'Médailles',
  hand: 'Vos cartes',
  playing: 'Carte en jeu',
  dice: 'Dés',
  hitOn: 'Touche sur',
  figuresLost: 'Figurines perdues',
  attacker: 'Attaquant : un D10, et',
  defender: 'Défenseur : un D10, et',
  attackerLoses: 'Niveaux perdus par l’attaquant',
  defenderLoses: 'Niveaux perdus par le défenseur',
  assumptions: 'Ce que vous ignorez',
  assumed: 'Supposé',
  worst: 'Au pire',
  best: 'Au mieux',
  unknownFile:
    'Ce fichier n’est ni un scénario ni le relevé complet d’une partie. La page n’ouvre ni la sauvegarde d’un état, ni la copie d’un seul camp',
  abandon: 'Abandonner la partie en cours ? Elle n’est pas enregistrée.',
};

export type Label = keyof typeof ENGLISH;

export const language = (): Language => byId<HTMLSelectElement>('language').value as Language;

/** The page's own words. Those of the games come from the library. */
export const label = (key: Label): string => (language() === 'fr' ? FRENCH : ENGLISH)[key];

export const labelled = (key: Label, value: string | number): string =>
  `${label(key)}${language() === 'fr' ? '\u00a0' : ''}: ${value}`;

export function showLabels(): void {
  document.documentElement.lang = language();
  for (const node of document.querySelectorAll<HTMLElement>('[data-label]'))
    node.textContent = label(node.dataset.label as Label);
}
