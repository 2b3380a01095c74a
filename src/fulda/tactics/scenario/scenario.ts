import type { ScenarioNumber } from '../../campaign/scenarios.js';
import type { Side } from '../../side.js';
import type { Sheet } from '../town/sheet.js';
import type { CounterKind } from './plan-types.js';
import type { Changes } from './values-schema.js';
import type { Quality, SupportKind, Values } from './values.js';

export const SCENARIO_FORMAT = 'hexfront-fulda-scenario';
export const SCENARIO_VERSION = 1;

/**
 * Some locations. Each part is a location (`A2810`, `A25.2`), a building (`A25`), the rectangle
 * between two hexes (`A0101-B0518`), `buildings` or `off-map ends`. After `not `, it is taken away.
 */
export type Area = readonly string[];

export const ROLES = ['leader', 'commander', 'command-post', 'logistics'] as const;
/** What a block is to the rules of command and to the victory conditions. */
export type Role = (typeof ROLES)[number];

/** A block of the order of battle. */
export interface BlockSpec {
  /** A key of `values.units`. */
  readonly type: string;
  /** By default, its force's name and its number in the list. */
  readonly name?: string;
  /** By default, a block whose type is named like a role has that role. */
  readonly role?: Role;
  /** By default, its force's. */
  readonly quality?: Quality;
  /** By default, its force's, or else its type's. */
  readonly nightVision?: boolean;
  /** Whether it must stay where it is set up. */
  readonly immobile?: boolean;
  /** Its location in the ready-made set-up. By default, the first free one of its force's area. */
  readonly at?: string;
  /** The name of the vehicle of its force that it starts in. */
  readonly aboard?: string;
}

/** A platoon with its attachments. It has either `setUp` or `entry`. */
export interface ForceSpec {
  /** Carry-overs and victory conditions find the force by it. */
  readonly name: string;
  /** By default, `veteran`. */
  readonly quality?: Quality;
  /** The default for its blocks. */
  readonly nightVision?: boolean;
  /** Where its blocks may be set up. */
  readonly setUp?: Area;
  /** The hexes or underground spaces by which it enters, mounted as far as seats allow. */
  readonly entry?: Area;
  /** The first turn in which it may enter. By default, 1. */
  readonly fromTurn?: number;
  /** It enters only once NATO has launched its counter-attack. */
  readonly counterAttacks?: boolean;
  /** Its blocks, one of them its leader, in the order in which they are set up. */
  readonly blocks: readonly BlockSpec[];
}

/** A side's dummy blocks. */
export interface DummiesSpec {
  /** How many the side has. */
  readonly count: number;
  /** Without it, they come out of the underground exits in play. */
  readonly setUp?: Area;
  /** Their locations in the ready-made set-up. */
  readonly at?: readonly string[];
}

/** What one side brings. */
export interface ArmySpec {
  /** Each has one impulse a turn. */
  readonly forces: readonly ForceSpec[];
  /** By default, none. */
  readonly dummies?: DummiesSpec;
  /** Its 3D actions. */
  readonly support?: Readonly<
    Partial<
      Record<
        SupportKind,
        {
          /** How many times it may land in the battle. */
          readonly uses: number;
          /** How many may be requested in one turn. */
          readonly perTurn: number;
        }
      >
    >
  >;
}

/** The No Man's Land counters, and how they are placed. */
export interface CountersSpec {
  /** How many there are of each kind. */
  readonly pool: Readonly<Partial<Record<CounterKind, number>>>;
  /** Whether they are placed face up. By default they are drawn blind. */
  readonly faceUp?: boolean;
  /** The sides that take turns to place them. By default the defender, then the attacker. */
  readonly placers?: readonly Side[];
  /** By default, the whole map. */
  readonly area?: Area;
  /** The fewest EP between two counters. By default, 1. */
  readonly spacing?: number;
  /** The fewest EP between a counter and an underground exit. */
  readonly exitGap?: number;
  /** The face-down barricades that NATO may add. */
  readonly extraBarricades?: number;
  /** The EP by which NATO may move each counter. */
  readonly shift?: number;
  /** Whether it does so before the blocks are set up, rather than after. */
  readonly shiftsFirst?: boolean;
}

/** The undergrounds in play. */
export interface UndergroundsSpec {
  /** The letters of the accesses where an exit may be. By default, all those of the maps. */
  readonly sites?: readonly string[];
  /** How many of them are real, drawn at random. By default, all but the blanks. */
  readonly real?: number;
  /** The blank counters that NATO places on other sites. */
  readonly blank?: number;
  /** The sides that know from the start which exits are real. */
  readonly knownTo: readonly Side[];
  /** Whether NATO's blocks may get away by a tunnel's off-map end. */
  readonly exfiltration?: boolean;
}

/** Buildings that only one side's briefing names: `count` of the candidates, drawn at random. */
export interface ObjectivesSpec {
  /** The side that is told. */
  readonly side: Side;
  /** Names of buildings, such as `A25`. */
  readonly candidates: readonly string[];
  /** How many of them are drawn. */
  readonly count: number;
}

/** What the victory conditions speak of. */
export interface LandmarksSpec {
  /** Scenario 1. */
  readonly depot?: Area;
  /** Scenario 5: where NATO's forces must gather. */
  readonly regrouping?: Area;
  /** Scenario 5: where the Pact's forces must gather. */
  readonly attackBase?: Area;
  /** Scenario 3: the buildings that NATO must control. */
  readonly keyBuildings?: readonly string[];
  /** Scenario 3: the buildings that the Pact must be kept away from. */
  readonly watchedBuildings?: readonly string[];
  /** Scenario 6: the buildings under the Hague Convention. */
  readonly protectedBuildings?: readonly string[];
}

/** A battle: its maps, forces and set-up. It is plain JSON. */
export interface Scenario {
  /** Marks a file as a Fulda scenario. */
  readonly format: typeof SCENARIO_FORMAT;
  /** The version of that format. */
  readonly version: typeof SCENARIO_VERSION;
  /** The booklet's scenario whose length, initiative, events and victory conditions apply. */
  readonly number: ScenarioNumber;
  /** Its title. */
  readonly name: string;
  /** A few sentences for both players, with no effect on play. */
  readonly briefing?: string;
  /** Each is the name of a bundled map, or a whole map. */
  readonly maps: readonly (string | Sheet)[];
  /** What differs from our values, key by key. */
  readonly values?: Changes<Values>;
  /** Whether `values` holds every value, so that none of ours is used. */
  readonly completeValues?: boolean;
  /** It sets up first, and starts in control of the buildings of its set-up areas. */
  readonly defender: Side;
  /** NATO's order of battle. */
  readonly nato: ArmySpec;
  /** The Pact's order of battle. */
  readonly pact: ArmySpec;
  /** The side that may request 3D actions before any block is set up. */
  readonly openingSupport?: Side;
  /** By default, none. */
  readonly counters?: CountersSpec;
  /** Without it, the undergrounds are not in play. */
  readonly undergrounds?: UndergroundsSpec;
  /** The victory conditions of scenarios 2 and 6 need them. */
  readonly secretObjectives?: ObjectivesSpec;
  /** The places that its victory conditions need. */
  readonly landmarks?: LandmarksSpec;
}
