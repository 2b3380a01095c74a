import { deepFreeze } from '../../../core/commit.js';
import { EVENTS, type EventId, type EventTerms } from '../../campaign/events.js';
import { WEAPONS, type WeaponName } from '../pending.js';
import { readField } from '../play.js';
import { activationOf } from '../queries.js';
import type { Rulebook } from '../rulebook.js';
import { hasLeaderBonus } from '../rules/command.js';
import { termsFor } from '../rules/conditions.js';
import {
  entryOf,
  isDummy,
  isFoot,
  isOnMap,
  mobilityOf,
  passengersOf,
  whereIs,
  type Field,
} from '../rules/field.js';
import { allowance, costsFor, mayMove, moveCap, walkerOf } from '../rules/movement.js';
import type { BlockId } from '../scenario/plan-types.js';
import type { BlockClass, Quality, Trait, Weapon } from '../scenario/values.js';
import { ruleBehind } from '../seams/blame.js';
import {
  deduceLeaderBonus,
  deduceMayMove,
  isUnseen,
  withoutGuesses,
} from '../secrets/deductions.js';
import { campOf, NONE, type Block, type Position } from '../state.js';
import { NO_PLACE, type LocationKind } from '../town/town.js';
import {
  givenBlock,
  knowsSide,
  namedBlock,
  namedForce,
  namedPlace,
  type NamedBlock,
  type NamedForce,
  type NamedPlace,
  type StepCost,
} from './names.js';

/** Something that is so of a block now. A view lists only what its side is sure of. */
export type UnitStatus =
  | {
      /**
       * `waiting` is before it is set up or enters. `completed` to `restored` are this turn's marks,
       * as in `Block`, but that an `active` block is not yet `completed`.
       * `in-command` and `out-of-command` say whether it has its leader's bonus.
       */
      readonly type:
        | 'waiting'
        | 'escaped'
        | 'eliminated'
        | 'hidden'
        | 'revealed'
        | 'immobile'
        | 'fortified'
        | 'in-command'
        | 'out-of-command'
        | 'completed'
        | 'reacted'
        | 'moved'
        | 'fired'
        | 'restored';
    }
  | {
      /** It is being played. */
      readonly type: 'active';
      /** The MP used. */
      readonly spent: number;
      /** Whether it has taken its action. */
      readonly acted: boolean;
    }
  | {
      /** It is in a vehicle, or has a passenger. */
      readonly type: 'aboard' | 'carrying';
      /** The other block. */
      readonly block: NamedBlock;
    }
  | {
      /** One of this turn's events applies to it. */
      readonly type: 'event';
      /** The event's id. */
      readonly event: EventId;
      /** What it does. */
      readonly terms: EventTerms;
    };

/** What a block is, what it can do, and how it stands. */
export interface UnitDescription extends NamedBlock {
  /** Tells it from the other descriptions. */
  readonly kind: 'unit';
  /** The scenario's name, by which the words know whether its names have a translation. */
  readonly scenario: string;
  /** `false` for a hidden enemy, of which only the order of battle is known. */
  readonly known: boolean;
  /** It decides how the block moves, and what can hurt it. */
  readonly class: BlockClass;
  /** Its quality in this battle. */
  readonly quality: Quality;
  /** Its operational strength level, or `null` if it is not known. */
  readonly osl: number | null;
  /** The OSL of a block at full strength. */
  readonly maxOsl: number;
  /** Where it or its vehicle is; `null` off the map, and if it is not known. */
  readonly at: NamedPlace | null;
  /** Its force, or for an enemy the one that it started in. `null` for a dummy. */
  readonly force: NamedForce | null;
  /** Its base against fire, unless it can answer with more firepower. */
  readonly defence: number;
  /** Its base in an assault. */
  readonly assault: number;
  /** The lines of its card. */
  readonly weapons: readonly (Weapon & {
    /** Which line. */
    readonly name: WeaponName;
  })[];
  /** Its abilities and limits. `night-vision` is there also if the scenario gives it. */
  readonly traits: readonly Trait[];
  /** The blocks that it can carry. */
  readonly seats: number;
  /** Its MP this turn, under the events that are known to apply. */
  readonly moves: {
    /** In an activation without an action. */
    readonly full: number;
    /** In one with an action. */
    readonly withAction: number;
    /** In a withdrawal. */
    readonly withdrawal: number;
    /** What remains of its activation, or `null` if it is not being played. */
    readonly left: number | null;
    /** What a hex of each kind costs it, from clear ground. */
    readonly ground: readonly (StepCost & {
      /** The kind entered. */ readonly terrain: LocationKind;
    })[];
  };
  /** All that is known to be so of it now. */
  readonly status: readonly UnitStatus[];
}

const GROUNDS = ['clear', 'trees', 'mound', 'sewer', 'water'] as const;
const MARKS = ['completed', 'reacted', 'moved', 'fired', 'restored'] as const;

function groundCosts(field: Field, block: Block): UnitDescription['moves']['ground'] {
  const walker = walkerOf(field, block);
  return GROUNDS.map((terrain) => {
    const tableCost = costsFor(field, walker).ground[terrain];
    if (tableCost === undefined) return { terrain, cost: null };
    const costIn = ({ rules }: Field): number | null =>
      rules.stepCost({ ...walker, link: 'open', from: 'clear', to: terrain, tableCost });
    return { terrain, cost: costIn(field), ...ruleBehind(field, (layer) => String(costIn(layer))) };
  });
}

function isFreeToMove(field: Field, block: Block): boolean {
  if (block.status === 'eliminated' || block.status === 'escaped') return false;
  // A dummy that waits to be set up is not one that can come out of a tunnel.
  if (isDummy(field, block) && field.plan.dummyArea[block.side].length > 0) return false;
  return mayMove(field, block);
}

function activeStatus(field: Field, block: Block): UnitStatus[] {
  const { activation } = campOf(field.state, block.side);
  if (activation?.block !== block.id) return [];
  return [{ type: 'active', spent: activation.spent, acted: activation.acted }];
}

/** What only its owner knows of it. */
const privateStatus = (field: Field, block: Block): UnitStatus[] => [
  ...activeStatus(field, block),
  ...(block.status === 'aboard' ? [block.carrier] : []).map(
    (id) => ({ type: 'aboard', block: namedBlock(field, id) }) as const,
  ),
  ...passengersOf(field, block).map(
    ({ id }) => ({ type: 'carrying', block: namedBlock(field, id) }) as const,
  ),
];

const hasEffect = (terms: EventTerms): boolean =>
  Object.values(terms).some((term) => (Array.isArray(term) ? term.length > 0 : term !== null));

function eventStatus(field: Field, block: Block): UnitStatus[] {
  return campOf(field.state, block.side)
    .conditions.filter((condition) => termsFor(block, condition))
    .map(({ event }) => ({ type: 'event', event, terms: EVENTS[event] }) as const)
    .filter(({ terms }) => hasEffect(terms));
}

function statusOf(field: Field, certain: Field, block: Block): UnitStatus[] {
  const { status } = block;
  const immobile: UnitStatus[] = entryOf(field, block).immobile ? [{ type: 'immobile' }] : [];
  if (isUnseen(field, block)) return [{ type: 'hidden' }, ...immobile];
  if (status === 'eliminated' || status === 'escaped') return [{ type: status }];
  const isOwn = knowsSide(field, block.side);
  const isLed =
    isDummy(field, block) || whereIs(field, block) === NO_PLACE
      ? null
      : (isOwn ? hasLeaderBonus : deduceLeaderBonus)(field, block);
  const isDone = isOwn && activeStatus(field, block).length === 0;
  const isDugIn = isFoot(field, block) && field.state.fortified.includes(block.place);
  const types = [
    ...(status === 'waiting' ? [status] : []),
    ...(isOnMap(block) ? [block.revealed ? ('revealed' as const) : ('hidden' as const)] : []),
    ...(isLed === null ? [] : [isLed ? ('in-command' as const) : ('out-of-command' as const)]),
    ...(isDugIn ? ['fortified' as const] : []),
    ...MARKS.filter((mark) => block[mark] && (mark !== 'completed' || isDone)),
  ];
  return [
    ...types.map((type) => ({ type })),
    ...immobile,
    ...(isOwn ? privateStatus(field, block) : []),
    ...(isDummy(field, block) ? [] : eventStatus(certain, block)),
  ];
}

export function describeUnit(book: Rulebook, position: Position, id: BlockId): UnitDescription {
  const field = readField(book, position);
  const given = givenBlock(field, id);
  const isOwn = knowsSide(field, given.side);
  const certain = isOwn ? field : withoutGuesses(field, given);
  const block = certain.state.blocks[id]!;
  const { values, nightVision } = entryOf(field, block);
  const known = !isUnseen(field, given);
  const place = whereIs(certain, block);
  const isHeld = !isOwn && isOnMap(block) && deduceMayMove(field, given) === false;
  const mp = (most: number): number => (!isHeld && isFreeToMove(certain, block) ? most : 0);
  const activation = activationOf(field, block);
  const isActive = isOwn && campOf(field.state, block.side).activation === activation;
  const left = allowance(certain, block, activation.acted) - activation.spent;
  const traits = (values.traits ?? []).filter((trait) => trait !== 'night-vision');
  return deepFreeze({
    kind: 'unit',
    scenario: field.state.scenario.name,
    ...namedBlock(field, id),
    known,
    class: values.class,
    quality: block.quality,
    osl: known ? block.osl : null,
    maxOsl: field.values.maxOsl,
    at: place === NO_PLACE ? null : namedPlace(field, place),
    force: block.force === NONE ? null : namedForce(field, block.force),
    defence: values.defence,
    assault: values.assault,
    weapons: WEAPONS.flatMap((name) => (values[name] ? { name, ...values[name] } : [])),
    traits: nightVision ? [...traits, 'night-vision'] : traits,
    seats: values.passengers ?? 0,
    moves: {
      full: mp(allowance(certain, block, false)),
      withAction: mp(allowance(certain, block, true)),
      withdrawal: mp(
        Math.min(field.values.withdrawMp[mobilityOf(field, block)], moveCap(certain, block)),
      ),
      left: isActive ? mp(activation.stopped ? 0 : Math.max(0, left)) : null,
      ground: groundCosts(field, block),
    },
    status: statusOf(field, certain, given),
  });
}
