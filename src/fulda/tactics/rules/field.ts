import type { Handler as CoreHandler } from '../../../core/decisions.js';
import type { Refusal } from '../../../core/errors.js';
import type { Rng } from '../../../core/rng.js';
import type { Layer } from '../../../core/rules/layers.js';
import { rollD10 } from '../../campaign/dice.js';
import type { Side } from '../../side.js';
import type { Action } from '../actions.js';
import type { GameEvent, Happening, TESTS } from '../events.js';
import type { Pending } from '../pending.js';
import type { RefusalCode } from '../refusals.js';
import type { Rulings } from '../rulings.js';
import type { Plan, RosterEntry } from '../scenario/plan-types.js';
import type { Trait, Values } from '../scenario/values.js';
import type { Seams } from '../seams/seams.js';
import type { Block, State } from '../state.js';
import type { SightTable } from '../town/sight.js';
import { NO_PLACE, type Location, type Place, type BuiltTown } from '../town/town.js';

/** All that is worked out from a scenario, the rules in force and their revision. Every game with the same shares it. */
export interface Context {
  readonly plan: Plan;
  readonly stack: {
    readonly layers: readonly Layer<Seams>[];
    readonly handlers: ReadonlyMap<string, Handler<Pending>>;
  };
  /** The seams of the top layer. */
  readonly rules: Seams;
  /** Those of the revision that the game is played under. */
  readonly rulings: Rulings;
  readonly sight: SightTable;
}

/** All that a rule works with: a state, chance, and the context with its most used parts at hand. */
export interface Field {
  /** A working copy, which the rules change in place. */
  readonly state: State;
  readonly rng: Rng;
  readonly context: Context;
  readonly plan: Plan;
  readonly town: BuiltTown;
  readonly values: Values;
  readonly stack: Context['stack'];
  /** The seams in force, or those of a lower layer while the rule behind an answer is looked for. */
  readonly rules: Seams;
  /** For a state made up from a view: the side whose hidden blocks are only a guess. */
  readonly guessed: Side | null;
}

type Parts<P> = Required<CoreHandler<Field, P, Action>>;

/** A pending entry at which a player may be asked. It has left the stack when it is performed. */
interface Decision<P> extends Pick<Parts<P>, 'options' | 'perform'> {
  /**
   * Whether the player is asked. Both sides see that, so it must rest on public facts alone, and never
   * on whether there are options.
   */
  readonly waits: Parts<P>['waits'];
  /** What happens if nobody is asked. */
  readonly run?: Parts<P>['run'];
  /** Why an action is not among the options. Its fields may hold anything. */
  readonly refuse?: (field: Field, pending: P, action: Action) => Refusal<RefusalCode> | null;
}

/** A pending entry that only runs. */
interface Automatic<P> extends Pick<Parts<P>, 'run'> {
  readonly options?: never;
  readonly refuse?: never;
}

/** How one type of pending entry is resolved. */
export type Handler<P extends Pending> = Decision<P> | Automatic<P>;

/** For a decision that is put to its player whatever the position. */
export const ALWAYS = (): boolean => true;

export const DECLINE: Action = Object.freeze({ type: 'decline' });

/** Puts entries on the stack, to be resolved in the order given, before all that is there. */
export function schedule(field: Field, ...entries: Pending[]): void {
  for (let i = entries.length - 1; i >= 0; i--) field.state.pending.push(entries[i]!);
}

export function emit(field: Field, event: GameEvent): void {
  field.state.events.push(event);
}

export const tell = (field: Field, side: Side, event: Happening): void =>
  emit(field, { ...event, only: side });

/** Rolls a D10, which passes up to `highest`. With `only`, the roll is that side's secret. */
export function passes(
  field: Field,
  test: (typeof TESTS)[number],
  place: Place,
  highest: number,
  only?: Side,
): boolean {
  const roll = rollD10(field.rng);
  const event = { type: 'test', test, place, roll, passed: roll <= highest } as const;
  emit(field, only ? { ...event, only } : event);
  return event.passed;
}

export const entryOf = (field: Field, block: Block): RosterEntry => field.plan.roster[block.id]!;

export const locationOf = (field: Field, place: Place): Location => field.town.locations[place]!;

export const isFoot = (field: Field, block: Block): boolean =>
  entryOf(field, block).values.class === 'foot';

export const isDummy = (field: Field, block: Block): boolean =>
  entryOf(field, block).role === 'dummy';

export const hasTrait = (field: Field, block: Block, trait: Trait): boolean =>
  entryOf(field, block).values.traits?.includes(trait) ?? false;

export const mobilityOf = (field: Field, block: Block): 'foot' | 'vehicle' =>
  isFoot(field, block) ? 'foot' : 'vehicle';

export const isUnderground = (field: Field, place: Place): boolean =>
  locationOf(field, place).kind === 'underground';

/** Whether a place is an outdoor hex. */
export const isOutdoors = (field: Field, place: Place): boolean =>
  locationOf(field, place).building === null && !isUnderground(field, place);

export const isOnMap = (block: Block): boolean => block.place !== NO_PLACE;

/** Whether a block is what the field says, and no guess. */
export const isKnown = (field: Field, block: Block): boolean =>
  block.side !== field.guessed || block.revealed;

/** Whether the enemy knows that there is a block on this one's place. */
export const isLocated = (field: Field, block: Block): boolean =>
  isOnMap(block) && (block.revealed || !isUnderground(field, block.place));

/** Where a block is, or its carrier. */
export const whereIs = ({ state }: Field, block: Block): Place =>
  block.status === 'aboard' ? state.blocks[block.carrier]!.place : block.place;

export function blockAt({ state }: Field, place: Place, besides?: Block): Block | null {
  for (const block of state.blocks) if (block.place === place && block !== besides) return block;
  return null;
}

/** The block on a place, as far as a side knows. */
export function knownBlockAt(field: Field, place: Place, side: Side): Block | null {
  const block = blockAt(field, place);
  return block && (block.side === side || isLocated(field, block)) ? block : null;
}

/** The enemies whose place a side knows, by place: the order of their ids is a secret. */
export const locatedEnemies = (field: Field, side: Side): Block[] =>
  field.state.blocks
    .filter((block) => block.side !== side && isLocated(field, block))
    .sort((a, b) => a.place - b.place);

export const passengersOf = ({ state }: Field, carrier: Block): Block[] =>
  state.blocks.filter((block) => block.carrier === carrier.id);

export const hasSeat = (field: Field, carrier: Block): boolean =>
  passengersOf(field, carrier).length < (entryOf(field, carrier).values.passengers ?? 0);

/** A side's block with a role, while it is on the map or aboard a vehicle there. */
export const blockWithRole = (
  field: Field,
  side: Side,
  role: RosterEntry['role'],
): Block | undefined =>
  field.state.blocks.find(
    (block) =>
      block.side === side &&
      entryOf(field, block).role === role &&
      whereIs(field, block) !== NO_PLACE,
  );

/** The two sides, the holder of the initiative first. */
export const sidesInOrder = ({ state }: Field): readonly [Side, Side] =>
  state.initiative === 'nato' ? ['nato', 'pact'] : ['pact', 'nato'];
