import { EVENT_IDS } from '../../fulda/campaign/events.js';
import type { Side } from '../../fulda/side.js';
import { HANDLERS } from '../../fulda/tactics/decisions.js';
import { toAct } from '../../fulda/tactics/play.js';
import { COUNTER_KINDS, type Plan } from '../../fulda/tactics/scenario/plan-types.js';
import { BLOCK_CLASSES, QUALITIES, SUPPORT_KINDS } from '../../fulda/tactics/scenario/values.js';
import { STATUSES, type Block, type Counter } from '../../fulda/tactics/state.js';
import { LOCATION_KINDS, type Place } from '../../fulda/tactics/town/town.js';
import { labelled } from '../layout.js';
import {
  countOf,
  featuresFor,
  planes,
  summary,
  table,
  type Features,
  type Section,
} from '../sections.js';
import { counterSlots, mostOfASide, type Contact, type Scene } from './scene.js';

/** The counts that read 1. */
const FULL = { turn: 20, osl: 6, level: 4, few: 4, several: 12 };
const ROLES = ['leader', 'commander', 'command-post', 'logistics', 'dummy'] as const;

const enemyOf = (side: Side): Side => (side === 'nato' ? 'pact' : 'nato');
const campOf = ({ view }: Scene) => view.camps[view.viewer];

function placeFeatures({ town }: Plan): Features<{ readonly place: Place }, Scene> {
  const { grid, locations } = town;
  return {
    'on-map': ({ place }) => place >= 0,
    row: ({ place }) => (grid.row[locations[place]?.anchor ?? -1] ?? 0) / (grid.rows - 1),
    column: ({ place }) => (grid.col[locations[place]?.anchor ?? -1] ?? 0) / (grid.cols - 1),
    level: ({ place }) => (locations[place]?.level ?? 0) / FULL.level,
    underground: ({ place }) => locations[place]?.kind === 'underground',
    indoors: ({ place }) => locations[place]?.kind === 'zone',
  };
}

/** What either side can tell of a block that it knows. */
function blockFeatures<Row>(
  { roster }: Plan,
  blockOf: (row: Row) => Block | undefined,
): Features<Row, Scene> {
  const entry = (row: Row) => roster[blockOf(row)?.id ?? -1];
  const types = [...new Set(roster.map(({ type }) => type))].sort();
  return {
    osl: (row) => (blockOf(row)?.osl ?? 0) / FULL.osl,
    revealed: (row) => blockOf(row)?.revealed,
    reacted: (row) => blockOf(row)?.reacted,
    moved: (row) => blockOf(row)?.moved,
    fired: (row) => blockOf(row)?.fired,
    ...featuresFor('class', BLOCK_CLASSES, (name, row: Row) => entry(row)?.values.class === name),
    ...featuresFor('quality', QUALITIES, (name, row: Row) => blockOf(row)?.quality === name),
    ...featuresFor('role', ROLES, (name, row: Row) => entry(row)?.role === name),
    ...featuresFor('type', types, (name, row: Row) => entry(row)?.type === name),
  };
}

function pieceSections(plan: Plan): Section<Scene>[] {
  const size = mostOfASide(plan.roster);
  const whereabouts = placeFeatures(plan);
  const forceNumbers = Array.from({ length: mostOfASide(plan.forces) }, (_, i) => `${i}`);
  const forceNumber = plan.forces.map(
    ({ id, side }) =>
      `${plan.forces.filter((other) => other.side === side && other.id < id).length}`,
  );
  const concerned = ({ view }: Scene): { block?: number; place?: Place } =>
    (view.pending.at(-1) ?? {}) as object;
  return [
    table<Block, Scene>('own-blocks', { name: 'own-block', size }, ({ own }) => own, {
      ...whereabouts,
      active: (block, { active }) => block === active,
      concerned: ({ id }, scene) => concerned(scene).block === id,
      completed: ({ completed }) => completed,
      'in-impulse': ({ force }, scene) => campOf(scene).impulse?.force === force,
      'force-played': ({ force }, scene) => campOf(scene).forcesPlayed.includes(force),
      'held-back': ({ force }, { view }) => view.heldBack.includes(force),
      ...featuresFor('force', forceNumbers, (n, { force }: Block) => forceNumber[force] === n),
      ...featuresFor('status', STATUSES, (name, { status }: Block) => status === name),
      ...blockFeatures(plan, (block: Block) => block),
    }),
    table<Contact, Scene>('contacts', { name: 'contact', size }, ({ contacts }) => contacts, {
      ...whereabouts,
      concerned: ({ place }, scene) => concerned(scene).place === place,
      ...blockFeatures(plan, ({ block }: Contact) => block),
    }),
    table<Counter, Scene>(
      'counters',
      { name: 'counter', size: counterSlots(plan) },
      ({ view }) => view.counters,
      {
        ...whereabouts,
        'face-up': ({ faceUp }) => faceUp,
        burst: ({ burst }) => burst,
        ...featuresFor('kind', COUNTER_KINDS, (name, { kind }: Counter) => kind === name),
      },
    ),
  ];
}

const LAYERS = [
  'kind',
  'own',
  'enemy',
  'active',
  'counter',
  'exit',
  'works',
  'smoke',
  'lit',
  'support',
  'goal',
  'control',
];

function mapSection({ town, landmarks }: Plan): Section<Scene> {
  const placesIn = (building: string) => town.buildings.get(building) ?? [];
  const goals = [
    ...landmarks.depot,
    ...landmarks.regrouping,
    ...landmarks.attackBase,
    ...[...landmarks.keyBuildings, ...landmarks.watchedBuildings].flatMap(placesIn),
  ];
  const kinds = town.locations.map(
    ({ kind }) => (LOCATION_KINDS.indexOf(kind) + 1) / LOCATION_KINDS.length,
  );
  const links = new Map(town.links.flat().map((link) => [link.id, link]));
  return planes('map', LAYERS, { name: 'place', size: kinds.length }, (paint, scene) => {
    const { view, own, contacts, active } = scene;
    const { objectives, requests } = campOf(scene);
    const paintAll = (layer: string, places: readonly Place[], value?: number) =>
      places.forEach((place) => paint(layer, place, value));
    kinds.forEach((kind, place) => paint('kind', place, kind));
    for (const { place } of own) paint('own', place);
    for (const { place, block } of contacts) paint('enemy', place, block ? 1 : 0.5);
    if (active) paint('active', active.place);
    for (const { place, faceUp } of view.counters) paint('counter', place, faceUp ? 1 : 0.5);
    for (const { place, real } of view.exits) paint('exit', place, real === null ? 0.5 : +real);
    for (const id of view.breaches)
      paintAll('works', [links.get(id)!.from, links.get(id)!.to], 0.5);
    paintAll('works', view.fortified);
    paintAll('smoke', view.smoke);
    paintAll('lit', view.lit);
    for (const { cell } of requests) paint('support', town.placeAt[cell] ?? -1);
    paintAll('goal', [...goals, ...objectives.flatMap(placesIn)]);
    for (const [building, side] of Object.entries(view.control))
      paintAll('control', placesIn(building), side === view.viewer ? 1 : 0.5);
  });
}

function gameSection(): Section<Scene> {
  const decisions = [...HANDLERS].filter(([, { options }]) => options).map(([type]) => type);
  const enemyCamp = ({ view }: Scene) => view.camps[enemyOf(view.viewer)];
  return summary<Scene>('game', {
    'is-nato': ({ view }) => view.viewer === 'nato',
    'to-act': ({ view }) => toAct(view) === view.viewer,
    initiative: ({ view }) => view.initiative === view.viewer,
    turn: ({ view }) => view.turn / FULL.turn,
    'activations-left': (scene) => (campOf(scene).impulse?.left ?? 0) / FULL.several,
    spent: (scene) => (campOf(scene).activation?.spent ?? 0) / FULL.several,
    acted: (scene) => campOf(scene).activation?.acted,
    stopped: (scene) => campOf(scene).activation?.stopped,
    aiming: (scene) => campOf(scene).activation?.aim === 'aiming',
    'commander-used': (scene) => campOf(scene).commanderUsed,
    'enemy-hand': (scene) => enemyCamp(scene).hand.length / FULL.few,
    'enemy-requests': (scene) => enemyCamp(scene).requests.length / FULL.few,
    'enemy-eliminated': ({ view }) =>
      view.blocks.filter(({ side, status }) => side !== view.viewer && status === 'eliminated')
        .length / FULL.several,
    'population-lost': ({ view }) => view.tally.population / FULL.several,
    'protected-hits': ({ view }) => view.tally.protectedHits / FULL.several,
    ...featuresFor('decision', decisions, (type, { view }: Scene) => {
      return view.pending.at(-1)?.type === type;
    }),
    ...featuresFor('calling', SUPPORT_KINDS, (kind, s: Scene) => campOf(s).calling?.kind === kind),
    ...featuresFor('used', SUPPORT_KINDS, (kind, scene: Scene) => {
      return countOf(campOf(scene).supportUsed, kind) / FULL.few;
    }),
    ...featuresFor('own-event', EVENT_IDS, (id, scene: Scene) =>
      campOf(scene).conditions.some(({ event }) => event === id),
    ),
    ...featuresFor('enemy-event', EVENT_IDS, (id, scene: Scene) =>
      enemyCamp(scene).conditions.some(({ event }) => event === id),
    ),
  });
}

export const sectionsOf = (plan: Plan, cards: readonly string[]): Section<Scene>[] => [
  gameSection(),
  table<string, Scene>('cards', labelled('card', cards), () => cards, {
    'in-hand': (card, scene) => countOf<string>(campOf(scene).hand, card) / FULL.few,
    discarded: (card, scene) => countOf<string>(campOf(scene).discards, card) / FULL.few,
  }),
  ...pieceSections(plan),
  mapSection(plan),
];
