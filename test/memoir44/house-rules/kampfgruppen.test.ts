import { expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { figuresOn, options, play, unitOn } from '../position.js';
import { attacks, command, offers, refusalOf } from '../skirmish.js';
import { reloaded, toMoves, withCard } from './fronts.js';

const id = 'kampfgruppen';
const setUp = ({ giver = 'infantry', receiver = giver, units, left, ...rest } = {}) => ({
  face: 'desert',
  first: 'axis',
  rules: [id],
  units: { G5: `axis ${giver}`, H5: `axis ${receiver}`, ...units },
  left: { H5: 1, ...left },
  ...rest,
});
const ordered = (spec, ...lines) => toMoves(command(setUp(spec), 'G5', ...lines));
const gifts = (state) => options(state, 'transfer G5 H5').map((line) => Number(line.at(-1)));
const refused = (state, changes) => {
  const [unit, other] = ['G5', 'H5'].map((name) => unitOn(state, name).id);
  return memoir44.checkAction(state, { type: 'transfer', unit, other, figures: 1, ...changes })
    ?.code;
};

test.each([
  [{}, [1, 2]],
  [{ left: { G5: 3 } }, [1]],
  [{ giver: 'engineers' }, [1, 2]],
  [{ giver: 'special-forces' }, [1, 2]],
  [{ giver: 'armour' }, [1]],
  [{ giver: 'elite-armour' }, [1, 2]],
  [{ giver: 'tiger', rules: [id, 'armour-classes'] }, [1, 2]],
  [{ giver: 'armour', receiver: 'armour armourClass=light' }, [1]],
  [{ receiver: 'infantry 2' }, [1]],
  [{ nations: { axis: 'de' } }, [1, 2]],
  [{ giver: 'infantry nation=de', nations: { axis: 'it' } }, [1, 2]],
  [{ face: 'country', specialRules: { desert: true } }, [1, 2]],
  [{ face: 'country' }, []],
  [{ rules: [] }, []],
])('with %j it may give %j', (spec, figures) => expect(gifts(ordered(spec))).toEqual(figures));

test.each([
  [{ left: { G5: 2 } }, 'too-weak'],
  [{ left: { H5: 2 } }, 'not-weakened'],
  [{ receiver: 'infantry 1' }, 'not-weakened'],
  [{ receiver: 'engineers' }, 'other-category'],
  [{ giver: 'elite-armour', receiver: 'armour' }, 'other-category'],
  [{ giver: 'cavalry', receiver: 'cavalry motorised=true' }, 'other-category'],
  [
    { giver: 'armour', receiver: 'armour armourClass=light', rules: [id, 'armour-classes'] },
    'other-category',
  ],
  [{ giver: 'artillery 3' }, 'wrong-class'],
  [{ giver: 'rockets', rules: [id, 'katyusha'] }, 'wrong-class'],
  [{ giver: 'infantry nation=it', receiver: 'infantry' }, 'not-german'],
  [{ receiver: 'infantry nation=it' }, 'not-german'],
  [{ specialRules: { italian: 'axis' }, units: { A9: 'axis armour nation=de' } }, 'not-german'],
])('with %j it is refused: %s', (spec, code) => {
  const state = ordered(spec);
  expect([gifts(state), refused(state)]).toEqual([[], code]);
});

test('a transfer that names the wrong things is refused', () => {
  const state = ordered();
  const idOn = (name) => unitOn(state, name).id;
  for (const figures of [0, 3, 1.5, '1']) expect(refused(state, { figures })).toBe('wrong-number');
  expect(refused(state, { other: idOn('M9') })).toBe('not-adjacent');
  expect(refused(state, { other: idOn('M1') })).toBe('not-your-unit');
  expect(refused(state, { other: 'x' })).toBe('no-such-unit');
  expect(refused(state, { unit: idOn('M9') })).toBe('not-ordered');
});

const ENEMY = { units: { g4: 'allies infantry 1' } };

test("the figures change hands, and the giver's turn is over", () => {
  const state = play(ordered(ENEMY), 'transfer G5 H5 2');
  expect([figuresOn(state, 'G5'), figuresOn(state, 'H5'), state.turn]).toEqual([2, 3, 2]);
  expect(state.events.slice(0, 2)).toMatchObject([
    { type: 'figures-lost', figures: 2, cause: 'transfer', rule: id },
    { type: 'figures-gained', figures: 2, rule: id },
  ]);
});

test('an ordered receiver battles, but neither moves nor takes ground', () => {
  const state = reloaded(play(ordered(ENEMY, 'order H5', 'order M9'), 'transfer G5 H5 1'));
  const why = refusalOf(state, { type: 'move', unit: 'H5', to: 'I5' });
  expect(why).toMatchObject({ code: 'reinforced', rule: id });
  expect(attacks(state)).toEqual(['attack H5 g4']);
  expect(offers(play(state, 'attack H5 g4: grenade star star'))).toEqual([]);
});

test('neither unit may have moved', () => {
  const state = ordered({}, 'order H5');
  expect(refused(play(state, 'move G5 g6', 'move g6 G5'))).toBe('order-used');
  expect(refused(play(state, 'move H5 g6', 'move g6 H5'))).toBe('already-moved');
});

test('figures are not passed on in the same turn', () => {
  const state = ordered(
    { units: { I5: 'axis infantry' }, left: { I5: 1 } },
    'order H5',
    'order I5',
    'order M9',
  );
  expect(options(play(state, 'transfer G5 H5 2'), 'transfer')).toEqual([]);
});

test('a unit that may not move can still give, unless it has dug in', () => {
  expect(gifts(toMoves(withCard('firefight', setUp(), 'order G5')))).toEqual([1, 2]);
  expect(gifts(ordered({ rules: [id, 'desert-breakdowns'] }, 'end-orders: star'))).toEqual([1, 2]);
  expect(withCard('dig-in', setUp(), 'order G5', 'end-orders').turn).toBe(2);
});

test('Behind Enemy Lines gives no second move after a transfer, nor a transfer as one', () => {
  const state = withCard('behind-enemy-lines', setUp(), 'order G5');
  expect(play(state, 'transfer G5 H5 1').turn).toBe(2);
  expect(refused(play(state, 'end-moves'))).toBe('order-used');
});
