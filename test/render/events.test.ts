import { expect, test } from 'vitest';
import { eventText } from '../../src/render/memoir44/index.js';
import { eventsOf, hex, play, position, unitOn } from '../memoir44/position.js';

const state = position({
  units: { G5: 'allies elite-armour', H5: 'axis infantry' },
  objectives: [
    { kind: 'hold', hexes: ['A1', 'B1'] },
    { kind: 'empty-section', side: 'allies', sections: ['left'] },
  ],
});
const [G5, H5] = [hex(state, 'G5'), hex(state, 'H5')];
const [tank, foot] = [unitOn(state, 'G5').id, unitOn(state, 'H5').id];
const rule = 'official';
const here = { unit: foot, hex: H5, rule };
const medals = { allies: 1, axis: 4 };
const barrage = { side: 'allies', kind: 'barrage', attacker: null, target: foot, from: -1, to: H5 };

// prettier-ignore
test.each([
  ['turn-started', { side: 'axis', turn: 2 }, 'Turn 2: Axis.'],
  ['card-played', { side: 'allies', card: 'armor-assault', as: 'armor-assault', section: null }, 'The Allies play Armor Assault.'],
  ['card-played', { side: 'axis', card: 'counter-attack', as: 'infantry-assault', section: 'left' }, 'The Axis plays Counter-Attack as Infantry Assault in the left section.'],
  ['card-drawn', { side: 'axis', card: 'hidden' }, 'The Axis draws a card.'],
  ['card-discarded', { side: 'allies', card: 'dig-in', rule }, 'The Allies discard Dig In.'],
  ['deck-rebuilt', { rule }, 'The discards are shuffled into the deck.'],
  ['ordered', { unit: tank, hex: G5 }, 'Allied elite armour on G5 is ordered.'],
  ['moved', { unit: foot, from: G5, to: H5, how: 'retreat', rule: 'retreat' }, 'Axis infantry retreats from G5 to H5 [rule: retreat].'],
  ['arrived', here, 'Axis infantry arrives on H5.'],
  ['left-board', here, 'Axis infantry on H5 leaves the board.'],
  ['attack-declared', { attacker: tank, target: foot, from: G5, to: H5 }, 'Allied elite armour on G5 attacks Axis infantry on H5.'],
  ['attack-lost', { attacker: foot }, 'Axis infantry loses its attack.'],
  ['attacked', { ...barrage, modifiers: [{ kind: 'base', dice: 1, rule, source: null }], faceChanges: [], faces: ['flag'], hits: 0, flags: 1 }, 'The Allies roll 1 die at Axis infantry on H5 in a barrage: flag; 0 hits, 1 flag.'],
  ['attacked', { ...barrage, modifiers: [], faceChanges: [{ face: 'star', hits: true, rule: 'x' }], faces: ['star'], hits: 1, flags: 0 }, 'The Allies roll 1 die (star hits [rule: x]) at Axis infantry on H5 in a barrage: star; 1 hit, 0 flags.'],
  ['rolled', { side: 'axis', purpose: 'medics-and-mechanics', unit: foot, faces: ['star', 'flag'], rule }, 'The Axis rolls 2 dice for Medics & Mechanics (Axis infantry): star, flag.'],
  ['rolled', { side: 'axis', purpose: 'thin-ice', unit: null, faces: ['star'], rule: 'ice' }, 'The Axis rolls 1 die for thin ice: star [rule: ice].'],
  ['flags-ignored', { ...here, flags: 1 }, 'Axis infantry on H5 ignores 1 flag.'],
  ['figures-lost', { ...here, figures: 2, cause: 'hit' }, 'Axis infantry on H5 loses 2 figures.'],
  ['figures-lost', { ...here, figures: 1, cause: 'thin-ice', rule: 'ice' }, 'Axis infantry on H5 loses 1 figure (thin ice) [rule: ice].'],
  ['figures-gained', { ...here, figures: 1 }, 'Axis infantry on H5 gains 1 figure.'],
  ['eliminated', { unit: foot, hex: H5 }, 'Axis infantry on H5 is eliminated.'],
  ['terrain-added', { hex: H5, kind: 'sandbags', rule }, 'Sandbags placed on H5.'],
  ['terrain-removed', { hex: H5, kind: 'wire', rule }, 'Wire removed from H5.'],
  ['objective-changed', { objective: 0, holder: null }, 'Nobody holds the objective at A1, B1.'],
  ['objective-changed', { objective: 1, holder: 'allies' }, 'The Allies hold the objective of clearing the left section.'],
  ['medals-changed', { side: 'axis', medals: 1, change: -2 }, 'The Axis loses 2 medals, making 1.'],
  ['rule-applied', { rule: 'air-drops', effect: 'paratroops-lost', side: 'allies', hex: -1 }, 'Paratroops lost: Allies, off the board [rule: air-drops].'],
  ['rule-applied', { rule: 'x', effect: 'fuel-left', unit: foot, hex: 0, value: 0 }, 'Fuel left: Axis infantry, on A9, 0 [rule: x].'],
  ['rule-applied', { rule: 'x', effect: 'note', value: '\x1b[2J' }, 'Note: \uFFFD[2J [rule: x].'],
  ['game-ended', { outcome: { winner: 'axis', reason: 'medals', medals } }, 'The Axis wins on medals (Allies 1, Axis 4).'],
  ['game-ended', { outcome: { winner: null, reason: 'time', medals } }, 'The game is drawn on time (Allies 1, Axis 4).'],
])('%s in words (%#)', (type, fields, words) => {
  expect(eventText(state, { type, ...fields })).toBe(words);
});

test('an attack names the terrain and the house rule behind its dice', () => {
  const start = position({
    rules: ['firepower'],
    units: { G5: 'allies armour', H5: 'axis infantry' },
    left: { G5: 2 },
    terrain: { H5: 'hill' },
  });
  const end = play(start, 'play-card direct-from-hq', 'order G5', 'attack G5 H5: grenade');
  expect(eventText(end, eventsOf(end, 'attacked')[0])).toBe(
    'Allied armour on G5 rolls 1 die (3 base, -1 hill protection, -1 adjustment [rule: firepower]) ' +
      'at Axis infantry on H5: grenade; 1 hit, 0 flags.',
  );
});
