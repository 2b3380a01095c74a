import type { ScenarioNumber } from '../../campaign/scenarios.js';
import type { Side } from '../../side.js';
import type { Place, BuiltTown } from '../town/town.js';
import type { Quality, SupportKind, UnitValues, Values } from './values.js';

/** A block's index in the order of battle of both sides. */
export type BlockId = number;

/** A force's index among those of both sides. */
export type ForceId = number;

export const COUNTER_KINDS = ['population', 'toxic', 'ied', 'barricade', 'wreck'] as const;
/**
 * A kind of No Man's Land counter.
 *
 * @useDeclaredType
 */
export type CounterKind = (typeof COUNTER_KINDS)[number];

/** A line of the order of battle. */
export interface RosterEntry {
  /** The block's id, in states, actions and events. */
  readonly id: BlockId;
  /** Its owner. */
  readonly side: Side;
  /** Such as `Morris 2`. Unique within its side. */
  readonly name: string;
  /** A key of `values.units`, or `dummy`. */
  readonly type: string;
  /** A dummy's are those of a foot block with no weapon. */
  readonly values: UnitValues;
  /** The force that it starts in; -1 for a dummy. */
  readonly force: ForceId;
  /** What it is to the rules of command and to the victory conditions, if anything. */
  readonly role: 'leader' | 'commander' | 'command-post' | 'logistics' | 'dummy' | null;
  /** Before any carry-over. */
  readonly quality: Quality;
  /** Whether it sees further at night, and fights without the penalty for the dark. */
  readonly nightVision: boolean;
  /** Whether it must stay where it is set up. */
  readonly immobile: boolean;
  /** For a force that enters later, or a ready-made set-up: the vehicle that it starts in, or -1. */
  readonly carrier: BlockId;
  /** Where the ready-made set-up puts it; -1 if it is aboard or enters later. */
  readonly ready: Place;
}

/** A platoon, with its attachments. */
export interface Force {
  /** The force's id, in states, actions and events. */
  readonly id: ForceId;
  /** Its owner. */
  readonly side: Side;
  /** As in the booklet, where that names it. */
  readonly name: string;
  /** The block from which its command range is measured. */
  readonly leader: BlockId;
  /** Where it is set up; empty if it enters later. */
  readonly setUp: readonly Place[];
  /** The edge hexes, or underground spaces, by which it enters; empty if it is set up. */
  readonly entry: readonly Place[];
  /** The first turn in which it may enter. */
  readonly fromTurn: number;
  /** It enters only once its side has launched its counter-attack. */
  readonly counterAttacks: boolean;
}

/** What the victory conditions speak of. Each is empty in a scenario that does not. */
export interface Landmarks {
  /** Scenario 1: the places that the Pact must reach. */
  readonly depot: readonly Place[];
  /** Scenario 5: where NATO's forces must gather. */
  readonly regrouping: readonly Place[];
  /** Scenario 5: where the Pact's forces must gather. */
  readonly attackBase: readonly Place[];
  /** Scenario 3: buildings 3, 15 and 22. */
  readonly keyBuildings: readonly string[];
  /** Scenario 3: buildings 15 and 20. */
  readonly watchedBuildings: readonly string[];
  /** Scenario 6: building 3 of map B. */
  readonly protectedBuildings: readonly string[];
}

/** Who fights, and for what. Both sides know it, and it never changes. */
export interface OrderOfBattle {
  /** The blocks of both sides, each at its id. */
  readonly roster: readonly RosterEntry[];
  /** The forces of both sides, each at its id. */
  readonly forces: readonly Force[];
  /** The public objectives. */
  readonly landmarks: Landmarks;
}

/** A scenario, worked out once into what the rules read. */
export interface Plan extends OrderOfBattle {
  readonly number: ScenarioNumber;
  readonly town: BuiltTown;
  readonly values: Values;
  /** Where a side sets up its dummies. If empty, they come out of the underground exits in play. */
  readonly dummyArea: Readonly<Record<Side, readonly Place[]>>;
  /** It sets up first, and starts in control of the buildings of its set-up areas. */
  readonly defender: Side;
  readonly support: Readonly<
    Record<
      Side,
      Readonly<Partial<Record<SupportKind, { readonly uses: number; readonly perTurn: number }>>>
    >
  >;
  /** The side that may request 3D actions before any block is set up. */
  readonly openingSupport: Side | null;
  readonly counters: {
    readonly pool: readonly CounterKind[];
    readonly faceUp: boolean;
    /** The sides that take turns to place them, the first first. */
    readonly placers: readonly Side[];
    readonly area: readonly Place[];
    /** The fewest EP between two counters, and between a counter and an underground exit. */
    readonly spacing: number;
    readonly exitGap: number;
    /** The face-down barricades that NATO may add. */
    readonly extraBarricades: number;
    /** The EP by which NATO may move each counter, or 0. */
    readonly shift: number;
    /** Whether it does so before the blocks are set up, rather than after. */
    readonly shiftsFirst: boolean;
  };
  readonly undergrounds: {
    /** Indices into `town.accesses`: where an exit may be. */
    readonly sites: readonly number[];
    /** How many of them are real. If fewer than all, NATO's briefing is drawn at random. */
    readonly real: number;
    /** The blank counters that NATO adds, on the other sites. */
    readonly blank: number;
    readonly knownTo: readonly Side[];
    /** Whether NATO's blocks may get away by a tunnel's off-map end. */
    readonly exfiltration: boolean;
  };
  /** Buildings that only one side's briefing names: `count` of the candidates, drawn at random. */
  readonly secretObjectives: {
    readonly side: Side;
    readonly candidates: readonly string[];
    readonly count: number;
  } | null;
}
