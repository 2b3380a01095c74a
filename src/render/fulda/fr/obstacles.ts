import type { Obstacle } from '../../../core/errors.js';
import type { BlockClass, LinkKind, NoEffect, ObstacleKind } from '../../../fulda/index.js';
import { findIn } from '../../words/look-up.js';
import type { Table } from '../phrases.js';
import { COLON } from './grammar.js';
import { TERRAIN, WEAPONS } from './names.js';

export const LINKS: Table<LinkKind> = {
  open: 'passage libre',
  'zone-limit': 'même pièce',
  aperture: 'ouverture',
  wall: 'mur',
  'outer-wall': 'mur d’enceinte',
  stairs: 'escalier',
  ladder: 'échelle',
  climb: 'escalade depuis un blindé ami',
  roof: 'toit',
  access: 'entrée de souterrain',
  tunnel: 'galerie',
};

const OBSTACLES: Table<ObstacleKind> = {
  ...LINKS,
  ...TERRAIN,
  'zone-limit': 'limite de zone',
  climb: 'toit sans échelle',
  wreck: 'épave de véhicule',
  block: 'un bloc',
  vehicle: 'un véhicule',
  smoke: 'fumigène',
  dark: 'l’obscurité',
};

/** What follows the reason of a refusal. */
export const obstacleText = ({ name, terrain }: Obstacle): string =>
  ` (obstacle${COLON} ${findIn(OBSTACLES, terrain) ?? terrain} en ${name})`;

export const A_CLASS: Table<BlockClass> = {
  foot: 'un bloc à pied',
  unarmoured: 'un véhicule non blindé',
  armoured: 'un véhicule blindé',
  tank: 'un char',
};

export const noEffectText = ({ weapon, upTo, target }: NoEffect): string =>
  target
    ? `sans effet${COLON} ${WEAPONS[weapon]} de ce bloc ne peut rien contre ${A_CLASS[target]}`
    : `sans effet si le bloc caché est plus lourd qu’${A_CLASS[upTo]}${COLON} ${WEAPONS[weapon]} de ce bloc ne pourrait rien contre lui`;
