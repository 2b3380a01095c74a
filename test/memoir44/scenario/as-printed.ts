import type { ImportOptions } from '../../../src/memoir44/scenario/amend.js';

// The import options with which published scenarios play as their briefings say. They are our own
// reading. A file that is not listed needs none.

const AXIS_HAS_NO_AIR_POWER = [{ side: 'axis', cards: ['air-power'] }] as const;
const OVERLORD_TOP_ROW = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((column) => `${column}9`);
const times = <T>(count: number, item: T): T[] => Array.from({ length: count }, () => item);

export const AS_PRINTED: Readonly<Record<string, ImportOptions>> = {
  '2-pegasus-bridge.m44': { specialRules: { growingHand: { side: 'axis', cards: 4 } } },

  '13-omaha-beach-overlord.m44': {
    objectives: [{ add: { kind: 'exit', side: 'allies', hexes: OVERLORD_TOP_ROW } }],
    specialRules: {
      cardSwaps: [
        { cards: ['recon-left', 'recon-centre', 'recon-right'], as: 'barrage', optional: true },
      ],
    },
  },

  '1367-prokhorovka-overlord.m44': {
    terrain: [
      {
        where: { kind: 'river', hexes: ['R9', 'q8', 'Q7', 'R5', 'R3', 'r2', 'S1'] },
        set: { kind: 'ford' },
      },
    ],
  },

  '1517-peleliu-landings-overlord.m44': {
    sides: { allies: { medals: 13 }, axis: { medals: 13 } },
    specialRules: { marines: 'allies' },
    objectives: [
      {
        where: { kind: 'hold' },
        set: { hexes: ['L9', 'P9', 'q8', 'o6'], count: 3, kept: 'for-good' },
      },
    ],
  },

  '1518-sugar-loaf-and-half-moon.m44': {
    objectives: [
      { where: { kind: 'empty-section' }, set: { sections: ['left'] } },
      { add: { kind: 'empty-section', side: 'allies', sections: ['centre'] } },
      { add: { kind: 'empty-section', side: 'allies', sections: ['right'] } },
    ],
  },

  '3129-operation-crusader.m44': {
    objectives: [{ where: { hexes: ['F1'] }, set: { kept: 'for-good' } }],
  },

  '4000-the-tatsinskaya-raid.m44': {
    objectives: [{ where: { hexes: ['g10'] }, set: { required: true } }],
  },

  // British figures switch the rule on, and this briefing does not.
  '4625-coldstream-hill.m44': { specialRules: { commonwealth: null } },

  '4717-nach-moskau.m44': {
    sides: { allies: { medals: 15 }, axis: { medals: 15 } },
    specialRules: { attrition: { side: 'axis', dice: 2 } },
    objectives: [
      { remove: { hexes: ['G1'] } },
      { add: { kind: 'sudden-death', side: 'axis', hexes: ['G1'] } },
    ],
  },

  '5841-the-surrender-of-elsters-column.m44': {
    specialRules: {
      noMedalsForKills: ['axis'],
      airStrikes: [{ side: 'allies' }],
      removedCards: ['barrage'],
      bannedCards: AXIS_HAS_NO_AIR_POWER,
    },
  },

  '6369-operation-amherst.m44': {
    terrain: [{ where: { kind: 'countryside' }, set: { kind: 'flooded-field' } }],
    specialRules: {
      airDrops: times(3, { side: 'allies', unit: { type: 'special-forces' }, count: 3 }),
    },
  },

  '6433-breakthrough-at-mortain.m44': {
    specialRules: {
      noMedalsForKills: ['axis'],
      airRules: { sorties: { allies: 2, axis: 0, deck: 0 }, aircraft: { allies: ['spitfire'] } },
      airStrikes: [{ side: 'allies' }],
      cardSwaps: [{ side: 'axis', cards: ['air-power'], as: 'artillery-bombard' }],
    },
  },

  '6541-breakthrough-to-the-beach.m44': {
    units: [
      { where: { type: 'mobile-artillery' }, set: { amphibious: true } },
      { where: { type: 'flame-tank' }, set: { clearsMines: true } },
      { where: { hexes: ['g6'] }, set: { medals: 0 } },
    ],
    objectives: [
      { where: { side: 'axis' }, set: { kept: 'for-good', only: { classes: ['armour'] } } },
      { where: { side: 'allies' }, set: { kept: 'for-good', only: { from: ['F1', 'G1', 'I1'] } } },
    ],
    specialRules: {
      commonwealth: null,
      bannedCards: AXIS_HAS_NO_AIR_POWER,
      reinforcements: [
        { side: 'axis', medals: 5, waiting: ['H17', 'K17', 'L17', 'M17', 'l16'] },
        {
          side: 'allies',
          medals: 5,
          units: [
            ...times(5, { type: 'infantry' } as const),
            ...times(2, { type: 'armour' } as const),
          ],
        },
      ],
    },
  },
};
