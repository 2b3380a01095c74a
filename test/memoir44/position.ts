import { createRng, memoir44 } from '../../src/index.js';

const UNIT_FIELDS = ['unit', 'target', 'other'];
const HEX_FIELDS = ['to', 'hex', 'via'];

/** A word as JSON where it is JSON, so that `medals=2` and `late=true` keep their types. */
const valueOf = (word) => (/^(\d+|true|false)$/.test(word) ? JSON.parse(word) : word);

const settings = (words) =>
  Object.fromEntries(
    words
      .filter((word) => word.includes('='))
      .map((word) => word.split('='))
      .map(([key, value]) => [key, valueOf(value)]),
  );

/** `'allies armour 2 armourClass=light'`: side, type, and if wanted figures and traits. */
function placedUnit(hex, text) {
  const [side, type, ...rest] = text.split(' ');
  const figures = rest.find((word) => /^\d$/.test(word));
  return { hex, side, type, ...(figures && { figures: Number(figures) }), ...settings(rest) };
}

/** `'hill + bunker owner=axis'` */
const placedFeatures = (hex, text) =>
  text.split(' + ').map((part) => {
    const [kind, ...rest] = part.split(' ');
    return { hex, kind, ...settings(rest) };
  });

/** A scenario with the Axis at the top and the Allies to play. Other keys are the scenario's own. */
export function scenarioOf({ units, terrain = {}, medals = 9, nations = {}, cards = {}, ...rest }) {
  const army = (side) => ({
    cards: cards[side] ?? 4,
    medals,
    ...(nations[side] && { nation: nations[side] }),
  });
  return {
    format: 'hexfront-memoir44-scenario',
    version: 1,
    name: 'Test',
    board: 'standard',
    face: 'country',
    top: 'axis',
    first: 'allies',
    sides: { allies: army('allies'), axis: army('axis') },
    terrain: Object.entries(terrain).flatMap(([hex, text]) => placedFeatures(hex, text)),
    units: Object.entries(units).map(([hex, text]) => placedUnit(hex, text)),
    ...rest,
  };
}

const QUIET_HAND = ['probe-left', 'probe-centre', 'probe-right', 'attack-centre'];
const HANDS = {
  allies: ['direct-from-hq', ...QUIET_HAND],
  axis: ['direct-from-hq', ...QUIET_HAND],
};

/** Puts the hands back, and deals these in their place. */
export function withHands(state, hands) {
  const next = memoir44.clone(state);
  for (const side in hands) next.deck.push(...next.players[side].hand);
  for (const side in hands) {
    next.players[side].hand = [...hands[side]];
    for (const card of hands[side]) {
      const index = next.deck.indexOf(card);
      if (index === -1) throw new Error(`The deck has no ${card} left`);
      next.deck.splice(index, 1);
    }
  }
  return next;
}

/**
 * A small position. Each side holds Direct from HQ and four section cards unless `hands` says
 * otherwise, and only a holder is asked about Ambush. `left` gives the figures of damaged units,
 * and `dice` those rolled before the first decision.
 */
export function position({
  rules = [],
  hands = {},
  left = {},
  dice,
  skipEmptyAmbush = true,
  seed = 1,
  revision,
  ...rest
}) {
  const rng = dice ? memoir44.namedDice(dice, createRng(seed)) : createRng(seed);
  const dealt = memoir44.createGame(
    scenarioOf(rest),
    { houseRules: rules, skipEmptyAmbush, revision },
    rng,
  );
  const state = hands === null ? memoir44.clone(dealt) : withHands(dealt, { ...HANDS, ...hands });
  for (const name in left) unitOn(state, name).figures = left[name];
  return state;
}

export const hex = (state, name) => memoir44.hexNamed(state, name);

export const unitOn = (state, name) => memoir44.unitAt(state, hex(state, name));

/** The figures on a hex; 0 if it is empty. */
export const figuresOn = (state, name) => unitOn(state, name)?.figures ?? 0;

export const terrainOn = (state, name) => state.terrain[hex(state, name)].map(({ kind }) => kind);

export const explain = (state, from, to) =>
  memoir44.explainAttack(state, hex(state, from), hex(state, to));

export const diceFor = (state, from, to) => explain(state, from, to).dice;

export const sees = (state, a, b) => memoir44.hasLineOfSight(state, hex(state, a), hex(state, b));

export const reach = (state, name) =>
  memoir44.reachable(state, hex(state, name)).map((to) => memoir44.hexName(state, to));

export const eventsOf = (state, type) => state.events.filter((event) => event.type === type);

/** An action as a line, with units named by their hexes: `move G5 H5`, `play-card probe-left`. */
export function lineOf(state, action) {
  const name = (at) => (at === -1 ? 'off' : memoir44.hexName(state, at));
  const word = ([key, value]) => {
    if (UNIT_FIELDS.includes(key)) return name(state.units[value].hex);
    if (HEX_FIELDS.includes(key)) return name(value);
    return value === true ? key : value;
  };
  return Object.entries(action).map(word).join(' ');
}

/** The legal actions as lines; with a prefix, only those that start with it. */
export const options = (state, prefix = '') =>
  memoir44
    .legalActions(state)
    .map((action) => lineOf(state, action))
    .filter((line) => line.startsWith(prefix));

const SKIPPED = ['end-orders', 'end-moves'];

function playLine(state, text) {
  const [line, faces = ''] = text.split(/: ?/);
  const legal = memoir44.legalActions(state);
  const action = legal.find((other) => lineOf(state, other) === line);
  if (!action) {
    const skip = legal.find(({ type }) => SKIPPED.includes(type));
    if (!skip) throw new Error(`"${line}" is not among: ${options(state).join(', ')}`);
    return playLine(playLine(state, skip.type), text);
  }
  const dice = faces.split(' ').filter(Boolean);
  const scripted = memoir44.namedDice(dice, { int: () => 0 });
  let rolled = 0;
  const rng = { int: (bound) => (bound === 6 && rolled++, scripted.int(bound)) };
  const next = memoir44.applyAction(state, action, rng);
  if (rolled !== dice.length)
    throw new Error(`"${line}" rolled ${rolled} dice, not ${dice.length}`);
  return next;
}

/**
 * Plays lines such as `'attack G5 H5: grenade flag star'`. The faces after the colon must be exactly
 * the dice that the action rolls. The orders and the moves are ended when a line needs that.
 */
export const play = (state, ...lines) => lines.reduce(playLine, state);

/** Ends the phases and declines the offers that are left of this turn. */
export function finishTurn(state) {
  let next = state;
  while (next.turn === state.turn && !next.outcome) next = play(next, options(next).at(-1));
  return next;
}
