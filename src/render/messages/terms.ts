import type { Section } from '../../memoir44/board/board.js';
import type { ImportOptions } from '../../memoir44/scenario/amend.js';
import type { Front, Objective } from '../../memoir44/scenario/scenario.js';
import type { ArmourClass, UnitClass } from '../../memoir44/unit-types.js';
import type { Table } from '../memoir44/phrasebook.js';
import type { Translated } from '../words/language.js';

// Short names for the keys and the values of a Memoir '44 scenario, in both languages.

type Terms<Key extends string> = Table<Key, Translated<string>>;

const both = (en: string, fr: string): Translated<string> => ({ en, fr });

/** The keys of an object, and of all that it holds. */
type KeysWithin<T> = T extends readonly (infer Item)[]
  ? KeysWithin<Item>
  : T extends object
    ? { [Key in keyof T]-?: (Key & string) | KeysWithin<T[Key]> }[keyof T]
    : never;

/** The keys that give a line its shape, and need no name. */
type Structure = 'sides' | 'specialRules' | 'add' | 'where' | 'set' | 'remove';

export const KEYS: Terms<Exclude<KeysWithin<Omit<ImportOptions, 'accept'>>, Structure>> = {
  name: both('name', 'nom'),
  date: both('date', 'date'),
  front: both('theatre', 'théâtre'),
  first: both('first to play', 'premier à jouer'),
  allies: both('Allies', 'Alliés'),
  axis: both('Axis', 'Axe'),
  terrain: both('terrain', 'terrain'),
  units: both('units', 'unités'),
  objectives: both('objectives', 'objectifs'),

  commissar: both('political commissar', 'commissaire politique'),
  japanese: both('Imperial Japanese Army', 'armée impériale japonaise'),
  marines: both('Marine command', 'commandement des Marines'),
  commonwealth: both('Commonwealth command', 'commandement du BCF'),
  italian: both('Italian Royal Army', 'armée royale italienne'),
  italianHighCommand: both('Italian High Command', 'haut commandement italien'),
  airDrops: both('air drops', 'parachutages'),
  airStrikes: both('air strikes', 'frappes aériennes'),
  airRules: both('air rules', 'règles aériennes'),
  blitz: both('blitz rules', 'règles du Blitz'),
  slowArmour: both('slow armour', 'blindés lents'),
  desert: both('desert warfare', 'guerre du désert'),
  night: both('night', 'nuit'),
  smokeScreen: both('smoke screen', 'écran de fumée'),
  oasisRecovery: both('recovery as in an oasis', 'récupération comme dans une oasis'),
  headquarters: both('headquarters to capture', 'quartiers généraux à capturer'),
  bridgeDemolition: both('blowing bridges', 'destruction de ponts'),
  sabotage: both('sabotage', 'sabotage'),
  spotting: both('spotting for artillery', 'observation avancée'),
  closedHexes: both('closed hexes', 'hexagones interdits'),
  decoyMedal: both('a medal for the first decoy', 'une médaille pour le premier leurre'),
  exitsNeeded: both('units that must exit', 'unités qui doivent sortir'),
  deck: both('deck', 'pioche'),
  airPowerAsBombard: both(
    'Air Power played as Artillery Bombard',
    'Attaque aérienne jouée comme Tir d’artillerie',
  ),
  removedCards: both('cards left out', 'cartes retirées'),
  bannedCards: both('banned cards', 'cartes interdites'),
  cardSwaps: both('cards played as another', 'cartes jouées comme une autre'),
  noMedalsForKills: both('no medals for eliminations', 'pas de médaille pour les éliminations'),
  reinforcements: both('reinforcements', 'renforts'),
  attrition: both('attrition', 'attrition'),
  timeLimit: both('the game ends with the deck', 'fin de partie à l’épuisement de la pioche'),
  growingHand: both('growing hand', 'main croissante'),
  resupply: both('resupply', 'ravitaillement'),
  armourBreakthrough: both('armour breakthrough', 'percée de blindés'),
  supplyTrain: both('supply train', 'train de ravitaillement'),
  revisedSight: both('revised line of sight', 'ligne de mire révisée'),
  overlord: both('Overlord rules', 'règles Overlord'),

  ace: both('ace', 'as'),
  aim: both('aimed at', 'point visé'),
  aircraft: both('aircraft', 'avions'),
  amphibious: both('amphibious', 'amphibie'),
  armourClass: both('class', 'classe'),
  as: both('played as', 'jouées comme'),
  boats: both('collapsible boats', 'canots pliants'),
  camouflaged: both('camouflage', 'camouflage'),
  cannotExit: both('cannot exit', 'sortie interdite'),
  cards: both('cards', 'cartes'),
  classes: both('classes', 'classes'),
  clearsMines: both('clears mines', 'déminage'),
  control: both('control', 'contrôle'),
  count: both('number', 'nombre'),
  dice: both('dice', 'dés'),
  falling: both('nightfall', 'tombée de la nuit'),
  figures: both('figures', 'figurines'),
  flags: both('flags ignored', 'drapeaux ignorés'),
  from: both('starting on', 'au départ en'),
  heldBy: both('otherwise held by', 'détenteur par défaut'),
  hex: both('hex', 'hexagone'),
  hexes: both('hexes', 'hexagones'),
  infantryMedals: both('medals for infantry', 'médailles pour l’infanterie'),
  kept: both('kept', 'acquis'),
  kind: both('kind', 'nature'),
  landingCraft: both('landing craft', 'barge de débarquement'),
  lateWar: both('late war', 'fin de guerre'),
  leader: both('heroic leader', 'commandant héroïque'),
  longestMove: both('longest move', 'déplacement maximal'),
  medals: both('medals', 'médailles'),
  method: both('method', 'méthode'),
  model: both('model', 'modèle'),
  motorised: both('motorised', 'motorisation'),
  nation: both('nation', 'nation'),
  needsNeighbour: both('needs a unit on or next to it', 'avec une unité sur place ou adjacente'),
  only: both('only for', 'seulement pour'),
  optional: both('by choice', 'au choix'),
  orientation: both('orientation', 'orientation'),
  owner: both('owner', 'propriétaire'),
  regroups: both('no orders in the first turn', 'pas d’activation au premier tour'),
  removes: both('capture removes', 'la prise retire'),
  required: both('needed to win', 'indispensable à la victoire'),
  rolledBy: both('rolled by', 'camp qui lance les dés'),
  scatter: both('drift', 'dérive'),
  sections: both('sections', 'sections'),
  shape: both('shape', 'tracé'),
  side: both('side', 'camp'),
  sorties: both('Air Sortie cards', 'cartes Sortie aérienne'),
  stars: both('stars', 'étoiles'),
  turn: both('turn', 'tour'),
  turnEnd: both('at the end of the turn', 'en fin de tour'),
  turnStart: both('at the start of the turn', 'en début de tour'),
  type: both('type', 'type'),
  types: both('types', 'types'),
  unit: both('unit', 'unité'),
  waiting: both('waiting on', 'en attente en'),
  when: both('turn', 'tour'),
  whileHolding: both('while holding', 'en tenant'),
  winner: both('winner', 'vainqueur'),
};

export const CLASSES: Terms<UnitClass> = {
  infantry: both('infantry', 'infanterie'),
  armour: both('armour', 'blindés'),
  artillery: both('artillery', 'artillerie'),
  ship: both('ship', 'navire'),
  train: both('train', 'train'),
  aircraft: both('aircraft', 'avion'),
};

export const FRONTS: Terms<Front> = {
  western: both('Western Front', 'front de l’Ouest'),
  eastern: both('Eastern Front', 'front de l’Est'),
  mediterranean: both('Mediterranean', 'front méditerranéen'),
  pacific: both('Pacific', 'front du Pacifique'),
};

type Choice =
  | 'majority'
  | 'sole'
  | 'for-good'
  | 'until-taken'
  | 'automatic'
  | 'dice'
  | 'daylight'
  | 'standard'
  | 'breakthrough';

/** The other words that a value may be, besides cards, terrains and types of unit. */
export const VALUES: Terms<Objective['kind'] | ArmourClass | Section | Choice> = {
  hold: both('hexes to hold', 'hexagones à tenir'),
  'sudden-death': both('sudden death', 'mort subite'),
  exit: both('exit', 'sortie'),
  'empty-section': both('section free of the enemy', 'section vide d’ennemis'),
  light: both('light armour', 'blindés légers'),
  normal: both('normal armour', 'blindés normaux'),
  heavy: both('heavy armour', 'blindés lourds'),
  left: both('left', 'gauche'),
  centre: both('centre', 'centre'),
  right: both('right', 'droite'),
  majority: both('majority', 'majoritaire'),
  sole: both('sole', 'exclusif'),
  'for-good': both('for good', 'définitivement'),
  'until-taken': both('until the enemy takes it', 'jusqu’à sa prise par l’ennemi'),
  automatic: both('automatic', 'automatique'),
  dice: both('by dice', 'aux dés'),
  daylight: both('the first in full daylight', 'le premier en plein jour'),
  standard: both('standard', 'ordinaire'),
  breakthrough: both('Breakthrough', 'Breakthrough'),
};
