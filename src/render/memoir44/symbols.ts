import type { Side, TerrainKind, UnitType } from '../../memoir44/index.js';

/** Two letters each, all different: a capital starts a ground, a small letter what lies on it. */
export const TERRAIN_SYMBOLS: Readonly<Record<TerrainKind, string>> = {
  countryside: 'Co',
  forest: 'Fo',
  hedgerow: 'He',
  town: 'To',
  church: 'Ch',
  hill: 'Hi',
  'steep-hill': 'St',
  bluff: 'Bl',
  cliff: 'Cl',
  mountain: 'Mo',
  beach: 'Be',
  shore: 'Sh',
  ocean: 'Oc',
  river: 'Ri',
  'wide-river': 'Wr',
  bridge: 'br',
  'bridge-section': 'bs',
  bunker: 'bu',
  'field-bunker': 'fb',
  sandbags: 'sb',
  'sea-wall': 'sw',
  wire: 'wi',
  hedgehog: 'hh',
  impassable: 'xx',
  'blocks-artillery': 'ba',
};

/** Two small letters each, all different. */
export const UNIT_SYMBOLS: Readonly<Record<UnitType, string>> = {
  infantry: 'in',
  'special-forces': 'sf',
  resistance: 're',
  armour: 'tk',
  'elite-armour': 'et',
  artillery: 'ar',
};

/** Brackets and letter case both tell the sides apart, so that no colour is needed. */
export const SIDE_STYLES: Readonly<Record<Side, (text: string) => string>> = {
  allies: (text) => `(${text})`,
  axis: (text) => `[${text.toUpperCase()}]`,
};

export const OBJECTIVE_SYMBOL = '*';
