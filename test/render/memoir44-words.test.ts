import { expect, test } from 'vitest';
import { createRng, HexfrontError, memoir44 } from '../../src/index.js';
import { memoir44Words } from '../../src/render/memoir44/words.js';
import { eventsOf, explain, hex, play, position, unitOn } from '../memoir44/position.js';

const [en, fr] = [memoir44Words('en'), memoir44Words('fr')];

/** In the tables, ~ stands for a space that does not break. */
const expectBoth = (say, english, french) =>
  expect([say(en), say(fr)]).toEqual([english, french.replaceAll('~', '\u00A0')]);

const state = position({
  units: {
    G5: 'allies elite-armour',
    H5: 'axis infantry',
    A1: 'allies special-forces',
    B1: 'allies sniper',
    C1: 'allies cavalry',
  },
  objectives: [
    { kind: 'hold', hexes: ['A9', 'B9'] },
    { kind: 'empty-section', side: 'allies', sections: ['left'] },
  ],
});
const [G5, H5, A1] = ['G5', 'H5', 'A1'].map((name) => hex(state, name));
const [tank, foot, rangers, sniper, horse] = ['G5', 'H5', 'A1', 'B1', 'C1'].map(
  (name) => unitOn(state, name).id,
);
const rule = 'official';
const here = { unit: foot, hex: H5, rule };
const many = { unit: rangers, hex: A1, rule };
const medals = { allies: 1, axis: 4 };
const barrage = { side: 'allies', kind: 'barrage', attacker: null, target: foot, from: -1, to: H5 };

// prettier-ignore
test.each([
  ['turn-started', { side: 'axis', turn: 2 }, 'Turn 2: Axis.', 'Tour 2~: Axe.'],
  ['card-played', { side: 'allies', card: 'armor-assault', as: 'armor-assault', section: null }, 'The Allies play Armor Assault.', 'Les Alliés jouent Assaut de blindés.'],
  ['card-played', { side: 'axis', card: 'counter-attack', as: 'infantry-assault', section: 'left' }, 'The Axis plays Counter-Attack as Infantry Assault in the left section.', 'L’Axe joue Contre-attaque comme Assaut d’infanterie dans la section de gauche.'],
  ['card-drawn', { side: 'axis', card: 'hidden' }, 'The Axis draws a card.', 'L’Axe pioche une carte.'],
  ['card-discarded', { side: 'allies', card: 'dig-in', rule }, 'The Allies discard Dig In.', 'Les Alliés défaussent Consolidation de position.'],
  ['deck-rebuilt', { rule }, 'The discards are shuffled into the deck.', 'La défausse est mélangée à la pioche.'],
  ['ordered', { unit: tank, hex: G5 }, 'Allied elite armour on G5 is ordered.', 'Les blindés d’élite alliés en G5 sont activés.'],
  ['ordered', { unit: rangers, hex: A1 }, 'Allied special forces on A1 are ordered.', 'L’infanterie spéciale alliée en A1 est activée.'],
  ['ordered', { unit: sniper, hex: A1 }, 'Allied sniper on A1 is ordered.', 'Le tireur d’élite allié en A1 est activé.'],
  ['ordered', { unit: horse, hex: A1 }, 'Allied cavalry on A1 is ordered.', 'La cavalerie alliée en A1 est activée.'],
  ['moved', { unit: foot, from: G5, to: H5, how: 'retreat', rule: 'retreat' }, 'Axis infantry retreats from G5 to H5 [rule: Retreat].', 'L’infanterie de l’Axe retraite de G5 vers H5 [règle~: Retraite].'],
  ['moved', { unit: tank, from: G5, to: H5, how: 'take-ground', rule }, 'Allied elite armour takes ground from G5 to H5.', 'Les blindés d’élite alliés font une prise de terrain de G5 vers H5.'],
  ['arrived', here, 'Axis infantry arrives on H5.', 'L’infanterie de l’Axe arrive en H5.'],
  ['left-board', here, 'Axis infantry on H5 leaves the board.', 'L’infanterie de l’Axe en H5 quitte le plateau.'],
  ['attack-declared', { attacker: tank, target: foot, from: G5, to: H5 }, 'Allied elite armour on G5 attacks Axis infantry on H5.', 'Les blindés d’élite alliés en G5 attaquent l’infanterie de l’Axe en H5.'],
  ['attack-lost', { attacker: foot }, 'Axis infantry loses its attack.', 'L’infanterie de l’Axe perd son attaque.'],
  ['attack-lost', { attacker: rangers }, 'Allied special forces lose their attack.', 'L’infanterie spéciale alliée perd son attaque.'],
  ['attacked', { ...barrage, modifiers: [{ kind: 'base', dice: 1, rule, source: null }], faceChanges: [], faces: ['flag'], hits: 0, flags: 1 }, 'The Allies roll 1 die at Axis infantry on H5 in a barrage: flag; 0 hits, 1 flag.', 'Les Alliés lancent 1 dé contre l’infanterie de l’Axe en H5 lors d’un tir de barrage~: drapeau~; 0 touche, 1 drapeau.'],
  ['attacked', { ...barrage, modifiers: [], faceChanges: [{ face: 'star', hits: true, rule: 'x' }], faces: ['star', 'flag', 'flag'], hits: 1, flags: 2 }, 'The Allies roll 3 dice (star hits [rule: x]) at Axis infantry on H5 in a barrage: star, flag, flag; 1 hit, 2 flags.', 'Les Alliés lancent 3 dés contre l’infanterie de l’Axe en H5 lors d’un tir de barrage~: étoile, drapeau, drapeau~; 1 touche, 2 drapeaux. Calcul~: la face étoile touche [règle~: x].'],
  ['rolled', { side: 'axis', purpose: 'medics-and-mechanics', unit: foot, faces: ['star', 'flag'], rule }, 'The Axis rolls 2 dice for Medics & Mechanics (Axis infantry): star, flag.', 'L’Axe lance 2 dés pour Médecins & mécanos (l’infanterie de l’Axe)~: étoile, drapeau.'],
  ['rolled', { side: 'axis', purpose: 'ice', unit: null, faces: ['armour'], rule: 'frozen-rivers' }, 'The Axis rolls 1 die to test the ice: armour [rule: Frozen rivers].', 'L’Axe lance 1 dé pour le test de solidité~: char [règle~: Rivières gelées].'],
  ['rolled', { side: 'axis', purpose: 'low-fuel', unit: null, faces: ['star'], rule: 'low-fuel' }, 'The Axis rolls 1 die: star [rule: low-fuel].', 'L’Axe lance 1 dé~: étoile [règle~: low-fuel].'],
  ['flags-ignored', { ...here, flags: 1 }, 'Axis infantry on H5 ignores 1 flag.', 'L’infanterie de l’Axe en H5 ignore 1 drapeau.'],
  ['figures-lost', { ...here, figures: 2, cause: 'hit' }, 'Axis infantry on H5 loses 2 figures.', 'L’infanterie de l’Axe en H5 perd 2 figurines.'],
  ['figures-lost', { ...many, figures: 1, cause: 'ice', rule: 'ice' }, 'Allied special forces on A1 lose 1 figure through the ice [rule: Ice].', 'L’infanterie spéciale alliée en A1 perd 1 figurine sous la glace [règle~: Glace].'],
  ['figures-lost', { ...here, figures: 1, cause: 'constructor', rule: 'constructor' }, 'Axis infantry on H5 loses 1 figure [rule: constructor].', 'L’infanterie de l’Axe en H5 perd 1 figurine [règle~: constructor].'],
  ['figures-gained', { ...here, figures: 1 }, 'Axis infantry on H5 gains 1 figure.', 'L’infanterie de l’Axe en H5 gagne 1 figurine.'],
  ['eliminated', { unit: foot, hex: H5 }, 'Axis infantry on H5 is eliminated.', 'L’infanterie de l’Axe en H5 est éliminée.'],
  ['terrain-added', { hex: H5, kind: 'sandbags', rule }, 'Sandbags placed on H5.', 'Sacs de sable placés en H5.'],
  ['terrain-removed', { hex: H5, kind: 'smoke', rule }, 'Smoke removed from H5.', 'Fumée retirée en H5.'],
  ['objective-changed', { objective: 0, holder: null }, 'Nobody holds the objective at A9, B9.', 'Personne ne tient l’objectif en A9, B9.'],
  ['objective-changed', { objective: 1, holder: 'allies' }, 'The Allies hold the objective of clearing the left section.', 'Les Alliés tiennent l’objectif consistant à dégager la section de gauche.'],
  ['medals-changed', { side: 'axis', medals: 1, change: -2 }, 'The Axis loses 2 medals, making 1.', 'L’Axe perd 2 médailles, pour un total de 1.'],
  ['game-ended', { outcome: { winner: 'allies', reason: 'sudden-death', medals } }, 'The Allies win by sudden death (Allies 1, Axis 4).', 'Les Alliés l’emportent par mort subite (Alliés 1, Axe 4).'],
  ['game-ended', { outcome: { winner: null, reason: 'time', medals } }, 'The game is drawn on time (Allies 1, Axis 4).', 'La partie est nulle à la fin du temps imparti (Alliés 1, Axe 4).'],
])('the event %s in words (%#)', (type, fields, english, french) => {
  expectBoth((words) => words.event(state, { type, ...fields }), english, french);
});

// prettier-ignore
test.each([
  ['paratroops-lost', { rule: 'air-drops', side: 'allies', hex: -1 }, 'The Allies lose a unit of paratroops off the board [rule: Air drops].', 'Les Alliés perdent une unité de parachutistes hors du plateau [règle~: Parachutages].'],
  ['battle-forfeited', many, 'Allied special forces on A1 have moved too far to battle.', 'L’infanterie spéciale alliée en A1 s’est trop déplacée pour combattre.'],
  ['camouflage-lost', here, 'Axis infantry on H5 is no longer camouflaged.', 'L’infanterie de l’Axe en H5 perd son camouflage.'],
  ['card-committed', { side: 'allies' }, 'The Allies commit a card for their next turn.', 'Les Alliés réservent une carte pour leur prochain tour.'],
  ['crew-lost', { ...here, value: 2 }, 'Axis infantry on H5 loses 2 crew figures.', 'L’infanterie de l’Axe en H5 perd 2 fantassins.'],
  ['cross-hair-removed', { unit: sniper, value: 0 }, 'A cross-hair is removed from Allied sniper.', 'Un badge de ciblage est retiré du tireur d’élite allié.'],
  ['leader-killed', { side: 'allies', hex: H5 }, 'The heroic leader of the Allies is killed on H5.', 'Le commandant héroïque des Alliés est tué en H5.'],
  ['mine-revealed', { ...here, value: 0 }, 'Axis infantry finds a decoy minefield on H5.', 'L’infanterie de l’Axe découvre un faux champ de mines en H5.'],
  ['mine-revealed', { ...here, value: 3 }, 'Axis infantry finds a minefield of strength 3 on H5.', 'L’infanterie de l’Axe découvre un champ de mines de force 3 en H5.'],
  ['pile-chosen', { side: 'axis', value: 'centre' }, 'The Axis chooses the centre pile.', 'L’Axe choisit la pile du centre.'],
  ['sabotage-stars', { hex: H5, value: 2 }, 'The sabotage on H5 stands at 2 stars.', 'Le sabotage en H5 en est à 2 étoiles.'],
  ['sabotage-stars', { hex: H5, value: 0 }, 'The sabotage on H5 is undone.', 'Le sabotage en H5 est déjoué.'],
  ['target-out-of-range', { unit: sniper, hex: H5 }, 'The enemy on H5 is beyond the range of Allied sniper.', 'L’ennemi en H5 est hors de portée du tireur d’élite allié.'],
  ['visibility', { value: 2 }, 'Visibility is now 2 hexes.', 'La visibilité passe à 2 hexagones.'],
  ['fuel-left', { rule: 'x' }, 'A rule applies: fuel-left [rule: x].', 'Une règle s’applique~: fuel-left [règle~: x].'],
  ['pile-rebuilt', { value: '\x1b[2J' }, 'The \uFFFD[2J pile is rebuilt from the discards.', 'La pile \uFFFD[2J est reconstituée avec la défausse.'],
])('the effect %s in words (%#)', (effect, fields, english, french) => {
  const event = { type: 'rule-applied', rule, effect, ...fields };
  expectBoth((words) => words.event(state, event), english, french);
});

// prettier-ignore
test.each([
  ['play-card', { card: 'recon-left', fromHand: true }, 'Play Recon (left) from the hand', 'Jouer Reconnaissance (gauche) depuis la main'],
  ['play-card', { card: 'infantry-assault', section: 'centre' }, 'Play Infantry Assault in the centre section', 'Jouer Assaut d’infanterie dans la section du centre'],
  ['order', { unit: foot }, 'Order Axis infantry on H5', 'Activer l’infanterie de l’Axe en H5'],
  ['move', { unit: horse, to: A1 }, 'Move Allied cavalry on C1 to A1', 'Déplacer la cavalerie alliée en C1 vers A1'],
  ['attack', { unit: tank, target: foot }, 'Attack Axis infantry on H5 with Allied elite armour on G5', 'Attaquer l’infanterie de l’Axe en H5 avec les blindés d’élite alliés en G5'],
  ['retreat', { to: -1 }, 'Retreat off the board', 'Retraiter hors du plateau'],
  ['sortie', { model: 'bf-109' }, 'Fly a sortie with the Bf 109', 'Faire une sortie avec le Bf 109'],
  ['move-rush', { unit: foot, hexes: 2, direction: 'west' }, 'Rush 2 hexes west with the formation of Axis infantry on H5', 'Avancer de 2 hexagones vers l’ouest avec la ruée de l’infanterie de l’Axe en H5'],
  ['transfer', { unit: sniper, other: tank, figures: 1 }, 'Transfer 1 figure from Allied sniper on B1 to Allied elite armour on G5', 'Transférer 1 figurine du tireur d’élite allié en B1 aux blindés d’élite alliés en G5'],
  ['transfer', { unit: tank, other: sniper, figures: 2 }, 'Transfer 2 figures from Allied elite armour on G5 to Allied sniper on B1', 'Transférer 2 figurines des blindés d’élite alliés en G5 au tireur d’élite allié en B1'],
])('the action %s in words (%#)', (type, fields, english, french) => {
  expectBoth((words) => words.action(state, { type, ...fields }), english, french);
});

const ordering = play(state, 'play-card direct-from-hq');

// prettier-ignore
test.each([
  ['side', ['allies'], 'Allies', 'Alliés'],
  ['card', ['their-finest-hour'], 'Their Finest Hour', 'Action héroïque'],
  ['card', ['hidden'], 'Hidden card', 'Carte cachée'],
  ['terrain', ['dragons-teeth'], "Dragon's teeth", 'Dents de dragon'],
  ['terrain', ['church'], 'Church', 'Église'],
  ['face', ['star'], 'Star', 'Étoile'],
  ['unit', [state, rangers], 'Allied special forces', 'Infanterie spéciale alliée'],
  ['rule', ['official'], 'Base game', 'Jeu de base'],
  ['rule', ['night'], 'Night attacks', 'Attaques de nuit'],
  ['rule', ['field-bunkers'], 'Field bunkers', 'Casemates'],
  ['rule', ['low-fuel'], 'low-fuel', 'low-fuel'],
  ['modifier', [{ kind: 'bonus', dice: 1, rule, source: 'firefight' }], '+1 Firefight bonus', '+1 de bonus (Fusillade)'],
  ['modifier', [{ kind: 'protection', dice: -1, rule: 'fortresses', source: 'fortress' }], '-1 fortress protection [rule: Fortresses]', '-1 de protection (forteresse) [règle~: Forteresses]'],
  ['prompt', [state], 'Play a card', 'Jouez une carte'],
  ['prompt', [memoir44.playerView(ordering, 'axis')], 'Order units', 'Activez des unités'],
  ['prompt', [{ ...state, pending: [] }], 'The game is over', 'La partie est terminée'],
  ['refusal', [explain(state, 'A1', 'H5').refusal], 'The target is out of range', 'La cible est hors de portée'],
  ['refusal', [memoir44.checkAction(state, { type: 'hold' })], 'That is not possible now', 'Cette action n’est pas possible pour le moment'],
])('%s in words (%#)', (member, given, english, french) => {
  expectBoth((words) => words[member](...given), english, french);
});

test.each([
  ['engineers', 'Le génie allié en G5 s’est trop déplacé pour combattre.'],
  ['rockets', 'Les Katioucha alliées en G5 se sont trop déplacées pour combattre.'],
])('the French for %s is the players’ term, and the sentence agrees with it', (type, french) => {
  const start = position({ units: { G5: `allies ${type}`, H5: 'axis infantry' } });
  const event = { type: 'rule-applied', effect: 'battle-forfeited', rule, hex: G5 };
  expect(fr.event(start, { ...event, unit: unitOn(start, 'G5').id })).toBe(french);
});

test('the French calls the Commonwealth’s forces the BCF', () => {
  expect(fr.houseRule('commonwealth')).toEqual({
    title: 'Le BCF',
    summary: expect.stringContaining('unité du BCF'),
  });
});

test('an attack names the terrain and the house rule behind its dice', () => {
  const start = position({
    rules: ['firepower'],
    units: { G5: 'allies armour', H5: 'axis infantry' },
    left: { G5: 2 },
    terrain: { H5: 'hill' },
  });
  const end = play(start, 'play-card direct-from-hq', 'order G5', 'attack G5 H5: grenade');
  expectBoth(
    (words) => words.event(end, eventsOf(end, 'attacked')[0]),
    'Allied armour on G5 rolls 1 die (+3 base, -1 hill protection, -1 adjustment [rule: Firepower]) ' +
      'at Axis infantry on H5: grenade; 1 hit, 0 flags.',
    'Les blindés alliés en G5 lancent 1 dé contre l’infanterie de l’Axe en H5~: grenade~; 1 touche, 0 drapeau. ' +
      'Calcul~: +3 de base, -1 de protection (colline), -1 d’ajustement [règle~: Puissance de feu].',
  );
});

test.each(memoir44.houseRules)('the house rule $id has its words', ({ id, title, summary }) => {
  expect(en.houseRule(id)).toEqual({ title, summary });
  expect(fr.houseRule(id).summary).toMatch(/^\p{Lu}.*\.$/u);
  expect(fr.houseRule(id).summary).not.toBe(summary);
  expect(fr.rule(id)).toBe(fr.houseRule(id).title);
});

test("a user's rule keeps its own id and reason in every language", () => {
  const id = memoir44.defineRule({
    id: 'no-petrol',
    amend: () => ({ attackBan: () => ({ code: 'tanks-dry', reason: 'Dry : \x1b no petrol' }) }),
  });
  const game = memoir44.createGame(state.scenario, { houseRules: [id] }, createRng(1));
  const { refusal } = explain(game, 'G5', 'H5');
  for (const words of [en, fr]) {
    expect(words.refusal(refusal)).toBe('Dry : \uFFFD no petrol');
    expect(words.houseRule(id)).toEqual({ title: id, summary: '' });
  }
});

test.each([
  [() => memoir44Words('de'), /"en" or "fr".*language/],
  [() => fr.card('barage'), /Did you mean "barrage"/],
  [() => fr.terrain('toString'), /at kind/],
  [() => fr.unit(state, 99), /no unit 99/],
  [() => fr.action(state, { type: 'mvoe' }), /at action.type/],
  [() => fr.action(state, { type: 'move', unit: foot, to: 999 }), /no hex 999/],
  [() => fr.event(state, null), /at event/],
  [() => fr.event(undefined, { type: 'deck-rebuilt', rule }), /state or view/],
  [() => fr.refusal(null), /at refusal/],
  [() => fr.outcome(null), /at outcome/],
])('bad input is named (%#)', (call, message) => {
  expect(call).toThrow(HexfrontError);
  expect(call).toThrow(message);
});
