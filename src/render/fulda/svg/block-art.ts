import type { RosterEntry } from '../../../fulda/tactics/scenario/plan-types.js';
import type { Trait, UnitValues } from '../../../fulda/tactics/scenario/values.js';
import { PICTOGRAMS } from '../../svg/pictograms.js';

// A scenario may define types of its own, so a block's picture follows from what it can do.

const ROLES: Readonly<Record<NonNullable<RosterEntry['role']>, string>> = {
  leader: PICTOGRAMS.leader,
  commander: PICTOGRAMS.commander,
  'command-post': PICTOGRAMS.commandPost,
  logistics: PICTOGRAMS.supplies,
  dummy: PICTOGRAMS.dummy,
};

/** The first that a foot block has tells its trade. */
const TRADES: readonly (readonly [Trait, string])[] = [
  ['engineer', PICTOGRAMS.engineers],
  ['support', PICTOGRAMS.medics],
  ['no-lane', PICTOGRAMS.sniper],
  ['fire-observer', PICTOGRAMS.observer],
  ['observer', PICTOGRAMS.scouts],
];

/** A squad's own weapons reach no further. */
const RIFLE_RANGE = 10;

function footArt({ traits, light, heavy }: UnitValues): string {
  const trade = TRADES.find(([trait]) => traits?.includes(trait));
  if (trade) return trade[1];
  if (heavy && heavy.range > RIFLE_RANGE) return PICTOGRAMS.antiTank;
  return light && light.range > RIFLE_RANGE ? PICTOGRAMS.machineGun : PICTOGRAMS.squad;
}

export function blockArt({ role, values }: RosterEntry): string {
  // A vehicle that leads its force must not pass for a foot block.
  if (role && (role !== 'leader' || values.class === 'foot')) return ROLES[role];
  switch (values.class) {
    case 'foot':
      return footArt(values);
    case 'unarmoured':
      return values.traits?.includes('support') ? PICTOGRAMS.supplies : PICTOGRAMS.lorry;
    case 'armoured':
      if (!values.passengers) return PICTOGRAMS.armouredCar;
      return values.heavy ? PICTOGRAMS.fightingVehicle : PICTOGRAMS.carrier;
    case 'tank':
      return PICTOGRAMS.tank;
  }
}
