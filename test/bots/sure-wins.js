// A check on the bots' sure wins that shares no code with them: it uses the public API alone.

const CHANCE = new Error('chance');
const NO_LUCK = {
  int() {
    throw CHANCE;
  },
};

/** The state after an action, or `null` if a roll or a draw comes before the game ends. */
function after(game, state, action) {
  const next = game.clone(state);
  try {
    game.step(next, action, NO_LUCK);
  } catch (error) {
    if (error !== CHANCE) throw error;
    if (!next.outcome) return null;
  }
  return next;
}

const keyOf = ({ units, orders, pending, command, holders, marks }) =>
  JSON.stringify([
    units.map(({ hex }) => hex),
    orders.map((order) => JSON.stringify({ ...order, previous: 0 })).sort(),
    pending,
    command,
    holders,
    marks,
  ]);

/** Whether any line of the actions that `allows` wins this turn without chance; `null` past `most` states. */
export function hasSureWin(game, start, { allows = () => true, most = Infinity } = {}) {
  const seen = new Set();
  function wins(state) {
    if (state.outcome) return state.outcome.winner === start.active;
    if (state.turn !== start.turn || game.toAct(state) !== start.active) return false;
    const key = keyOf(state);
    if (seen.has(key) || seen.size > most) return false;
    seen.add(key);
    return game.legalActions(state).some((action) => {
      const next = action.type !== 'attack' && allows(state, action) && after(game, state, action);
      return next && wins(next);
    });
  }
  return wins(start) || (seen.size > most ? null : false);
}

/** Whether a bot wins this turn without chance. */
export function takesSureWin(game, start, bot, rng) {
  let state = start;
  while (state && state.turn === start.turn && game.toAct(state) === start.active) {
    const view = game.playerView(state, start.active);
    state = after(game, state, bot.choose(view, game.legalActions(view), rng));
  }
  return state?.outcome?.winner === start.active;
}

const CARDS = [
  ...['probe-centre', 'probe-left', 'attack-centre', 'recon-centre', 'recon-in-force'],
  ...['infantry-assault', 'behind-enemy-lines', 'armor-assault', 'move-out', 'general-advance'],
];
const GROUNDS = ['forest', 'town', 'hill', 'river', 'river', 'hedgerow', 'wire'];

/** A crowded position of three units a few hexes from objectives of any kind. */
export function smallPosition(game, rng) {
  const pick = (list) => list[rng.int(list.length)];
  const free = ['C7', 'D7', 'E7', 'F7', 'G7', 'C9', 'D9', 'E9', 'F9', 'G9', 'D5', 'E5', 'F5', 'G5'];
  free.push(...['c', 'd', 'e', 'f'].flatMap((file) => [`${file}6`, `${file}8`]));
  const take = (count) =>
    Array.from({ length: count }, () => free.splice(rng.int(free.length), 1)[0]);
  const own = take(3);
  const spots = take(3);
  const two = [spots[0], pick([spots[1], own[0]])];
  const exit = { kind: 'exit', side: 'allies', hexes: [pick(['D9', 'E9', 'F9'])] };
  const objectives = pick([
    two.map((hex) => ({ kind: 'hold', hexes: [hex] })),
    two.map((hex) => ({ kind: 'hold', hexes: [hex], kept: 'for-good' })),
    [{ kind: 'hold', hexes: [...two, spots[2]], count: 2, medals: 2 }],
    [{ kind: 'sudden-death', side: 'allies', hexes: two }],
    [{ kind: 'sudden-death', side: 'allies', hexes: [...two, spots[2]], turnEnd: true }],
    [exit],
    [exit, { kind: 'hold', hexes: [spots[0]] }],
  ]);
  const scenario = {
    ...{ format: 'hexfront-memoir44-scenario', version: 1, name: 'Small' },
    ...{ board: 'standard', face: 'country', top: 'axis', first: 'allies', objectives },
    sides: { allies: { cards: 2, medals: 2 }, axis: { cards: 2, medals: 9 } },
    units: [
      ...own.map((hex) => ({
        hex,
        side: 'allies',
        type: pick(['infantry', 'infantry', 'armour']),
      })),
      ...['A1', ...take(1)].map((hex) => ({ hex, side: 'axis', type: 'infantry' })),
    ],
    terrain: take(9).map((hex) => ({ hex, kind: pick(GROUNDS) })),
  };
  const first = pick(CARDS);
  const hand = [first, pick(CARDS.filter((card) => card !== first))];
  return game.createGame(scenario, { start: { hands: { allies: hand } } }, rng);
}
