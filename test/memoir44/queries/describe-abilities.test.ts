import { describe, expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';
import { memoir44Words } from '../../../src/render/index.js';
import { hex, position, scenarioOf, unitOn } from '../position.js';

const [en, fr] = [memoir44Words('en'), memoir44Words('fr')];
const units = { A1: 'allies infantry', M9: 'axis infantry' };
const text = (description, words = en) => words.describe(description).join('\n');
const notesOf = (notes) => Object.fromEntries(notes.map(({ type, value }) => [type, value]));

function unit(type, more = {}) {
  const state = position({ units: { ...units, G5: `allies ${type}` }, ...more });
  return memoir44.describeUnit(state, unitOn(state, 'G5').id);
}

function ground(kind, more = {}) {
  const state = position({ units, terrain: { G5: kind }, ...more });
  return memoir44.describeHex(state, hex(state, 'G5'));
}

describe('a unit tells what its numbers cannot', () => {
  test.each([
    ['engineers', /Ignores cover in close assault/, /ignore la protection/i],
    ['sniper', /cannot attack armour/, /ni les blindés/],
    ['flame-tank', /1 die at most/, /1 dé au plus/],
    ['anti-tank-team', /Unless it moves, its stars hit armour/, /touchent les blindés/],
    ['machine-gun-team', /stars hit infantry/, /touchent l’infanterie/],
    ['mortar-team', /ignores line of sight and cover/, /ignore la ligne de mire/],
    ['heavy-anti-tank-gun', /stars hit armour/, /touchent les blindés/],
    ['tank-destroyer', /armour and vehicles/, /les véhicules/],
    ['big-gun', /adds 1 die/, /ajoute 1 dé/],
    ['half-track', /every 3 figures/, /toutes les 3 figurines/],
  ])('%s', (type, english, french) => {
    expect(text(unit(type))).toMatch(english);
    expect(text(unit(type), fr)).toMatch(french);
  });

  test("a tank's class tells its fire at heavier ones, under the settings in force", () => {
    const notes = (type, rule: unknown = 'armour-classes') =>
      notesOf(unit(type, { rules: [rule] }).status);
    expect(notes('armour armourClass=light')['dice-against-heavier']).toEqual({ dice: [2, 2] });
    expect(notes('armour')['range-against-heavy']).toBe(2);
    expect(
      notes('armour', { id: 'armour-classes', normalRangeAgainstHeavy: 1 })['range-against-heavy'],
    ).toBe(1);
  });

  test('infantry symbols hit a crew from an adjacent hex', () => {
    expect(text(unit('artillery', { rules: ['artillery-crews'] }))).toContain(
      'adjacent hex by: infantry or grenade',
    );
  });

  test('Japanese infantry stands firm and charges, and Japanese armour does neither', () => {
    const japan = { specialRules: { japanese: 'allies' } };
    expect(notesOf(unit('infantry', japan).status)).toEqual({
      'stands-firm': 1,
      'full-strength-dice': 1,
      charges: 2,
    });
    expect(unit('armour', japan).status).toEqual([]);
  });

  test("the house rule's battle back replaces that of the last figure", () => {
    const british = { specialRules: { commonwealth: 'allies' } };
    expect(notesOf(unit('infantry', british).status)).toEqual({ 'last-stand': true });
    expect(unit('infantry', { ...british, rules: ['commonwealth'] }).status).toEqual([
      { rule: 'commonwealth', type: 'battles-back', value: 1 },
    ]);
  });
});

describe('a hex tells what depends on its surroundings', () => {
  test('a hill neither protects nor hides on its plateau, but a forest on it does both', () => {
    expect(ground('hill')).toMatchObject({
      blocksSight: true,
      blocksSightOnLevel: false,
      effects: { armour: { protection: 1, protectionOnLevel: 0 } },
    });
    expect(ground('hill-forest')).toMatchObject({
      blocksSightOnLevel: true,
      effects: { armour: { protection: 2, protectionOnLevel: 2 } },
    });
    expect(text(ground('hill'))).toContain('from the plain');
    expect(text(ground('hill + sandbags'))).not.toContain('from the plain');
  });

  test.each([
    ['mountain', /Infantry: cannot enter from open ground[^]*by way of a hill/],
    ['cliff', /takes ground into it from the beach/],
    ['wide-river', /Infantry cannot fire across/],
    ['lake', /Two adjoining lake hexes/],
    ['wire', /Armour removes the wire/],
    ['sandbags', /removed when their unit leaves/],
  ])('%s', (kind, english) => {
    expect(text(ground(kind))).toMatch(english);
  });

  test('a cave takes 2 dice from attacks on Japanese infantry', () => {
    const cave = ground('hill-cave', { specialRules: { japanese: 'axis' } });
    expect(notesOf(cave.notes)).toEqual({ cave: { dice: 2 }, tunnels: true, sealable: true });
  });

  test('under the house rule, field artillery rolls 1 die at a bunker', () => {
    const bunker = ground('bunker', {
      units: { ...units, C1: 'allies artillery' },
      rules: ['bunkers'],
    });
    expect(bunker.notes).toEqual([{ rule: 'bunkers', type: 'light-gun-dice', value: 1 }]);
  });

  test('a refusal names its obstacle in words, and not by id', () => {
    const state = position({ units, terrain: { B1: 'wide-river' } });
    const move = memoir44.explainMove(state, unitOn(state, 'A1').id, hex(state, 'B1'));
    expect(text(move)).toContain('(wide river on B1)');
  });
});

describe('a card tells what is drawn after it', () => {
  test('a Recon in Overlord earns three cards, and no choice between two', () => {
    const scenario = scenarioOf({ units, board: 'overlord', specialRules: { overlord: true } });
    const state = memoir44.createGame(scenario, {}, createRng(1));
    const recon = memoir44.describeCard(state, 'recon-left');
    expect(recon.scouts).toBe(false);
    expect(notesOf(recon.notes)['commander-draws']).toBe(3);
    expect(memoir44.describeCard(position({ units }), 'recon-left').scouts).toBe(true);
  });

  test('Their Finest Hour alone reshuffles', () => {
    const state = position({ units });
    const reshuffles = (card) => memoir44.describeCard(state, card).reshuffles;
    expect(memoir44.cards.filter(reshuffles)).toEqual(['their-finest-hour']);
  });
});

describe('a move', () => {
  function step(type, terrain) {
    const state = position({ units: { ...units, C5: `allies ${type}` }, terrain });
    return memoir44.explainMove(state, unitOn(state, 'C5').id, hex(state, 'D5'));
  }

  test('engineers who could battle clear a minefield unharmed, where infantry runs a risk', () => {
    const mines = { D5: 'minefield owner=axis' };
    expect(step('infantry', mines)).toMatchObject({ risks: [{ name: 'D5' }], removes: [] });
    expect(step('engineers', mines)).toMatchObject({
      risks: [],
      removes: [{ terrain: 'minefield' }],
      mayBattle: false,
    });
  });

  test('a cliff costs 2 from the beach, and its rule is named', () => {
    expect(step('infantry', { C5: 'beach', D5: 'cliff' })).toMatchObject({
      cost: 2,
      rules: ['slopes'],
    });
  });

  test('a train has no battle to lose', () => {
    const move = step('train', { C5: 'railway', D5: 'railway' });
    expect(move.battleRefusal.code).toBe('cannot-battle');
  });
});
