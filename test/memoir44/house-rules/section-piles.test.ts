import { describe, expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';
import { eventsOf, options, play, position } from '../position.js';
import {
  contentsOf,
  dealt,
  drained,
  drawCard,
  idleUntil,
  isTactic,
  markOf,
  PILES,
  pileWith,
  sectionIn,
  sizesOf,
  spend,
  toDraw,
  undealt,
} from './piles.js';

const rule = 'section-piles';
const SEEDS = Array.from({ length: 24 }, (_, seed) => seed);
const ALL_DRAWS = ['draw left', 'draw centre', 'draw right'];

const count = (cards, wanted) =>
  cards.filter((card) => (typeof wanted === 'string' ? card === wanted : wanted(card))).length;
const byPile = (state, wanted) => PILES.map((pile) => count(contentsOf(state)[pile], wanted));
const sorted = (cards) => [...cards].sort();
const viewOf = (state, side = 'allies') => memoir44.playerView(state, side);
const samplesOf = (view) => SEEDS.map((seed) => memoir44.sampleState(view, createRng(seed)));
const variety = (values) => sorted(new Set(values));
const drawFrom = (state, pile, seed = 1) =>
  memoir44.applyAction(state, { type: 'draw', pile }, createRng(seed));
const afterTurn = (state, card, drawn) => drawCard(spend(state, card), drawn);

describe('the piles', () => {
  test.each([
    ['standard', {}, [11, 13, 11], [1, 1, 1], [0, 0, 0], [7, 7, 7], [19, 21, 19]],
    ['air', { airRules: {} }, [11, 13, 11], [1, 1, 1], [1, 1, 1], [8, 8, 8], [20, 22, 20]],
    [
      'Breakthrough',
      { deck: 'breakthrough' },
      [14, 16, 14],
      [1, 2, 1],
      [0, 0, 0],
      [10, 10, 10],
      [26, 28, 26],
    ],
  ])('of the %s deck', (_, specialRules, sections, recons, sorties, tactics, sizes) => {
    const state = undealt({ specialRules });
    const own = PILES.map((pile) =>
      count(contentsOf(state)[pile], (card) => sectionIn(card) === pile),
    );
    expect(own).toEqual(sections);
    expect(byPile(state, 'recon-in-force')).toEqual(recons);
    expect(byPile(state, 'air-sortie')).toEqual(sorties);
    expect(byPile(state, isTactic)).toEqual(tactics);
    expect(sizesOf(state)).toEqual(sizes);
  });

  test.each([
    ['barrage', ['centre', 'left', 'right']],
    ['general-advance', ['centre', 'left', 'right']],
    ['pincer-move', ['left', 'right']],
  ])('%s may be dealt to %j', (card, piles) => {
    expect(variety(SEEDS.map((seed) => pileWith(undealt({ seed }), card)))).toEqual(piles);
  });

  test("each flank gets one of Breakthrough's two Pincer Moves", () => {
    expect(byPile(undealt({ specialRules: { deck: 'breakthrough' } }), 'pincer-move')).toEqual([
      1, 0, 1,
    ]);
  });
});

describe('drawing', () => {
  test('the opening hands are dealt without the rule, and chosen with it', () => {
    const units = { M1: 'allies infantry', M9: 'axis infantry' };
    expect(position({ units, hands: null }).players.allies.hand).toHaveLength(4);
    let state = undealt({ first: 'axis', cards: { allies: 2, axis: 3 } });
    const drawers = [];
    for (const pile of ['left', 'left', 'right', 'centre', 'left']) {
      expect(options(state)).toEqual(ALL_DRAWS);
      drawers.push(memoir44.toAct(state));
      state = play(state, `draw ${pile}`);
    }
    expect(drawers).toEqual(['axis', 'axis', 'axis', 'allies', 'allies']);
    expect(sizesOf(state)).toEqual([16, 20, 18]);
    expect(eventsOf(state, 'turn-started')).toMatchObject([{ side: 'axis', turn: 1 }]);
  });

  test.each(PILES)('any card of the %s pile may come, and no other', (pile) => {
    const state = undealt();
    const cards = contentsOf(state)[pile];
    const drawn = cards.map(
      (_, i) =>
        memoir44.applyAction(state, { type: 'draw', pile }, { int: () => i }).players.allies
          .hand[0],
    );
    expect(sorted(drawn)).toEqual(sorted(cards));
  });

  test("the turn's draw is a choice, and its event names the rule", () => {
    const state = spend(dealt(), 'probe-left');
    expect(options(state)).toEqual(ALL_DRAWS);
    expect(drawCard(state, 'attack-centre').events.slice(0, 2)).toEqual([
      { type: 'rule-applied', rule, effect: 'pile-chosen', side: 'allies', value: 'centre' },
      { type: 'card-drawn', side: 'allies', card: 'attack-centre' },
    ]);
  });

  test.each([
    [
      { type: 'draw', pile: 'tactic' },
      { code: 'no-such-pile', rule },
    ],
    [{ type: 'draw' }, { code: 'no-such-pile', rule }],
    [{ type: 'draw', pile: 'left', card: 'barrage' }, { code: 'not-an-option' }],
    [{ type: 'play-card', card: 'barrage' }, { code: 'not-now' }],
  ])('%j is refused', (action, refusal) => {
    expect(memoir44.checkAction(undealt(), action)).toMatchObject(refusal);
  });

  test('an empty pile with nothing to rebuild it cannot be chosen', () => {
    const state = drained(undealt({ cards: { allies: 20, axis: 20 } }), 'centre');
    expect(options(state)).toEqual(['draw left', 'draw right']);
    expect(memoir44.checkAction(state, { type: 'draw', pile: 'centre' })).toMatchObject({
      code: 'pile-empty',
      rule,
    });
  });
});

describe('rebuilding', () => {
  /** The pile as it was rebuilt, with the card that was then drawn from it. */
  function rebuilt(state, pile, seed = 1) {
    const next = drawFrom(state, pile, seed);
    return { next, cards: [...contentsOf(next)[pile], eventsOf(next, 'card-drawn')[0].card] };
  }

  test("an empty pile takes its section's discards and 7 tactic discards", () => {
    const state = drained(undealt(), 'left', 'centre');
    const tactics = state.discards.filter(isTactic);
    expect(tactics.length).toBeGreaterThan(7);
    const { next, cards } = rebuilt(state, 'left');
    expect(sorted(cards.filter(sectionIn))).toEqual(
      sorted(state.discards.filter((card) => sectionIn(card) === 'left')),
    );
    expect(count(cards, isTactic)).toBe(7);
    expect(sorted([...cards.filter(isTactic), ...contentsOf(next).faceDown])).toEqual(
      sorted(tactics),
    );
    expect(next.discards.filter(sectionIn)).toEqual(
      state.discards.filter((card) => sectionIn(card) === 'centre'),
    );
    expect(next.events).toContainEqual({
      type: 'rule-applied',
      rule,
      effect: 'pile-rebuilt',
      value: 'left',
    });
  });

  test('the 7 are random, and a view does not show which they are', () => {
    const state = drained(undealt(), 'left', 'centre');
    const results = SEEDS.map((seed) => rebuilt(state, 'left', seed).next);
    expect(
      variety(results.map((next) => sorted(contentsOf(next).faceDown).join())).length,
    ).toBeGreaterThan(1);
    const enemy = memoir44.toAct(state) === 'axis' ? 'allies' : 'axis';
    expect(variety(results.map((next) => JSON.stringify(viewOf(next, enemy))))).toHaveLength(1);
  });

  test('the tactic discards left over serve the next rebuild', () => {
    const { next } = rebuilt(drained(undealt(), 'left', 'centre'), 'left');
    const state = idleUntil(next, ['right'], () => true);
    const left = [...contentsOf(state).faceDown, ...state.discards.filter(isTactic)];
    expect(contentsOf(state).faceDown).not.toEqual([]);
    expect(sorted(rebuilt(state, 'centre').cards.filter(isTactic))).toEqual(sorted(left));
  });

  test('with fewer than 7 tactic discards it takes them all', () => {
    const state = drained(undealt({ cards: { allies: 3, axis: 3 } }), 'centre');
    const tactics = state.discards.filter(isTactic);
    expect(tactics.length).toBeGreaterThan(0);
    expect(tactics.length).toBeLessThan(7);
    expect(sorted(rebuilt(state, 'centre').cards.filter(isTactic))).toEqual(sorted(tactics));
  });

  test.each([
    'recon-in-force left',
    'recon-in-force centre',
    'recon-in-force right',
    'pincer-move',
  ])('%s is discarded to the section of its pile', (text) => {
    const [card, pile = pileWith(undealt(), card)] = text.split(' ');
    const hands = {
      allies: [text, 'probe-left', 'attack-left'],
      axis: ['probe-right', 'attack-right'],
    };
    const state = spend(dealt(hands), card);
    expect(markOf(state).filed).toEqual([{ card, pile }]);
    expect(rebuilt(drained(state, pile), pile).cards).toContain(card);
    const other = PILES.find((name) => name !== pile);
    expect(markOf(rebuilt(drained(state, other), other).next).filed).toContainEqual({ card, pile });
  });

  test('of two Recon in Force in a hand, the one drawn last is played', () => {
    const state = dealt({ allies: ['recon-in-force right', 'recon-in-force left'] });
    expect(markOf(spend(state, 'recon-in-force')).filed).toEqual([
      { card: 'recon-in-force', pile: 'left' },
    ]);
  });
});

describe('rules that meet', () => {
  test('Their Finest Hour returns each section its discards, and shares out the tactic cards', () => {
    const allies = ['recon-in-force right', 'their-finest-hour', 'general-advance'];
    let state = dealt({ allies, axis: ['probe-centre', 'dig-in'] });
    state = afterTurn(state, 'recon-in-force', 'attack-left');
    state = afterTurn(state, 'probe-centre', 'attack-right');
    state = afterTurn(state, 'general-advance', 'attack-left');
    state = afterTurn(state, 'dig-in', 'attack-right');
    const next = play(state, 'play-card their-finest-hour: flag flag flag');
    const gained = (wanted) => byPile(next, wanted).map((n, i) => n - byPile(state, wanted)[i]);
    expect(next.events).toContainEqual({ type: 'deck-rebuilt', rule });
    expect(next.discards).toEqual([]);
    expect([gained(isTactic), gained('probe-centre'), gained('recon-in-force')]).toEqual([
      [1, 1, 1],
      [0, 1, 0],
      [0, 0, 1],
    ]);
    expect(options(next)).toEqual(ALL_DRAWS);
  });

  test('after a Recon each of the two cards comes from a pile of choice', () => {
    const first = afterTurn(
      dealt({ allies: ['recon-left', 'probe-centre'] }),
      'recon-left',
      'attack-right',
    );
    expect(options(first)).toEqual(ALL_DRAWS);
    const second = drawCard(first, 'recon-in-force left');
    expect(options(second)).toEqual(['discard attack-right', 'discard recon-in-force']);
    for (const sample of samplesOf(viewOf(second, 'axis'))) {
      const sections = sample.players.allies.hand.map(
        (card, i) => sectionIn(card) ?? ['centre', 'right', 'left'][i],
      );
      expect(sections).toEqual(['centre', 'right', 'left']);
    }
    expect(markOf(play(second, 'discard recon-in-force')).filed).toEqual([
      { card: 'recon-in-force', pile: 'left' },
    ]);
  });

  const assault = (setUp) =>
    play(
      dealt({
        allies: ['probe-centre'],
        units: { G5: 'allies infantry', H5: 'axis infantry' },
        ...setUp,
      }),
      'play-card probe-centre',
      'order G5',
      'attack G5 H5',
    );

  test('an ambusher chooses its replacement first', () => {
    const state = toDraw(
      play(assault({ axis: ['ambush'] }), 'ambush: star star star star star star'),
    );
    expect([memoir44.toAct(state), options(state)]).toEqual(['axis', ALL_DRAWS]);
    const next = play(state, 'draw right');
    expect([memoir44.toAct(next), options(next)]).toEqual(['allies', ALL_DRAWS]);
  });

  test('a defender who is asked only when it holds the Ambush holds it in every sample', () => {
    const view = viewOf(assault({ axis: ['probe-left', 'ambush', 'probe-right'] }));
    for (const sample of samplesOf(view)) expect(sample.players.axis.hand).toContain('ambush');
  });

  test('otherwise it is asked whichever pile the Ambush is in', () => {
    for (const seed of SEEDS.slice(0, 6)) {
      expect(options(assault({ seed, skipEmptyAmbush: false }))).toEqual(['decline']);
    }
  });

  test("the piles' Air Sorties replace the scenario's, and one that is drawn means another choice", () => {
    const start = undealt({ specialRules: { airRules: { sorties: { allies: 2, deck: 1 } } } });
    expect(start.players.allies.faceUp).toEqual([]);
    const state = drawCard(start, 'air-sortie left');
    expect(state.players.allies).toMatchObject({ hand: [], faceUp: ['air-sortie'] });
    const hands = Array(4).fill('probe-centre').reduce(drawCard, state);
    expect([hands.players.allies.hand.length, memoir44.toAct(hands)]).toEqual([4, 'axis']);
    for (const sample of samplesOf(viewOf(hands, 'axis'))) {
      expect(byPile(sample, 'air-sortie')).toEqual([0, 1, 1]);
    }
  });

  test.each([
    [{ blitz: true }, [0, 0, 0]],
    [{ blitz: true, airRules: {} }, [1, 1, 1]],
  ])('the Blitzkrieg card is in no pile, before or after its play: %j', (specialRules, sorties) => {
    const state = afterTurn(
      dealt({ rules: ['blitzkrieg'], specialRules }),
      'probe-left',
      'probe-left',
    );
    expect(state.players.axis.faceUp).toEqual(['air-sortie']);
    const next = spend(state, 'air-sortie');
    expect([next.turn, next.removed, next.discards]).toEqual([3, ['air-sortie'], ['probe-left']]);
    expect(byPile(next, 'air-sortie')).toEqual(sorties);
  });

  test('under a time limit no pile is rebuilt, and the game ends with the last of them', () => {
    const start = undealt({ specialRules: { timeLimit: { winner: 'axis' } } });
    expect(options(drained(start, 'left', 'centre'))).toEqual(['draw right']);
    const end = drained(start, ...PILES);
    expect([end.deck, end.outcome]).toMatchObject([[], { winner: 'axis', reason: 'time' }]);
    const finest = dealt({ allies: ['their-finest-hour'], specialRules: { timeLimit: {} } });
    expect(play(finest, 'play-card their-finest-hour: flag').discards).toEqual([
      'their-finest-hour',
    ]);
  });

  test('a card lost at random is discarded to its section, and won back from a pile of choice', () => {
    const state = dealt({
      allies: ['probe-centre'],
      axis: ['recon-in-force right', 'probe-centre'],
      units: { G5: 'allies infantry', I5: 'axis infantry' },
      specialRules: { headquarters: [{ hex: 'H5', owner: 'axis' }] },
    });
    const raided = play(state, 'play-card probe-centre', 'order G5', 'move G5 H5');
    expect(markOf(raided).filed).toEqual([{ card: 'recon-in-force', pile: 'right' }]);
    const left = drawCard(toDraw(play(raided, 'move H5 G5')), 'probe-left');
    const retaken = play(left, 'play-card probe-centre', 'order I5', 'move I5 H5');
    expect([memoir44.toAct(retaken), options(retaken)]).toEqual(['axis', ALL_DRAWS]);
  });

  test("a view does not tell which pile the commissar's card came from", () => {
    const state = dealt({
      allies: ['probe-left', 'probe-right'],
      axis: ['probe-centre'],
      specialRules: { commissar: 'allies' },
    });
    const [left, right] = ['left', 'right'].map((pile) =>
      viewOf(play(state, `commit-card probe-${pile}`), 'axis'),
    );
    expect(left).toEqual(right);
    const waiting = samplesOf(left).flatMap(
      (sample) => sectionIn(sample.players.allies.faceDown[0]) ?? [],
    );
    expect(variety(waiting)).toEqual(['left', 'right']);
  });
});

describe('secrets', () => {
  test('every deal gives the same view, with the sizes of the piles', () => {
    const views = SEEDS.map((seed) => viewOf(undealt({ seed })));
    expect(variety(views.map((view) => JSON.stringify(view)))).toHaveLength(1);
    expect(markOf(views[0])).toMatchObject({
      sizes: { left: 19, centre: 21, right: 19 },
      uncounted: 'hidden',
    });
  });

  test('the enemy sees the pile chosen, never the card', () => {
    const state = undealt();
    const views = contentsOf(state)[pileWith(state, 'pincer-move')].map((card) =>
      viewOf(drawCard(state, `${card} ${pileWith(state, 'pincer-move')}`), 'axis'),
    );
    expect(variety(views.map((view) => JSON.stringify(view)))).toHaveLength(1);
    expect(views[0].events).toMatchObject([
      { value: pileWith(state, 'pincer-move') },
      { card: 'hidden' },
    ]);
  });

  test('a view does not tell when a card that is played was drawn', () => {
    const [early, late] = [
      ['probe-left', 'probe-centre', 'attack-left'],
      ['attack-left', 'probe-centre', 'probe-left'],
    ].map((allies) => viewOf(spend(dealt({ allies }), 'probe-left'), 'axis'));
    expect(early).toEqual(late);
  });

  test('Pincer Move is counted once it is played, or a flank has run out', () => {
    const flank = pileWith(undealt(), 'pincer-move');
    const other = flank === 'left' ? 'right' : 'left';
    const played = play(
      dealt({ allies: ['pincer-move'], axis: ['probe-centre'] }),
      'play-card pincer-move',
    );
    expect(markOf(played)).toMatchObject({ sizes: { left: 19, right: 19 }, uncounted: null });
    const start = undealt({ cards: { allies: 20, axis: 20 } });
    const after19 = (pile) => markOf(play(start, ...Array(19).fill(`draw ${pile}`))).sizes;
    expect(after19(flank)).toMatchObject({ [flank]: 1, [other]: 19 });
    expect(after19(other)).toMatchObject({ [flank]: 20, [other]: 0 });
  });

  test("a sample deals the enemy cards of the piles that it chose, and keeps the piles' make-up", () => {
    const samples = samplesOf(
      viewOf(dealt({ allies: ['probe-centre'], axis: Array(3).fill('probe-left') })),
    );
    const held = samples.flatMap((sample) => sample.players.axis.hand);
    expect(variety(held.filter(sectionIn).map(sectionIn))).toEqual(['left']);
    expect(held.some(isTactic)).toBe(true);
    for (const sample of samples) {
      const { left, centre, right } = contentsOf(sample);
      const origins = [[...left, ...sample.players.axis.hand], centre, right];
      expect(origins.map((cards) => count(cards, isTactic))).toEqual([7, 7, 7]);
      expect(origins.map((cards) => count(cards, 'recon-in-force'))).toEqual([1, 1, 1]);
    }
    expect(variety(samples.map((sample) => markOf(sample).uncounted))).toEqual(['left', 'right']);
  });

  test('a side that holds Pincer Move knows its flank', () => {
    const samples = samplesOf(viewOf(dealt({ allies: ['pincer-move'] })));
    expect(variety(samples.map((sample) => markOf(sample).uncounted))).toEqual([
      pileWith(undealt(), 'pincer-move'),
    ]);
  });

  test('a sample remembers which pile the tactic discards may have gone to', () => {
    const state = drained(undealt(), 'left', 'centre');
    const next = drawFrom(state, 'left');
    for (const sample of samplesOf(viewOf(next, memoir44.toAct(state)))) {
      const { left, faceDown } = contentsOf(sample);
      const drawn = eventsOf(next, 'card-drawn')[0].card;
      const pool = [...left, ...faceDown, drawn].filter(isTactic);
      expect(sorted(pool)).toEqual(sorted(state.discards.filter(isTactic)));
    }
  });
});

test('samples fit their views, and load, through many rebuilds', () => {
  const rng = createRng(1944);
  const specialRules = { airRules: {}, commissar: 'axis', deck: 'breakthrough' };
  const state = memoir44.clone(undealt({ specialRules, cards: { allies: 12, axis: 12 } }));
  let rebuilds = 0;
  while (state.turn < 250) {
    const legal = memoir44.legalActions(state);
    const isChoice = 'card' in legal[0] || 'pile' in legal[0];
    memoir44.step(state, isChoice ? legal[rng.int(legal.length)] : legal.at(-1), rng);
    if (state.events.some(({ type, effect }) => /rebuilt/.test(effect ?? type))) rebuilds++;
    if (rng.int(12) > 0) continue;
    const view = viewOf(state);
    const sample = memoir44.load(memoir44.save(memoir44.sampleState(view, rng)));
    expect(viewOf(sample)).toEqual(view);
  }
  expect(rebuilds).toBeGreaterThan(2);
});

describe('load', () => {
  const swap = (deck, a, b) => {
    const [i, j] = [deck.indexOf(a), deck.lastIndexOf(b)];
    [deck[i], deck[j]] = [deck[j], deck[i]];
  };
  test.each([
    ['no piles', (_, progress) => (progress.marks = {}), 'missing'],
    ['too large a pile', (piles) => (piles.sizes.right += 1), 'do not add up'],
    ['too small a pile', (piles) => (piles.sizes.right -= 1), 'do not add up'],
    [
      'a card in another pile',
      (_, { deck }) => swap(deck, 'probe-left', 'probe-right'),
      'does not belong',
    ],
    [
      'a card held from another pile',
      (piles) => (piles.held.axis[0].pile = 'left'),
      'does not belong',
    ],
    ['another hand', (piles) => piles.held.axis.pop(), 'that the side holds'],
    ['a discard of no section', (piles) => piles.filed.pop(), 'not the discarded'],
    ['a pile for no card', (piles) => (piles.playing = 'left'), 'is played'],
    [
      'a false clue',
      (piles) => piles.clues.push({ card: 'barrage', places: ['face-down'] }),
      'saw them go',
    ],
    ['a lost clue', (piles) => piles.clues.pop(), 'saw them go'],
    ["a view's secret", (piles) => (piles.uncounted = 'hidden'), 'uncounted'],
  ])('refuses %s', (_, damage, fault) => {
    const state = spend(dealt({ allies: ['recon-in-force left'] }), 'recon-in-force');
    expect(memoir44.load(memoir44.save(state))).toEqual(state);
    const saved = JSON.parse(memoir44.save(state));
    damage(markOf(saved.progress), saved.progress);
    expect(() => memoir44.load(JSON.stringify(saved))).toThrow(fault);
  });
});
