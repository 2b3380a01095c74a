import { describe, expect, test } from 'vitest';
import { createRng } from '../../src/core/rng.js';
import * as fulda from '../../src/fulda/index.js';
import { fuldaWords } from '../../src/render/fulda/words.js';
import { campaignAfter, facts, thrown } from '../fulda/campaign/table.js';

const start = (scenario, setUp = 'ready-made') =>
  fulda.createGame(scenario, { setUp }, createRng(1));

const state = start(fulda.scenarios[2]);
const { roster, forces } = fulda.orderOfBattle(state);
const [bolden, andreiev] = ['Bolden', 'Andreiev'].map(
  (name) => roster.find((entry) => entry.name === name).id,
);
const wallace = forces.find(({ name }) => name === 'Wallace').id;
const [a, b] = ['A0101', 'A0102'].map((name) => fulda.placeNamed(state, name));
const cell = fulda.townOf(state).locations[a].anchor;

/** In the French below, `~` stands for a space that does not break. */
function expectBoth(say, english, french) {
  expect(say(fuldaWords('en'))).toBe(english);
  expect(say(fuldaWords('fr'))).toBe(french.replaceAll('~', '\u00a0'));
}

const nato = { side: 'nato', block: bolden };

test.each([
  [
    { type: 'event', side: 'pact', roll: 3, event: 'incoming' },
    'The Pact rolls 3 for its event: incoming (one force is slowed).',
    'Le PAVA obtient 3 au dé d’événement~: sifflement d’obus (une impulsion est ralentie).',
  ],
  [
    { type: 'event-subject', side: 'nato', event: 'lapse', subject: wallace },
    '"Lapse" falls on force Wallace.',
    'L’événement «~Passage à vide~» touche l’impulsion Wallace.',
  ],
  [
    { type: 'card-drawn', side: 'nato', card: 'hidden' },
    'NATO draws a card.',
    'L’OTAN pioche une carte.',
  ],
  [
    { type: 'initiative', side: 'nato', roll: -1 },
    'NATO counter-attacks, and takes the initiative.',
    'L’OTAN contre-attaque et prend l’initiative.',
  ],
  [
    { type: 'force-released', side: 'nato', force: wallace },
    'NATO force Wallace may now enter.',
    'L’impulsion Wallace (OTAN) peut désormais entrer en jeu.',
  ],
  [
    { type: 'impulse-begun', side: 'pact', force: -1 },
    'The Pact begins an impulse with a force.',
    'Le PAVA active une impulsion.',
  ],
  [
    { type: 'moved', ...nato, from: a, to: b, how: 'withdraw' },
    'NATO Bolden withdraws from A0101 to A0102.',
    'Bolden (OTAN) rompt le contact de A0101 vers A0102.',
  ],
  [
    { type: 'moved', side: 'nato', block: -1, from: a, to: -1, how: 'step' },
    'A hidden NATO block moves from A0101 out of sight.',
    'Un bloc OTAN caché se déplace de A0101 et disparaît.',
  ],
  [
    { type: 'revealed', ...nato, place: a },
    'NATO Bolden is revealed at A0101: Company commander.',
    'Bolden (OTAN) est dévoilé en A0101~: Commandant d’unité.',
  ],
  [
    { type: 'osl-changed', ...nato, place: a, osl: 1, change: -2 },
    'NATO Bolden at A0101 loses 2 OSL, making 1.',
    'Bolden (OTAN) en A0101 perd 2 niveaux opérationnels et tombe à 1.',
  ],
  [
    { type: 'osl-changed', ...nato, place: -1, osl: 3, change: 1 },
    'NATO Bolden regains 1 OSL, making 3.',
    'Bolden (OTAN) regagne 1 niveau opérationnel et remonte à 3.',
  ],
  [
    {
      type: 'duel',
      attacker: bolden,
      defender: andreiev,
      answered: false,
      attack: [
        { kind: 'base', value: 3 },
        { kind: 'dark', value: -2 },
      ],
      defence: [{ kind: 'indoors', value: 2 }],
      attackRoll: 7,
      defenceRoll: 0,
      margin: 6,
    },
    'NATO Bolden scores 8 (roll 7, base +3, dark −2); Pact Andreiev, which cannot answer, scores 2 (roll 0, indoors +2).',
    'Bolden (OTAN) obtient 8 (dé 7, valeur de base +3, obscurité −2)~; Andreiev (PAVA), qui ne peut pas riposter, obtient 2 (dé 0, en bâtiment +2).',
  ],
  [
    { type: 'test', test: 'work', place: a, roll: 9, passed: false },
    'The attempt to build or clear at A0101 fails (roll 9).',
    'Les travaux en A0101 échouent (dé 9).',
  ],
  [
    { type: 'counter', kind: 'toxic', place: a, fate: 'opened' },
    'Toxic waste burst open at A0101.',
    'Un pion «~déchets toxiques~» est percé en A0101.',
  ],
  [
    { type: 'support-landed', side: 'pact', kind: 'air-strike', cell },
    'The Pact lands an air strike on A0101.',
    'Une frappe aérienne du PAVA s’abat sur A0101.',
  ],
  [
    { type: 'protected-building-hit', cell },
    'The hit on A0101 is too near the protected building.',
    'L’impact en A0101 est trop proche du bâtiment protégé.',
  ],
  [
    { type: 'game-ended', winner: null },
    'The battle is drawn.',
    'La bataille se termine sans vainqueur.',
  ],
])('the event %j', (event, english, french) => {
  expectBoth((words) => words.event(state, event), english, french);
});

test.each([
  [
    { type: 'place-counter', place: a },
    'Place the face-down counter at A0101',
    'Placer un pion face cachée en A0101',
  ],
  [
    { type: 'call-support', block: -1, kind: 'artillery' },
    'Request artillery fire',
    'Demander un tir d’artillerie',
  ],
  [
    { type: 'begin-impulse', force: wallace, withCommander: true },
    "Begin an impulse with force Wallace and the commander's bonus",
    'Activer l’impulsion Wallace avec le bonus du CDU',
  ],
  [
    { type: 'play-card', card: 'resupply', block: bolden },
    'Play the card "Resupply" on NATO Bolden',
    'Jouer la carte «~Ravitaillement~» sur Bolden (OTAN)',
  ],
  [
    { type: 'fire', place: b, weapon: 'heavy' },
    'Fire the heavy weapon at A0102',
    'Tirer à l’arme lourde sur A0102',
  ],
  [{ type: 'mount', carrier: bolden }, 'Board NATO Bolden', 'Embarquer à bord de Bolden (OTAN)'],
  [
    { type: 'opportunity-fire', block: andreiev, weapon: 'light' },
    'React with the light weapon of Pact Andreiev',
    'Réagir avec l’arme légère d’Andreiev (PAVA)',
  ],
  [{ type: 'exfiltrate' }, 'Get away by the tunnels', 'S’exfiltrer par les souterrains'],
])('the action %j', (action, english, french) => {
  expectBoth((words) => words.action(state, action), english, french);
});

test.each([
  ['opportunity', 'Hold fire', 'Ne pas tirer'],
  ['withdrawal', 'Stand and fight', 'Faire face'],
  ['fall-back', 'Decline', 'Renoncer'],
])('declining in %s', (type, english, french) => {
  expectBoth(
    (words) => words.action({ ...state, pending: [{ type }] }, { type: 'decline' }),
    english,
    french,
  );
});

const over = campaignAfter('north', '1 nato, 2 nato');

test.each([
  [(words) => words.side('pact'), 'Pact', 'PAVA'],
  [(words) => words.card('hidden'), 'Hidden card', 'Carte cachée'],
  [(words) => words.terrain('sewer'), 'Open sewer', 'Égout à ciel ouvert'],
  [(words) => words.terrain('wreck'), 'Wreck', 'Véhicule'],
  [(words) => words.block(state, bolden), 'NATO Bolden', 'Bolden (OTAN)'],
  [(words) => words.block(state, -1), 'A hidden block', 'Un bloc caché'],
  [(words) => words.force(state, wallace), 'Force Wallace', 'Impulsion Wallace'],
  [(words) => words.force(state, -1), 'A force', 'Une impulsion'],
  [
    (words) => words.modifier({ kind: 'after-moving', value: -1 }),
    'After moving −1',
    'Après mouvement −1',
  ],
  [
    (words) => words.bookletEvent('briefing'),
    'Briefing (no bonus from its commander)',
    'Point de situation au PC (pas de bonus de son CDU)',
  ],
  [
    (words) => words.carryOver({ force: 'Anderson', effect: 'elite' }),
    'Force Anderson is elite.',
    'L’impulsion Anderson est d’élite.',
  ],
  [
    (words) => words.outcome({ winner: 'pact', level: 'marginal' }),
    'A marginal victory for the Pact',
    'Victoire marginale du PAVA',
  ],
  [(words) => words.outcome({ winner: null, level: 'draw' }), 'A draw', 'Match nul'],
  [
    (words) => words.outcome(fulda.campaign.campaignOutcome(over)),
    'A decisive tactical victory for NATO',
    'Victoire tactique décisive de l’OTAN',
  ],
  [
    (words) => words.refusal(fulda.checkAction(state, 7)),
    'That is not a well-formed action',
    'Cette action est mal formée',
  ],
  [
    (words) => words.refusal(fulda.explainAttack(state, a, a, 'light').refusal),
    'A duel needs a block of each side',
    'Il faut un bloc pour attaquer, et un bloc ennemi repéré à l’emplacement visé',
  ],
  [
    (words) =>
      words.refusal(
        fulda.campaign.checkBattleAction(fulda.campaign.createBattle(1), {
          type: 'roll-event',
          side: 'nato',
        }),
      ),
    'The battle waits for the other side',
    'La bataille attend l’autre camp',
  ],
  [(words) => words.refusal({ code: 'constructor', reason: 'Mine' }), 'Mine', 'Mine'],
])('case %# of the other methods', expectBoth);

test('a prompt is put to the side that decides, and the other only waits', () => {
  const opening = start(fulda.scenarios[2], 'printed');
  const prompt = (side) => (words) => words.prompt(fulda.playerView(opening, side));
  expectBoth(prompt('pact'), 'Place a counter (8 left)', 'Placez un pion (il en reste 8)');
  expectBoth(prompt('nato'), 'Waiting for the Pact', 'En attente du PAVA');
});

describe('a verdict in French', () => {
  const linesOf = (reported) =>
    fuldaWords('fr')
      .verdict({ facts: reported })
      .map((line) => line.replaceAll('\u00a0', '~'));

  test('has a sentence for each line', () => {
    expect(
      linesOf(facts(1, { pactCommanderEliminated: true, populationEliminatedByNato: 2 })),
    ).toEqual([
      'La condition de victoire marginale est remplie pour l’OTAN~: le PAVA n’a aucun bloc dans le dépôt, et il lui reste 1 char.',
      'Aucune condition de victoire n’est remplie pour le PAVA~: il n’a aucun bloc dans le dépôt.',
      'La position donne une victoire marginale de l’OTAN.',
      'Le CDU PAVA est éliminé~: 1 niveau en faveur de l’OTAN.',
      'L’OTAN a éliminé 2 pions «~population~»~: 2 niveaux en faveur du PAVA.',
      'Avec un décalage net de 1 niveau en faveur du PAVA, le résultat est une victoire marginale du PAVA.',
    ]);
  });

  test.each([
    [2, { objectivesControlledByPact: 2 }, 'il contrôle 2 objectifs.'],
    [3, {}, 'elle ne contrôle aucun des 3 bâtiments clés'],
    [3, {}, 'Sans décalage net, le résultat est un match nul.'],
    [4, { commandPostEliminated: true }, 'le PC est éliminé mais le bloc logistique a survécu'],
    [
      5,
      { natoForcesRegrouped: 2 },
      'elle a 2 impulsions complètes dans la zone de réorganisation.',
    ],
    [5, {}, 'l’impulsion Maddix n’a perdu aucun bloc'],
    [6, { hagueViolations: 2 }, 'L’OTAN a frappé 2 fois à 5 PE ou moins'],
  ])('of scenario %i with %j says "%s"', (scenario, changes, phrase) => {
    expect(linesOf(facts(scenario, changes)).join('\n')).toContain(phrase);
  });
});

test("a scenario's own names stay as they are, as text", () => {
  const file = JSON.parse(fulda.makeScenarioJson(fulda.scenarios[2]));
  file.values = { units: { commander: { name: '<b>Boss</b>' } } };
  const renamed = start(fulda.parseScenario(file));
  expectBoth((words) => words.blockType(renamed, bolden), '<b>Boss</b>', '<b>Boss</b>');
  expectBoth(
    (words) => words.carryOver({ force: '\u001b[2J', effect: 'elite' }),
    'Force \uFFFD[2J is elite.',
    'L’impulsion \uFFFD[2J est d’élite.',
  );
});

test.each([
  [() => fuldaWords('de'), /language/],
  [() => fuldaWords('fr').card('toString'), /card/],
  [() => fuldaWords('fr').block(state, 999), /no block 999/],
  [() => fuldaWords('en').force(state, 'Wallace'), /no force "Wallace"/],
  [() => fuldaWords('fr').action(state, null), /at action/],
  [() => fuldaWords('fr').event({}, { type: 'passed', side: 'nato' }), /state or view/],
  [() => fuldaWords('en').outcome(null), /at outcome/],
  [() => fuldaWords('fr').verdict({}), /facts/],
])('bad argument %# is refused', (call, message) => {
  expect(thrown(call)).toMatchObject({
    code: 'invalid-argument',
    message: expect.stringMatching(message),
  });
});
