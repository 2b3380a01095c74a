import type { Obstacle } from '../../../core/errors.js';
import type { BlockClass, LinkKind, NoEffect, ObstacleKind } from '../../../fulda/index.js';
import { findIn } from '../../words/look-up.js';
import type { Table } from '../phrases.js';
import { TERRAIN } from './names.js';

export const LINKS: Table<LinkKind> = {
  open: 'open ground',
  'zone-limit': 'same room',
  aperture: 'door or window',
  wall: 'wall',
  'outer-wall': 'outer wall',
  stairs: 'stairs',
  ladder: 'ladder',
  climb: 'climb from friendly armour',
  roof: 'roof',
  access: 'way underground',
  tunnel: 'tunnel',
};

const OBSTACLES: Table<ObstacleKind> = {
  ...LINKS,
  ...TERRAIN,
  'zone-limit': 'the limit of a zone',
  climb: 'a roof with no ladder',
  block: 'a block',
  vehicle: 'a vehicle',
  smoke: 'smoke',
  dark: 'the dark',
};

/** What follows the reason of a refusal. */
export const obstacleText = ({ name, terrain }: Obstacle): string =>
  ` (in the way: ${findIn(OBSTACLES, terrain) ?? terrain} at ${name})`;

export const A_CLASS: Table<BlockClass> = {
  foot: 'a foot block',
  unarmoured: 'an unarmoured vehicle',
  armoured: 'an armoured vehicle',
  tank: 'a tank',
};

export const noEffectText = ({ weapon, upTo, target }: NoEffect): string =>
  target
    ? `no effect: this ${weapon} weapon cannot harm ${A_CLASS[target]}`
    : `no effect if the hidden block is heavier than ${A_CLASS[upTo]}: this ${weapon} weapon could not harm it`;
