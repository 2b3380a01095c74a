import type { UnitType } from '../../../memoir44/unit-types.js';
import { PICTOGRAMS } from '../../svg/pictograms.js';
import {
  circle,
  fill,
  GOLD,
  moved,
  PAPER,
  PEN,
  RED,
  star,
  stroke,
  text,
} from '../../svg/shapes.js';
import { badge } from '../../svg/tokens.js';

export const UNIT_ART: Readonly<Record<UnitType, string>> = {
  infantry: PICTOGRAMS.squad,
  'special-forces': PICTOGRAMS.commandos,
  resistance: PICTOGRAMS.partisans,
  armour: PICTOGRAMS.tank,
  'elite-armour': PICTOGRAMS.eliteTank,
  artillery: PICTOGRAMS.gun,
  engineers: PICTOGRAMS.engineers,
  'ski-troops': PICTOGRAMS.skiers,
  cavalry: PICTOGRAMS.rider,
  sniper: PICTOGRAMS.sniper,
  'anti-tank-team': PICTOGRAMS.antiTank,
  'machine-gun-team': PICTOGRAMS.machineGun,
  'mortar-team': PICTOGRAMS.mortar,
  'flame-tank': PICTOGRAMS.flameTank,
  tiger: PICTOGRAMS.heavyTank,
  'big-gun': PICTOGRAMS.bigGun,
  'mobile-artillery': PICTOGRAMS.mobileGun,
  rockets: PICTOGRAMS.rockets,
  'heavy-anti-tank-gun': PICTOGRAMS.antiTankGun,
  destroyer: PICTOGRAMS.ship,
  train: PICTOGRAMS.engine,
  wagon: PICTOGRAMS.wagon,
  aircraft: PICTOGRAMS.aircraft,
};

const SHIELD = 'M-4.5-5h9v5q0 4-4.5 6-4.5-2-4.5-6z';

export const BADGES = {
  'light armour': badge(stroke(SHIELD, PEN, 1.2)),
  'normal armour': badge(stroke(SHIELD, PEN, 1.2) + fill('M-4.5-5H0V6q-4.5-2-4.5-6z', PEN)),
  'heavy armour': badge(fill(SHIELD, PEN, PEN, 1.2)),
  leader: badge(stroke('M-4 0 0-3.5 4 0M-4 4.5 0 1 4 4.5', PEN, 1.8), GOLD),
  ace: badge(fill('M0-6 4.5 0 0 6-4.5 0z', PEN), GOLD),
  boats: badge(fill('M-6 0H6L3.5 4h-7z', PEN) + stroke('M3-5-2 6', PEN, 1.2), '#bfe2f5'),
  'landing craft': badge(fill('M-6-1h7l5-4 1 1-4 4v4h-8z', PEN), '#bfe2f5'),
  'mortars set up': badge(stroke('M-3 4 3-4', PEN, 2.8) + stroke('M1-1 4 4.5M-5 4.5H5', PEN, 1.2)),
  'cross-hair': badge(stroke(`${circle(0, 0, 3.5)}M-6 0H6M0-6V6`, PEN, 1.3), RED, PAPER),
  'cannot move': badge(stroke('M-3.5-3.5l7 7M3.5-3.5l-7 7', PEN, 2.2), RED, PAPER),
  'in a rush': badge(stroke('M-4.5-4-1 0-4.5 4M1-4 4.5 0 1 4', PEN, 1.8), RED, PAPER),
  passenger: badge(moved(0, 0, PICTOGRAMS.squad, 0.36)),
} as const;

export const crewBadge = (crew: number): string =>
  badge(
    fill(`${circle(-3.6, -2.6, 1.7)}M-5.8 4V1a2.2 2 0 0 1 4.4 0v3z`, PEN) + text(2.8, 0, crew, 10),
  );

/** For a unit that is worth other medals than the usual. */
export const worthBadge = (medals: number): string =>
  badge(fill(star(-3.2, 0, 3.8), PEN) + text(3.4, 0, medals, 10), GOLD);

export const nationBadge = (nation: string): string => badge(text(0, 0, nation.toUpperCase(), 8));
