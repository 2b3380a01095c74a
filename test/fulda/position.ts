import { createRng } from '../../src/core/rng.js';
import * as fulda from '../../src/fulda/index.js';

const SIDES = ['nato', 'pact'];
const QUALITIES = ['elite', 'veteran', 'recruit'];
const FLAGS = ['revealed', 'completed', 'reacted', 'moved', 'fired', 'restored'];
const EVERYWHERE = ['A0101-A1220'];

/**
 * 12 rows of 20 clear hexes, named row first: rows 1 to 8 are open. `ground` changes some (`T` trees,
 * `m` mound, `s` sewer, `~` water). The house has the rooms 1.1 (1003, with a roof) and 1.2 (1004).
 */
export function sheetOf({ ground = {}, ...rest } = {}) {
  const two = (index) => String(index + 1).padStart(2, '0');
  const row = (r) => Array.from({ length: 20 }, (_, c) => ground[two(r) + two(c)] ?? '.').join('');
  return {
    id: 'A',
    ground: Array.from({ length: 12 }, (_, r) => row(r)),
    buildings: [
      {
        number: 1,
        rooms: ['1003', '1004'],
        apertures: '1003W 1004E',
        roofs: '1',
        ladders: '1003SW',
      },
    ],
    underground: {
      accesses: [
        { letter: 'A', at: '1210' },
        { letter: 'B', at: '1216' },
      ],
      tunnels: ['A 1 B 2'],
      offMapEnds: '2',
    },
    ...rest,
  };
}

function readBlock([at, text]) {
  const [side, type, ...words] = text.split(' ');
  const settings = Object.fromEntries(words.map((word) => word.split('=')));
  return { at, side, type, words, force: 'First', ...settings };
}

function armyOf(side, wanted, spares, named = []) {
  const own = wanted.filter((block) => block.side === side);
  const real = own.filter(({ type }) => type !== 'dummy');
  const names = new Set(['First', ...real.map(({ force }) => force), ...named]);
  const forces = [...names].map((name) => {
    const blocks = real
      .filter(({ force }) => force === name)
      .map(({ at, type, words }) => ({
        type,
        name: at,
        quality: QUALITIES.find((quality) => words.includes(quality)) ?? 'veteran',
        ...(words.includes('night-vision') && { nightVision: true }),
      }));
    const missing = [
      ...(blocks.some(({ type }) => type === 'leader') ? [] : ['leader']),
      ...(name === 'First' ? spares.filter((type) => !own.some((b) => b.type === type)) : []),
    ];
    return { name, setUp: EVERYWHERE, blocks: [...blocks, ...missing.map((type) => ({ type }))] };
  });
  const count = own.length - real.length;
  return { forces, ...(count > 0 && { dummies: { count, setUp: EVERYWHERE } }) };
}

/** The booklet's first scenario by day, and its fourth by night, on the test sheet. */
function scenarioOf(wanted, { night, sheet, nato, pact, ...rest }) {
  const spares = night ? ['command-post', 'logistics'] : ['commander'];
  return {
    format: 'hexfront-fulda-scenario',
    version: 1,
    number: night ? 4 : 1,
    name: 'Test',
    maps: [sheetOf(sheet)],
    defender: 'nato',
    nato: { ...armyOf('nato', wanted, [], night ? ['Anderson', 'Caelan'] : []), ...nato },
    pact: { ...armyOf('pact', wanted, spares), ...pact },
    undergrounds: { knownTo: SIDES, exfiltration: Boolean(night) },
    ...(!night && { landmarks: { depot: ['A1220'] } }),
    ...rest,
  };
}

/** A place by its name, with or without the map's letter: `0503`, `1.1-roof`, `-under-A`. */
export const place = (state, name) =>
  fulda.placeNamed(state, /^[A-Z]/.test(name) ? name : `A${name}`);

export const nameOf = (state, at) =>
  at === -1 ? 'off' : fulda.placeName(state, at).replace(/^A/, '');

/**
 * A small position, in which `side` is about to choose a force.
 *
 * - `blocks`: `{ '0503': 'nato rifle-squad elite revealed osl=2 force=Second' }`. The type may be
 *   `dummy`. A passenger has any key, and `aboard=0503`. A leader who is not listed is off the map.
 * - `counters`: `{ '0504': 'ied' }`, face up unless `down` follows; also `burst`.
 * - `fortified`, `smoke`, `lit`: lists of places. `events`: `{ nato: ['event-id'] }`, of no subject.
 * - `revision`; `night`; `sheet`, for `sheetOf`; `nato` and `pact`, added to the armies. Other keys are the
 *   scenario's own.
 */
export function position({
  blocks,
  side = 'nato',
  counters = {},
  fortified = [],
  smoke = [],
  lit = [],
  events = {},
  revision,
  ...rest
}) {
  const wanted = Object.entries(blocks).map(readBlock);
  const scenario = scenarioOf(wanted, rest);
  const state = fulda.clone(
    fulda.createGame(scenario, { setUp: 'ready-made', revision }, createRng(1)),
  );
  const { roster } = fulda.orderOfBattle(state);
  const places = (names) => names.map((name) => place(state, name)).sort((a, b) => a - b);
  const free = [...roster];
  for (const block of state.blocks) Object.assign(block, { status: 'waiting', place: -1 });
  for (const block of state.blocks) block.revealed = false;
  for (const { at, side: owner, type, words, osl = 4, aboard } of wanted) {
    const index = free.findIndex(
      (entry) =>
        entry.side === owner && (type === 'dummy' ? entry.type === type : entry.name === at),
    );
    Object.assign(
      state.blocks[free.splice(index, 1)[0].id],
      Object.fromEntries(FLAGS.map((flag) => [flag, words.includes(flag)])),
      { osl: Number(osl) },
      aboard
        ? { status: 'aboard', carrier: roster.find(({ name }) => name === aboard).id }
        : { status: 'on-map', place: place(state, at) },
    );
  }
  for (const owner of SIDES) {
    const conditions = (events[owner] ?? []).map((event) => ({ event, subject: -1 }));
    Object.assign(state.camps[owner], { conditions, hand: [], discards: [] });
  }
  return Object.assign(state, {
    counters: Object.entries(counters)
      .map(([at, text]) => ({
        place: place(state, at),
        kind: text.split(' ')[0],
        faceUp: !text.includes(' down'),
        burst: text.includes(' burst'),
      }))
      .sort((a, b) => a.place - b.place),
    fortified: places(fortified),
    smoke: places(smoke),
    lit: places(lit),
    initiative: side,
    pending: [{ type: 'end-turn' }, { type: 'impulse', side, passes: 0, begun: false }],
    events: [],
  });
}

/** The block on a place now. */
export const blockOn = (state, name) => state.blocks.find((b) => b.place === place(state, name));

/** The block that `position` was given under that key, wherever it is now. Not for a dummy. */
export const blockFrom = (state, key) =>
  state.blocks[fulda.orderOfBattle(state).roster.find(({ name }) => name === key).id];

/** The OSL on a place; 0 if it is empty. */
export const oslOn = (state, name) => blockOn(state, name)?.osl ?? 0;

export const countersOn = (state, name) =>
  state.counters.filter((counter) => counter.place === place(state, name)).map(({ kind }) => kind);

export const eventsOf = (state, type) => state.events.filter((event) => event.type === type);

/** An action as a line: `move 0504`, `fire 0508 light`. A block is named by its place, or its name. */
export function lineOf(state, action) {
  const { roster, forces } = fulda.orderOfBattle(state);
  const word = ([key, value]) => {
    if (key === 'link') return [];
    if (key === 'place' || key === 'to') return nameOf(state, value);
    if (key === 'force') return forces[value].name;
    if (key === 'cell') return nameOf(state, fulda.townOf(state).placeAt[value]);
    if ((key === 'block' || key === 'carrier') && value >= 0) {
      const at = state.blocks.find(({ id }) => id === value).place;
      return at === -1 ? roster[value].name : nameOf(state, at);
    }
    return value === true ? key : value;
  };
  return Object.entries(action).flatMap(word).join(' ');
}

/** The legal actions as lines; with a prefix, only those that start with it. */
export const options = (state, prefix = '') =>
  fulda
    .legalActions(state)
    .map((action) => lineOf(state, action))
    .filter((line) => line.startsWith(prefix));

function playLine(state, text) {
  const [line, faces = ''] = text.split(/: ?/);
  const action = fulda.legalActions(state).find((other) => lineOf(state, other) === line);
  if (!action) {
    const offered = options(state);
    if (line.startsWith('activate') && offered.includes('begin-impulse First'))
      return play(state, 'begin-impulse First', text);
    throw new Error(`"${line}" is not among: ${offered.join(', ')}`);
  }
  const dice = faces.split(' ').filter(Boolean).map(Number);
  let rolled = 0;
  const rng = { int: (bound) => (bound === 10 ? (dice[rolled++] ?? 9) : 0) };
  const next = fulda.applyAction(state, action, rng);
  if (rolled !== dice.length)
    throw new Error(`"${line}" rolled ${rolled} dice, not ${dice.length}`);
  return next;
}

/**
 * Plays lines such as `'decline: 3 2'`. The numbers after the colon must be exactly the D10s that
 * the action rolls. `activate` begins the impulse of the force `First` if it needs to.
 */
export const play = (state, ...lines) => lines.reduce(playLine, state);
