import type { ListedUnit } from '../../../memoir44/unit-types.js';
import { PICTOGRAMS } from '../../svg/pictograms.js';
import { fill, GOLD, PAPER, PEN, RED, star, stroke, text } from '../../svg/shapes.js';
import { badge } from '../../svg/tokens.js';

export const PIECE = { width: 48, height: 37 };

export const UNIT_ART: Readonly<Record<ListedUnit, string>> = {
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
  'supply-truck': PICTOGRAMS.supplies,
  'half-track': PICTOGRAMS.halfTrack,
  'patrol-car': PICTOGRAMS.armouredCar,
  'tank-destroyer': PICTOGRAMS.tankDestroyer,
  'aircraft-carrier': PICTOGRAMS.flatTop,
};

export const CANNOT_MOVE = badge(stroke('M-3.5-3.5l7 7M3.5-3.5l-7 7', PEN, 2.2), RED, PAPER);

/** The ground of a badge for anything that floats. */
export const AFLOAT = '#bfe2f5';

/** For a unit that is worth other medals than the usual. */
export const worthBadge = (medals: number): string =>
  badge(fill(star(-3.2, 0, 3.8), PEN) + text(3.4, 0, medals, 10), GOLD);

export const nationBadge = (nation: string): string => badge(text(0, 0, nation.toUpperCase(), 8));
