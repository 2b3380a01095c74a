import type { BattleFacts } from '../../campaign/facts.js';
import { enemyOf, type Side } from '../../side.js';
import { entryOf, isDummy, type Field } from '../rules/field.js';
import { isUnseen, withoutGuesses } from '../secrets/deductions.js';
import { isPending } from '../secrets/view.js';
import { campOf, type Block, type State, type View } from '../state.js';
import { ep } from '../town/measure.js';
import { NO_PLACE, type Place } from '../town/town.js';
import { updateControl } from '../turn/control.js';
import { placesOf, reportFacts } from '../turn/report.js';
import { knownObjectives, landmarksOf } from './landmarks.js';

/**
 * What an estimate takes to be so. `hidden-blocks`: each hidden enemy is real and carries nobody,
 * and none has got away. `control`: no building was denied to the side by a mere dummy.
 * `objectives`: the enemy's secret objectives are those where it is doing best.
 */
export type GoalAssumption = 'hidden-blocks' | 'control' | 'objectives';

export interface Estimate {
  readonly facts: BattleFacts;
  readonly assumed: GoalAssumption[];
  readonly uncertain: string[];
}

/** One way in which the secrets may lie. */
interface Supposition {
  /** The places of the unseen blocks. One that is left out is off the map. */
  readonly placing: ReadonlyMap<Block['id'], Place>;
  readonly control: State['control'];
  readonly objectives: readonly string[];
}

/** The field as the battle would end it, were that so. */
function ended(field: Field, supposed: Supposition): Field {
  const { state, plan } = field;
  const blocks = state.blocks.map((block): Block => {
    const place = supposed.placing.get(block.id);
    return place === undefined ? block : { ...block, status: 'on-map', place };
  });
  const camps = { nato: { ...state.camps.nato }, pact: { ...state.camps.pact } };
  const end = { ...field, state: { ...state, blocks, camps, control: supposed.control } };
  if (plan.secretObjectives)
    campOf(end.state, plan.secretObjectives.side).objectives = supposed.objectives;
  updateControl(end);
  return end;
}

/** The places that the enemy has to reach, or to keep. */
function enemyGoals(field: Field, enemy: Side): Place[] {
  const otherSides = enemy === 'nato' ? 'attack-base' : 'regrouping';
  return landmarksOf(field).flatMap(({ role, places }) =>
    role === otherSides || role === 'protected-building' ? [] : places,
  );
}

/** A real block on each hidden place, those nearest to the goals first, and whole forces before the rest. */
function likelyPlaces(field: Field, view: View, unseen: readonly Block[], goals: readonly Place[]) {
  const { state, plan, town } = field;
  const gap = (place: Place): number =>
    goals.reduce((least, goal) => Math.min(least, ep(town, place, goal)), town.locations.length);
  const places = view.hidden
    .map((place) => [place, gap(place)] as const)
    .sort((a, b) => a[1] - b[1]);
  const isSpare = (block: Block): boolean =>
    entryOf(field, block).role === 'commander' ||
    state.blocks.some(({ force, status }) => force === block.force && status === 'eliminated');
  const tunnel = plan.undergrounds.exfiltration ? town.offMapEnds[0] : undefined;
  return new Map(
    unseen
      .toSorted((a, b) => Number(isSpare(a)) - Number(isSpare(b)))
      .flatMap(({ id }, index) => {
        const place = places[index]?.[0] ?? tunnel;
        return place === undefined ? [] : [[id, place] as const];
      }),
  );
}

/** Each place where an unseen block may be, be it as a passenger. */
function possiblePlaces(field: Field, view: View, goals: readonly Place[]): Place[] {
  const enemy = enemyOf(view.viewer);
  if (isPending(view, 'deploy', enemy)) return [...goals];
  const carriers = view.blocks.filter(
    (block) => block.side === enemy && entryOf(field, block).values.passengers,
  );
  const tunnels = field.town.locations.filter(
    ({ kind, place }) => kind === 'underground' && goals.includes(place),
  );
  return [...view.hidden, ...[...carriers, ...tunnels].map(({ place }) => place)].filter(
    (place) => place !== NO_PLACE,
  );
}

/** The buildings as they would be held if dummies had denied the side all that they could have. */
function bestControl(field: Field, view: View): State['control'][] {
  const hasDummies = field.plan.dummyArea[enemyOf(view.viewer)].length > 0;
  if (view.turn === 1 || !hasDummies) return [];
  return [Object.fromEntries([...field.town.buildings.keys()].map((name) => [name, view.viewer]))];
}

function likelyObjectives(end: Field): string[] {
  const { side, candidates, count } = end.plan.secretObjectives!;
  const { blocks, control } = end.state;
  function grip(name: string): number {
    const places = placesOf(end, [name]);
    const inside = blocks.filter((block) => block.side === side && places.includes(block.place));
    return inside.length + (control[name] === side ? blocks.length : 0);
  }
  return candidates.toSorted((a, b) => grip(b) - grip(a)).slice(0, count);
}

/**
 * The facts that the battle would end with now, as far as a view tells. A fact is uncertain if it
 * differs between the likely case and any of the extremes.
 */
export function estimateFacts(guess: Field, view: View): Estimate {
  if (view.outcome) return { facts: { ...view.outcome.facts }, assumed: [], uncertain: [] };
  const enemy = enemyOf(view.viewer);
  const field = withoutGuesses(guess, { side: enemy });
  const unseen = field.state.blocks.filter(
    (block) => isUnseen(field, block) && !isDummy(field, block),
  );
  const goals = enemyGoals(field, enemy);
  const known = knownObjectives(field);
  const placed = likelyPlaces(field, view, unseen, goals);
  const likely = { placing: placed, control: view.control, objectives: [] };
  const objectives = known ?? likelyObjectives(ended(field, likely));
  const allAt = (place: Place) => new Map(unseen.map(({ id }) => [id, place]));

  // The first of each list is what is assumed.
  const placings = [placed, new Map(), ...possiblePlaces(field, view, goals).map(allAt)];
  const controls = [view.control, ...bestControl(field, view)];
  const aims = known ? [known] : [objectives, [], field.plan.secretObjectives!.candidates];
  const table = placings.map((placing) =>
    controls.map((control) =>
      aims.map((aim) => reportFacts(ended(field, { placing, control, objectives: aim }))),
    ),
  );

  const facts = table[0]![0]![0]!;
  const keys = Object.keys(facts) as (keyof BattleFacts)[];
  const differ = (a: BattleFacts, b: BattleFacts): boolean => keys.some((key) => a[key] !== b[key]);
  const matters = (assuming: (p: number, c: number, a: number) => BattleFacts): boolean =>
    table.some((byControl, p) =>
      byControl.some((byAim, c) => byAim.some((other, a) => differ(other, assuming(p, c, a)))),
    );
  const assumptions = [
    ['hidden-blocks', matters((_, c, a) => table[0]![c]![a]!)],
    ['control', matters((p, _, a) => table[p]![0]![a]!)],
    ['objectives', matters((p, c) => table[p]![c]![0]!)],
  ] as const;
  return {
    facts,
    assumed: assumptions.flatMap(([assumption, isMade]) => (isMade ? assumption : [])),
    uncertain: keys.filter((key) => table.flat(2).some((other) => other[key] !== facts[key])),
  };
}
