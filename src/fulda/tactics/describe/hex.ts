import heights from '../../../../data/fulda/heights.json';
import { deepFreeze } from '../../../core/commit.js';
import { undrafted } from '../../../core/drafts.js';
import type { Side } from '../../side.js';
import { readField, toAct } from '../play.js';
import { placeName } from '../queries.js';
import type { Rulebook } from '../rulebook.js';
import { isInToxicCloud } from '../rules/effects.js';
import { isOutdoors, locationOf, type Field } from '../rules/field.js';
import {
  BARRED,
  costUnderRules,
  entryCost,
  kindOf,
  stepCost,
  type Walker,
} from '../rules/movement.js';
import { isLit, isNight, obstaclesOf } from '../rules/vision.js';
import { BLOCK_CLASSES, type BlockClass } from '../scenario/values.js';
import { ruleBehind } from '../seams/blame.js';
import type { Counter, Exit, Position } from '../state.js';
import { hides } from '../town/sight-lines.js';
import type { Link, LinkKind, LocationKind, Place } from '../town/town.js';
import { groundTerms, type GroundTerms } from './ground-terms.js';
import { controllerOf, landmarksOf, type Landmark } from './landmarks.js';
import {
  costOrNull,
  namedBlock,
  namedPlace,
  type NamedBlock,
  type NamedPlace,
  type StepCost,
} from './names.js';

/** A place that a link joins to another. */
export interface Neighbour extends NamedPlace {
  /** The easiest link to it, as breaches have left it. */
  readonly link: LinkKind;
  /** What the step there costs each class, whoever stands on it. */
  readonly costs: Readonly<Record<BlockClass, StepCost>>;
}

/** What a place does to movement, battle and sight, and what is known to be there. */
export interface HexDescription extends NamedPlace {
  /** Tells it from the other descriptions. */
  readonly kind: 'hex';
  /** The scenario's name, by which the words know whether its names have a translation. */
  readonly scenario: string;
  /** Its kind. */
  readonly terrain: LocationKind;
  /** The level of a block that stands on it. */
  readonly level: number;
  /** For a zone or a roof, its building's name. */
  readonly building: string | null;
  /** Who held that building when the last turn ended, as far as is known. */
  readonly control: Side | null;
  /** In the order of their places, those behind a wall included. */
  readonly neighbours: readonly Neighbour[];
  /** What it costs each class to enter, counters included: a hex from clear ground, any other place by its easiest link. */
  readonly movement: Readonly<Record<BlockClass, StepCost>>;
  /** What it adds to a firefight. */
  readonly battle: GroundTerms;
  /** What it does to sight. */
  readonly sight: {
    /** The level to which it rises, with the smoke, wreck or revealed vehicle on it. */
    readonly height: number;
    /** Whether it blocks a line between two places at ground level. */
    readonly blocks: boolean;
    /** While it lies in the dark, the EP from which it is seen. Otherwise `null`. */
    readonly seenWithin: {
      /** Without night vision. */
      readonly unaided: number;
      /** With it. */
      readonly nightVision: number;
    } | null;
  };
  /** The counters on it. */
  readonly counters: readonly Counter[];
  /** The counter on its way underground, if it has one. */
  readonly exit: Exit | null;
  /** What else marks it. `toxic-cloud` is on every place that an open counter's cloud reaches. */
  readonly markers: readonly ('fortified' | 'smoke' | 'flare' | 'toxic-cloud' | 'off-map-end')[];
  /** What it is to the victory conditions. */
  readonly landmarks: readonly Landmark['role'][];
  /** The known blocks on it. There are two while one passes through. */
  readonly blocks: readonly NamedBlock[];
  /** Whether an enemy block that the view cannot tell stands there. */
  readonly hidden: boolean;
}

const cheapest = (field: Field, walker: Walker, links: readonly Link[]): number =>
  Math.min(BARRED, ...links.map((link) => stepCost(field, walker, link)));

function byClass(
  field: Field,
  side: Side,
  costOf: (layer: Field, walker: Walker) => number,
): Record<BlockClass, StepCost> {
  const costs = BLOCK_CLASSES.map((name) => {
    const costIn = (layer: Field): number => costOf(layer, { class: name, side });
    return [name, { cost: costOrNull(costIn(field)), ...ruleBehind(field, costIn) }];
  });
  return Object.fromEntries(costs) as Record<BlockClass, StepCost>;
}

/** A map's way underground exists only where the scenario may put an exit. */
function isInPlay({ plan, town }: Field, { kind, from, to }: Link): boolean {
  const isOnSite = (site: number): boolean => [from, to].includes(town.accesses[site]!.surface);
  return kind !== 'access' || plan.undergrounds.sites.some(isOnSite);
}

function neighboursOf(field: Field, from: Place, side: Side): Neighbour[] {
  const all = field.town.links[from]!.filter((link) => isInPlay(field, link));
  const effort = (link: Link): number =>
    kindOf(field, link) === 'wall' ? BARRED + 1 : stepCost(field, { class: 'foot', side }, link);
  return [...new Set(all.map(({ to }) => to))]
    .sort((a, b) => a - b)
    .map((place) => {
      const links = all.filter(({ to }) => to === place).sort((a, b) => effort(a) - effort(b));
      return {
        ...namedPlace(field, place),
        link: kindOf(field, links[0]!),
        costs: byClass(field, side, (layer, walker) => cheapest(layer, walker, links)),
      };
    });
}

function costToEnter(field: Field, walker: Walker, place: Place): number {
  if (isOutdoors(field, place))
    return costUnderRules(field, walker, 'open', 'clear', place, entryCost(field, walker, place));
  const { links } = field.town;
  const inward = links[place]!.flatMap(({ id, to }) => links[to]!.filter((back) => back.id === id));
  return cheapest(field, walker, inward);
}

function sightOver(field: Field, place: Place): HexDescription['sight'] {
  const location = locationOf(field, place);
  const added = obstaclesOf(field).heightAt(place) || -Infinity;
  const height = Math.max(
    heights.heights[location.kind],
    isOutdoors(field, place) ? added : -Infinity,
  );
  const street = { ...location, level: heights.levels.clear };
  const isDark = isNight(field) && !isLit(field, place);
  return {
    height,
    blocks: hides(height, street, street, false),
    seenWithin: isDark ? { ...field.values.nightSight } : null,
  };
}

function markersOn(field: Field, place: Place): HexDescription['markers'] {
  const { state, town } = field;
  const markers = [
    ['fortified', state.fortified.includes(place)],
    ['smoke', state.smoke.includes(place)],
    ['flare', state.lit.includes(place)],
    ['toxic-cloud', isInToxicCloud(field, place)],
    ['off-map-end', town.offMapEnds.includes(place)],
  ] as const;
  return markers.flatMap(([marker, isThere]) => (isThere ? marker : []));
}

export function describeHex(book: Rulebook, given: Position, place: Place): HexDescription {
  placeName(given, place);
  const field = readField(book, given);
  // Blocks and exits are read from the position itself, since the field holds guesses at them.
  const position = undrafted(given);
  const side = position.viewer ?? toAct(position) ?? position.initiative;
  const { kind, level, building } = locationOf(field, place);
  const here = <T extends { place: Place }>(things: readonly T[]): T[] =>
    things.filter((thing) => thing.place === place).map((thing) => ({ ...thing }));
  return deepFreeze({
    kind: 'hex',
    scenario: position.scenario.name,
    ...namedPlace(field, place),
    terrain: kind,
    level,
    building,
    control: building === null ? null : controllerOf(position, building),
    neighbours: neighboursOf(field, place, side),
    movement: byClass(field, side, (layer, walker) => costToEnter(layer, walker, place)),
    battle: groundTerms(field, place, side),
    sight: sightOver(field, place),
    counters: here(position.counters),
    exit: here(position.exits)[0] ?? null,
    markers: markersOn(field, place),
    landmarks: landmarksOf(field).flatMap(({ role, places }) =>
      places.includes(place) ? role : [],
    ),
    blocks: here(position.blocks).map(({ id }) => namedBlock(field, id)),
    hidden: position.viewer !== null && position.hidden.includes(place),
  });
}
