import { JOBS, type Action } from '../../fulda/tactics/actions.js';
import { WEAPONS } from '../../fulda/tactics/pending.js';
import type { Plan } from '../../fulda/tactics/scenario/plan-types.js';
import { SUPPORT_KINDS } from '../../fulda/tactics/scenario/values.js';
import { numberAxis, wordAxis, type Axis, type Form } from '../action-space.js';
import { offsetAxis } from '../offsets.js';
import { counterSlots, exitSlots, mostOfASide, type Scene } from './scene.js';

type Forms = readonly Omit<Form<Scene>, 'type'>[];

const axis = (name: string, size: number, at: Axis<Scene>['at']): Axis<Scene> => ({
  name,
  size,
  at,
});

function axesOf(plan: Plan) {
  const { town, roster, forces } = plan;
  const blocks = mostOfASide(roster);
  const mostLinks = Math.max(...town.links.map(({ length }) => length));
  const linksOf = ({ active }: Scene) => town.links[active?.place ?? -1] ?? [];
  const anchorOf = (place: unknown) => town.locations[place as number]?.anchor ?? -1;
  // A wall is breached from afar on its outdoor face, and some have two.
  const faces = town.links
    .flat()
    .filter(({ kind }) => kind === 'wall' || kind === 'outer-wall')
    .filter(({ from }) => town.locations[from]!.kind !== 'zone');
  const faceNumbers = new Map(faces.map(({ id, from }, number) => [`${id} ${from}`, number]));
  const spots = Math.max(town.locations.length, town.placeAt.length, faces.length);
  return {
    spot: numberAxis('spot', spots),
    wall: axis('spot', spots, (id, _, { place }) => faceNumbers.get([id, place].join(' ')) ?? -1),
    own: axis('own-block', blocks, (id, { own }) => own.findIndex((block) => block.id === id)),
    contact: axis('contact', blocks, (place, { contacts }) =>
      contacts.findIndex((contact) => contact.place === place),
    ),
    counter: axis('counter', counterSlots(plan), (place, { view }) =>
      view.counters.findIndex((counter) => counter.place === place),
    ),
    exit: axis('exit', exitSlots(plan), (place, { view }) =>
      view.exits.findIndex((exit) => exit.place === place),
    ),
    force: axis('own-force', mostOfASide(forces), (id, { view }) =>
      forces.filter(({ side }) => side === view.viewer).findIndex((force) => force.id === id),
    ),
    link: axis('link', mostLinks, (id, scene, { place }) =>
      linksOf(scene).findIndex((way) => way.id === id && way.from === place),
    ),
    beside: axis('beside', mostLinks + 1, (place, scene) =>
      place === scene.active?.place
        ? mostLinks
        : linksOf(scene).findIndex(({ to }) => to === place),
    ),
    shift: (radius: number) =>
      offsetAxis<Scene>(town.grid, radius, (to, _, { place }) => [anchorOf(place), anchorOf(to)]),
  };
}

/** Where counters are laid face up, the map's block serves the first kind, and this one the others. */
function furtherKinds({ counters: { faceUp, pool, area } }: Plan): Forms {
  const kinds = faceUp ? [...new Set(pool)].slice(1) : [];
  if (kinds.length === 0) return [];
  return [{ axes: { kind: wordAxis('kind', kinds), place: wordAxis('area', area) } }];
}

/** Rules add cards and change numbers, but no type of action. */
export function formsOf(plan: Plan, cards: readonly string[]): Form<Scene>[] {
  const { spot, wall, own, contact, counter, exit, force, link, beside, shift } = axesOf(plan);
  const card = wordAxis('card', cards);
  const weapon = wordAxis('weapon', WEAPONS);
  // No decision offers two of these types, so one block over the map serves them all.
  const onMap = (field: string, ...implied: string[]): Forms => [
    { block: 'map', axes: { [field]: spot }, implied },
  ];
  const byType: Record<Action['type'], Forms> = {
    'place-blank': onMap('place'),
    'place-counter': [...furtherKinds(plan), ...onMap('place', 'kind')],
    'shift-counter':
      plan.counters.shift > 0 ? [{ axes: { place: counter, to: shift(plan.counters.shift) } }] : [],
    deploy: onMap('place', 'block'),
    embark: [{ axes: { carrier: own }, implied: ['block'] }],
    'call-support': [
      { axes: { block: own, kind: wordAxis('kind', SUPPORT_KINDS) } },
      {
        block: 'call-support:opening',
        axes: { block: wordAxis('block', [-1]), kind: wordAxis('kind', SUPPORT_KINDS) },
      },
    ],
    'aim-support': onMap('cell'),
    'cancel-support': [{}],
    transfer: [{ axes: { block: own, force } }],
    'counter-attack': [{}],
    'go-first': [{}],
    'go-second': [{}],
    'begin-impulse': [
      { axes: { force, withCommander: wordAxis('withCommander', [undefined, true]) } },
    ],
    pass: [{}],
    'play-card': [
      { axes: { card } },
      { block: 'play-card:block', axes: { card, block: own } },
      { block: 'play-card:contact', axes: { card, place: contact } },
      { block: 'play-card:counter', axes: { card, place: counter } },
      { block: 'play-card:exit', axes: { card, place: exit } },
    ],
    activate: [{ axes: { block: own } }],
    'end-impulse': [{}],
    move: onMap('to'),
    exfiltrate: [{}],
    fire: [{ axes: { place: contact, weapon } }],
    assault: [{ axes: { place: contact } }],
    'aim-breach': [{}],
    breach: [
      { axes: { link }, implied: ['place', 'to'] },
      { block: 'map', axes: { link: wall }, implied: ['place', 'to'] },
    ],
    support: [{ axes: { block: own } }],
    work: [{ axes: { job: wordAxis('job', JOBS), place: beside } }],
    charge: [{ axes: { place: contact } }],
    mount: [{ axes: { carrier: own } }],
    dismount: onMap('to'),
    scout: [
      { axes: { place: contact } },
      { block: 'scout:counter', axes: { place: counter } },
      { block: 'scout:exit', axes: { place: exit } },
    ],
    scatter: [{ axes: { place: beside, to: shift(plan.values.scatterMp) } }],
    'end-activation': [{}],
    'opportunity-fire': [{ axes: { block: own, weapon } }],
    withdraw: onMap('to'),
    'fall-back': onMap('to'),
    'bail-out': onMap('to'),
    advance: [{}],
    decline: [{}],
  };
  return Object.entries(byType).flatMap(([type, forms]) =>
    forms.map((form) => ({ type, ...form })),
  );
}
