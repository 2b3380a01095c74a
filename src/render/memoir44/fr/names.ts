import type { ListedCard } from '../../../memoir44/cards.js';
import type { Face, Section, Side } from '../../../memoir44/index.js';
import type { ArmourClass, ListedUnit } from '../../../memoir44/unit-types.js';
import type { Noun, Table } from '../phrasebook.js';
import { agreeing, feminine, femininePlural, masculine, masculinePlural, the } from './grammar.js';

export const SIDES: Table<Side, Noun> = {
  allies: masculinePlural('Alliés'),
  axis: masculine('Axe'),
};

export const CARDS: Table<ListedCard | 'hidden'> = {
  'recon-left': 'Reconnaissance (gauche)',
  'recon-centre': 'Reconnaissance (centre)',
  'recon-right': 'Reconnaissance (droite)',
  'probe-left': 'Accrochage (gauche)',
  'probe-centre': 'Accrochage (centre)',
  'probe-right': 'Accrochage (droite)',
  'attack-left': 'Attaque (gauche)',
  'attack-centre': 'Attaque (centre)',
  'attack-right': 'Attaque (droite)',
  'assault-left': 'Assaut (gauche)',
  'assault-centre': 'Assaut (centre)',
  'assault-right': 'Assaut (droite)',
  'recon-in-force': 'Reconnaissance en force',
  'pincer-move': 'Encerclement',
  'general-advance': 'Attaque frontale',
  'direct-from-hq': 'Directive du QG',
  'move-out': 'En avant',
  'infantry-assault': 'Assaut d’infanterie',
  'armor-assault': 'Assaut de blindés',
  'counter-attack': 'Contre-attaque',
  'artillery-bombard': 'Tir d’artillerie',
  'close-assault': 'Combat rapproché',
  firefight: 'Fusillade',
  'dig-in': 'Consolidation de position',
  'behind-enemy-lines': 'Infiltration',
  'medics-and-mechanics': 'Médecins & mécanos',
  'their-finest-hour': 'Action héroïque',
  barrage: 'Tir de barrage',
  'air-power': 'Attaque aérienne',
  ambush: 'Embuscade',
  'air-sortie': 'Sortie aérienne',
  hidden: 'Carte cachée',
};

export const FACES: Table<Face> = {
  infantry: 'soldat',
  armour: 'char',
  grenade: 'grenade',
  star: 'étoile',
  flag: 'drapeau',
};

/** Each follows "section" or "pile". */
export const SECTIONS: Table<Section> = {
  left: 'de gauche',
  centre: 'du centre',
  right: 'de droite',
};

export const UNITS: Table<ListedUnit, Noun> = {
  infantry: feminine('infanterie'),
  'special-forces': feminine('infanterie spéciale'),
  resistance: masculinePlural('résistants'),
  armour: masculinePlural('blindés'),
  'elite-armour': masculinePlural('blindés d’élite'),
  artillery: feminine('artillerie'),
  engineers: masculine('génie'),
  'ski-troops': femininePlural('troupes à ski'),
  cavalry: feminine('cavalerie'),
  sniper: masculine('tireur d’élite'),
  'anti-tank-team': feminine('équipe antichar'),
  'machine-gun-team': masculinePlural('mitrailleurs'),
  'mortar-team': masculinePlural('mortiers'),
  'flame-tank': masculinePlural('chars lance-flammes'),
  tiger: masculine('char Tigre'),
  'big-gun': feminine('artillerie lourde'),
  'mobile-artillery': feminine('artillerie mobile'),
  rockets: femininePlural('Katioucha'),
  'heavy-anti-tank-gun': masculine('canon antichar lourd'),
  destroyer: masculine('destroyer'),
  train: masculine('train'),
  wagon: masculine('wagon'),
  aircraft: masculine('avion'),
  'supply-truck': masculine('camion de ravitaillement'),
  'half-track': masculine('semi-chenillé'),
  'patrol-car': feminine('voiture de patrouille'),
  'tank-destroyer': masculine('chasseur de chars'),
  'aircraft-carrier': masculine('porte-avions'),
};

const CLASSES: Table<ArmourClass, (tank: Noun) => string> = {
  light: (tank) => agreeing(tank, tank.feminine ? 'légèr' : 'léger'),
  normal: (tank) => (tank.plural && !tank.feminine ? 'normaux' : agreeing(tank, 'normal')),
  heavy: (tank) => agreeing(tank, 'lourd'),
};

/** The class comes last, except in "blindés lourds d’élite". */
export const ofClass = (armourClass: ArmourClass, tank: Noun): Noun => ({
  ...tank,
  text: tank.text.replace(/(?: d’élite)?$/, (elite) => ` ${CLASSES[armourClass](tank)}${elite}`),
});

export function ownedBy(side: Side, noun: Noun): Noun {
  const owner = side === 'allies' ? agreeing(noun, 'allié') : 'de l’Axe';
  return { ...noun, text: `${noun.text} ${owner}` };
}

export const army = (side: Side): Noun => the(SIDES[side]);
