import { describe, expect, test } from 'vitest';
import { createRng, fulda, HexfrontError, memoir44 } from '../../src/index.js';
import { createMemoir44 } from '../../src/memoir44/engine.js';
import { fuldaWords, messageWords, renderMemoir44 } from '../../src/render/index.js';
import { m44File, onG5, ownFile, read } from '../memoir44/scenario/files.js';

const [english, french] = [messageWords('en'), messageWords('fr')];
const plain = (text: string) => text.replaceAll('\u00a0', ' ');
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const ENGLISH = /\b(the|is|of|so|and|with|has|not|undefined)\b/i;

describe('the texts of a scenario', () => {
  test.each([...memoir44.scenarios, ...fulda.scenarios])(
    '$name has a French briefing',
    (scenario) => {
      expect(english.briefing(scenario)).toBe(scenario.briefing);
      expect(french.briefing(throughJson(scenario))).toMatch(/ (le|la|les) /);
      expect(french.briefing(scenario)).not.toMatch(ENGLISH);
      const labels = french.labels(scenario).map(({ text }) => text);
      expect(labels.join()).not.toMatch(/bridge|old|lookout|airstrip/i);
    },
  );

  test('a view of either game is enough', () => {
    const battle = fulda.createGame(fulda.scenarios[3], { setUp: 'ready-made' }, createRng(1));
    const { scenario } = fulda.playerView(battle, 'nato');
    expect(french.scenario(scenario)).toBe('Les Ombres');
    expect(french.briefing(scenario)).toMatch(/^Un régiment/);
    expect(french.scenario(memoir44.scenarios[0])).toBe('Les ponts de Valmerenne');
  });

  test('the labels can be drawn', () => {
    const state = memoir44.createGame(memoir44.scenarios[0], {}, createRng(1));
    const view = memoir44.playerView(state, 'allies');
    const scenario = { ...view.scenario, labels: french.labels(view.scenario) };
    expect(scenario.labels[0]).toEqual({ hex: 'H7', text: 'Pont nord' });
    expect(renderMemoir44({ ...view, scenario })).toContain('Pont nord');
  });

  test.each([
    { name: 'Mine' },
    { briefing: 'One.\n\nTwo.' },
    { labels: [{ hex: 'H7', text: 'North Bridge' }] },
  ])('nothing is translated after the change %j', (change) => {
    const scenario = { ...memoir44.scenarios[0], ...change };
    expect(french.scenario(scenario)).toBe(scenario.name);
    expect(french.briefing(scenario)).toBe(scenario.briefing);
    expect(french.labels(scenario)).toEqual(scenario.labels);
  });

  test('a Fulda battle that only borrows a title keeps its names', () => {
    const file = JSON.parse(fulda.makeScenarioJson(fulda.scenarios[0]));
    const scenario = fulda.parseScenario({ ...file, briefing: 'Club night.' });
    const state = fulda.createGame(scenario, { setUp: 'ready-made' }, createRng(1));
    const forces = fulda
      .orderOfBattle(state)
      .forces.map(({ id }) => fuldaWords('fr').force(state, id));
    expect(forces).toContain('Impulsion Tank platoon');
  });
});

describe('warnings', () => {
  const options = (given: object) => ({ info: { options: given } });
  const drop = { side: 'ALLIES', unit: { name: 'infus' }, nbr_units: [1, 2] };

  test.each<[object, string]>([
    [onG5({ terrain: { name: 'lava' } }), 'G5 : La tuile « lava » est inconnue : elle est omise'],
    [onG5({ terrain: { name: 'woods', behavior: 'SINGS' } }), '« SINGS » de la tuile « woods »'],
    [
      onG5({ terrain: { name: 'river', orientation: [7] } }),
      '« orientation » ne peut pas valoir une liste',
    ],
    [onG5({ unit: { name: 'infus', mood: 'good' } }), 'La clé « mood » de l’unité « infus »'],
    [onG5({ unit: { name: 'infus', badge: 'scout' } }), 'Le badge « scout » de l’unité « infus »'],
    [
      onG5({ unit: { name: 'tankxus' } }),
      '« tankxus » est inconnue : elle est jouée comme « blindés »',
    ],
    [onG5({ tags: [{ name: 'smiley' }] }), 'Le marqueur « smiley » est inconnu'],
    [
      { hexagons: [{ row: 8, col: 0, tags: [{ name: 'tag4' }] }] },
      'A1 : Une sortie n’a pas de camp : elle est attribuée à l’Axe',
    ],
    [
      onG5({ tags: [{ name: 'medal1', medal: { nbr_hex: 2 } }] }),
      '2 hexagones mais n’en cite que 1',
    ],
    [
      { hexagons: [{ row: 40, col: 2, mood: 1 }] },
      '« mood » de l’entrée située ligne 40, colonne 2',
    ],
    [
      { board: { labels: [{ row: 40, col: 2, text: 'x' }] } },
      'ligne 40, colonne 2 est hors du plateau',
    ],
    [{ info: { weather: 'rain' } }, 'La clé « weather » de « game_info »'],
    [{ info: { starting: undefined } }, 'ne dit pas qui commence'],
    [
      { info: { front: 'EASTERN' }, ...onG5({ unit: { name: 'infjp' } }) },
      'le front de l’Est, mais ses figurines sont celles du front du Pacifique',
    ],
    [options({ fog: true }), 'L’option « fog » est inconnue'],
    [
      options({ airdrop: { ...drop, nbr_drops: 3 } }),
      'vaut 3, mais la liste des parachutages en compte 2',
    ],
    [options({ airdrop2: drop }), 'au tour 2 de son camp'],
    [
      options({ armor_breakthrough_rules: { ALLIES: { name: 'tankus' } } }),
      'des Alliés n’a pas de clé « nbr_units »',
    ],
  ])('%j', (changes, expected) => {
    const lines = read(changes).warnings.map((one) => plain(french.warning(throughJson(one))));
    expect(lines.join('\n')).toContain(expected);
    expect(lines.join('\n')).not.toMatch(ENGLISH);
  });

  test('English is the message, after the hex', () => {
    const [warning] = read(onG5({ terrain: { name: 'lava' } })).warnings;
    expect(english.warning(warning)).toBe(`G5: ${warning.message}`);
  });

  test('a key written twice has its lines', () => {
    const [warning] = memoir44.importM44(m44File().replace('{', '{"text": 1,\n')).warnings;
    expect(plain(french.warning(warning))).toMatch(
      /^La clé « text » est répétée ligne 2, .*ligne 1, est ignorée$/,
    );
  });

  test('an export names the place, the hex and the value', () => {
    const units = [{ hex: 'G5', side: 'allies', type: 'infantry', leader: true }];
    const { warnings } = memoir44.exportM44(memoir44.parseScenario(ownFile({ units })));
    expect(warnings.map((one) => plain(french.warning(one)))).toContain(
      'units[0].leader, G5 : Le fichier ne peut pas contenir true : cette valeur est omise',
    );
  });

  test.each([
    undefined,
    { kind: 'later' },
    { kind: 'unknown-tile' },
    { kind: 'no-demolition-side' },
  ])('with the detail %j, the code gives the cause', (detail) => {
    const warning = { code: 'unknown-tile', message: 'Odd tile', detail };
    expect(plain(french.warning(warning))).toBe(
      'Une tuile est inconnue. Détail en anglais : Odd tile',
    );
  });

  test('an unknown code gives the message, which stays text', () => {
    expect(french.warning({ code: 'constructor', message: 'a\u001b[2J' })).toBe('a\uFFFD[2J');
  });
});

describe('suggestions', () => {
  test('a sentence of the prose is quoted, and its options are told', () => {
    const rules = 'Blitz rules are in effect.';
    const { warnings, suggestions } = read({ file: { text: { en: { name: 'Test', rules } } } });
    expect(plain(french.warning(warnings[0]))).toContain(`« ${rules} »`);
    expect(french.suggestion(suggestions[0])).toEqual(['Règles du Blitz']);
    expect(english.suggestion(suggestions[0])).toEqual(['Blitz rules']);
  });

  test('each change has a line', () => {
    const options = {
      name: 'exit',
      sides: { axis: { cards: 3 } },
      specialRules: {
        commissar: 'allies',
        night: {},
        commonwealth: null,
        removedCards: ['air-power'],
      },
      units: [{ where: { side: 'axis', type: 'armour' }, set: { figures: 4 } }],
      terrain: [{ remove: { kind: 'forest', hexes: ['G5', 'H5'] } }],
      objectives: [{ add: { kind: 'exit', side: 'allies', hexes: ['A9'] } }],
    };
    expect(french.suggestion({ options }).map(plain)).toEqual([
      'Nom : exit',
      'Axe (cartes : 3)',
      'Commissaire politique : Alliés',
      'Nuit',
      'Commandement du BCF : aucun',
      'Cartes retirées : Attaque aérienne',
      'Unités : modifier (camp : Axe ; type : blindés) → figurines : 4',
      'Terrain : retirer (nature : forêt ; hexagones : G5, H5)',
      'Objectifs : ajouter (nature : sortie ; camp : Alliés ; hexagones : A9)',
    ]);
  });
});

describe('errors', () => {
  function thrownBy(run: () => unknown): unknown {
    try {
      run();
    } catch (error) {
      return error;
    }
    throw new Error('Nothing was thrown');
  }
  const reading = (text: string) => () => memoir44.readScenario(text);
  const own = (changes: object) => reading(JSON.stringify(ownFile(changes)));
  const start =
    (scenario, options, game = memoir44) =>
    () =>
      game.createGame(scenario, options, createRng(1));
  const [first] = memoir44.scenarios;

  test.each<[string, () => unknown]>([
    ['JSON valide (ligne 1, colonne 6). Attendu : « : » ; trouvé : « 1 »', reading('{"a" 1}')],
    ['Il est tronqué. Attendu : « , » ou « } »', reading('{"a": 1')],
    ['Attendu : une valeur', reading('{"a": ?}')],
    ['Il est vide', reading('')],
    ['Il dépasse 5 Mo', reading(' '.repeat(6e6))],
    ['niveaux imbriqués (ligne 1', reading('['.repeat(500))],
    ['Ce n’est pas un scénario : ', reading('{}')],
    ['Ce n’est pas un scénario .m44', () => memoir44.importM44('{}')],
    ['Attendu : le format « hexfront-memoir44-scenario » ; trouvé : « x »', own({ format: 'x' })],
    ['Le fichier est en version 9', own({ version: 9 })],
    [
      '(top). Attendu : « allies » ou « axis » ; trouvé : « axes ». Vouliez-vous dire « axis » ?',
      own({ top: 'axes' }),
    ],
    ['La clé « top » manque', own({ top: undefined })],
    ['La clé « zzz » est inconnue. Choix possibles : « $schema », « format », ', own({ zzz: 1 })],
    [
      '(sides.allies.cards). Attendu : un nombre entier de 1 à 20 ; trouvé : 0',
      own({ sides: { allies: { cards: 0 } } }),
    ],
    [
      '« board » est répétée ligne 1',
      reading(JSON.stringify(ownFile()).replace(/}$/, ',"board":1}')),
    ],
    [
      '(game_info.cards_player1). La clé « cards_player1 » manque ou est vide',
      reading(m44File({ info: { cards_player1: '' } })),
    ],
    ['« Test » n’a aucune unité', start(ownFile(), {})],
    [
      '« firepowr » est inconnue. Vouliez-vous dire « firepower » ?',
      start(first, { houseRules: ['firepowr'] }),
    ],
    [
      '« firepower » est inconnue. Donnez',
      start(first, { houseRules: ['firepower'] }, createMemoir44({ rules: [] })),
    ],
    ['minefields', start(memoir44.scenarios[1], {}, createMemoir44({ rules: [] }))],
    ['la révision 99 des règles', start(first, { revision: 99 })],
  ])('%s', (expected, run) => {
    const error = thrownBy(run);
    expect(plain(french.error(error))).toContain(expected);
    expect(french.error(error)).not.toContain('anglais');
    expect(english.error(error)).toBe(error.message);
  });

  test('any other detail stays in English, after the cause and the place', () => {
    const error = new HexfrontError('invalid-save', 'The moon is missing', 'sky[2]');
    expect(plain(french.error(error))).toBe(
      'La sauvegarde n’est pas valide (sky[2]). Détail en anglais : The moon is missing',
    );
  });

  test('whatever was thrown has words', () => {
    expect(french.error(new HexfrontError('club-rule', 'No', 'here'))).toBe('No (at here)');
    expect(french.error(new HexfrontError('game-over', 'Over'))).toBe('La partie est terminée');
    expect([new TypeError('Oops'), 'Oops', null].map((one) => french.error(one))).toEqual([
      'Oops',
      'Oops',
      'null',
    ]);
  });
});

test('a bad argument is refused', () => {
  expect(() => messageWords('de')).toThrow(/at language/);
  expect(() => french.warning({ code: 'added' })).toThrow(/at warning.message/);
  expect(() => french.briefing(null)).toThrow(/at scenario/);
  expect(() => french.suggestion({})).toThrow(/at suggestion.options/);
});
