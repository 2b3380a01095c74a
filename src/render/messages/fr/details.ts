// An error has a code and a place, and holds its other specifics only in its English message. These
// are the stock phrases that a player meets with a bad file. One that is reworded is no longer
// recognised, and so is shown in English until its pattern follows; the tests throw each for real.
import { findIn } from '../../words/look-up.js';
import { COLON, quoted, requoted, SEMICOLON } from './grammar.js';

/** `undefined` if a part of the phrase has no French. */
type Translation = (...parts: string[]) => string | undefined;

/** In a pattern, `%v` is a value as `quote` gives it, `%n` a whole number, and `%s` any text. */
const HOLES: Readonly<Record<string, string>> = {
  '%v': '("[^"]*"|-?\\d[\\d.e+-]*|null|undefined|true|false|a list|an object|a function)',
  '%n': '(-?\\d+)',
  '%s': '(.+?)',
};

/** No stock phrase is longer, and it keeps the matching quick. */
const LONGEST = 1000;

/** The first pattern that matches the whole text, and whose parts all have French, translates it. */
function translate(
  phrases: Readonly<Record<string, Translation>>,
  text: string,
): string | undefined {
  if (text.length > LONGEST) return undefined;
  for (const [pattern, translation] of Object.entries(phrases)) {
    const source = pattern.replace(/[.?{}]|%[vns]/g, (sign) => HOLES[sign] ?? `\\${sign}`);
    const parts = new RegExp(`^${source}$`).exec(text)?.slice(1);
    const french = parts && translation(...parts);
    if (french !== undefined) return french;
  }
  return undefined;
}

const THINGS: Readonly<Record<string, string>> = {
  text: 'du texte',
  'a number': 'un nombre',
  'a whole number': 'un nombre entier',
  'a known name': 'un nom connu',
  'a value': 'une valeur',
  'a digit': 'un chiffre',
  'true or false': 'true ou false',
  'a quotation mark': 'un guillemet',
  'a closing quotation mark': 'un guillemet fermant',
  'a key in double quotation marks': 'une clé entre guillemets doubles',
  'four hexadecimal digits': 'quatre chiffres hexadécimaux',
  'the end of the line': 'la fin de la ligne',
  'the end of the file': 'la fin du fichier',
};

const requoteAll = (list: string): string => list.replace(/"[^"]*"/g, requoted);

const THINGS_WITH_PARTS: Readonly<Record<string, Translation>> = {
  '%v': requoted,
  'a whole number from %n to %n': (min, max) => `un nombre entier de ${min} à ${max}`,
  'at least %n': (min) => `au moins ${min}`,
  'at most %n': (max) => `au plus ${max}`,
  'at least 1 item': () => 'au moins 1 élément',
  'at most %n items': (max) => `au plus ${max} éléments`,
  'at most %n characters': (max) => `au plus ${max} caractères`,
  'the format %v': (format) => `le format ${requoted(format)}`,
  'a %v object': (format) => `un objet ${requoted(format)}`,
  '%v or %s': (first, rest) => then(thing(rest), (others) => `${requoted(first)} ou ${others}`),
};

/** What was expected, or found. */
const thing = (text: string): string | undefined =>
  findIn(THINGS, text) ?? translate(THINGS_WITH_PARTS, text);

const then = (part: string | undefined, whole: (part: string) => string | undefined) =>
  part === undefined ? undefined : whole(part);

const expected: Translation = (wanted, found) =>
  then(thing(wanted), (one) =>
    then(thing(found), (other) => `Attendu${COLON} ${one}${SEMICOLON} trouvé${COLON} ${other}`),
  );

const FORCE = `passez { force: true } pour l’annuler`;
const NO_UNITS = { 'no units': '', 'no Axis units': ' de l’Axe', 'no Allied units': ' alliée' };

const SENTENCES: Readonly<Record<string, Translation>> = {
  'Expected %s, but found %s': expected,
  'Not valid JSON: expected %s, but found %s': expected,
  'The file is cut short: expected %s': (wanted) =>
    then(thing(wanted), (one) => `Il est tronqué. Attendu${COLON} ${one}`),
  'The file is empty': () => 'Il est vide',
  'The file is larger than %n MB': (size) => `Il dépasse ${size}\u00a0Mo`,
  'The file is nested more than %n levels deep': (most) => `Il en a plus de ${most}`,
  'The key %v is missing': (key) => `La clé ${requoted(key)} manque`,
  'The key %v is missing or empty': (key) => `La clé ${requoted(key)} manque ou est vide`,
  'Unknown key %v': (key) => `La clé ${requoted(key)} est inconnue`,
  'Did not expect %v': (value) => `Valeur inattendue${COLON} ${requoted(value)}`,
  'Did you mean %v?': (guess) => `Vouliez-vous dire ${requoted(guess)}\u00a0?`,
  'The choice is %s': (list) =>
    /^("[^"]*"(, |$))+$/.test(list) ? `Choix possibles${COLON} ${requoteAll(list)}` : undefined,
  'The key %v is written again at line %n, column %n, so its earlier value, at line %n, is ignored':
    (key, line, column, earlier) =>
      `La clé ${requoted(key)} est répétée ligne ${line}, colonne ${column}${COLON} sa valeur précédente, ligne ${earlier}, est ignorée`,
  'Other keys written again: %n': (count) => `Autres clés répétées${COLON} ${count}`,
  'Expected the format %v, but the file names none': (format) =>
    `Il devrait indiquer le format ${requoted(format)}, mais n’en indique aucun`,
  'This is not a .m44 scenario: it has no "game_info" and no "board.hexagons"': () =>
    `Ce n’est pas un scénario .m44${COLON} il n’a ni ${quoted('game_info')} ni ${quoted('board.hexagons')}`,
  'This is not a scenario: a .m44 file has "game_info", and our own has "format"': () =>
    `Ce n’est pas un scénario${COLON} un fichier .m44 contient ${quoted('game_info')}, et un fichier hexfront ${quoted('format')}`,
  'The file has version %n, but this hexfront reads up to %n: update the library': (
    version,
    newest,
  ) =>
    `Le fichier est en version ${version}, mais ce hexfront ne lit que jusqu’à la version ${newest}`,
  'The game needs revision %n of the rules, but this hexfront has up to %n: update the library': (
    revision,
    newest,
  ) =>
    `La partie demande la révision ${revision} des règles, mais ce hexfront s’arrête à la révision ${newest}`,
  'Unknown house rule %v': (id) => `La règle maison ${requoted(id)} est inconnue`,
  'That is an add-on, which a scenario switches on by itself': () =>
    'C’est une extension, que le scénario met en jeu de lui-même',
  'Give its rule to createMemoir44': () => 'Donnez cette règle à createMemoir44',
  "For one of the library's: import { %s } from 'hexfront/memoir44/rules'": (names) =>
    `Si elle est de la bibliothèque${COLON} import { ${names} } from 'hexfront/memoir44/rules'`,
  'The scenario %v needs rules that this game lacks': (name) =>
    `Le scénario ${requoted(name)} demande des règles que ce jeu n’a pas`,
  "Give them to createMemoir44: import { %s } from 'hexfront/memoir44/rules'": (names) =>
    `Donnez-les à createMemoir44${COLON} import { ${names} } from 'hexfront/memoir44/rules'`,
  'The scenario %v cannot be played: it has %s': (name, lack) =>
    then(findIn(NO_UNITS, lack), (whose) => `${requoted(name)} n’a aucune unité${whose}`),
  'The deck has no %v left': (card) => `Il ne reste aucune carte ${requoted(card)} dans la pioche`,
  'The deck has only one %v': (card) => `La pioche n’a qu’une carte ${requoted(card)}`,
  'A rule keeps %v out of that hand': (card) =>
    `Une règle interdit la carte ${requoted(card)} dans cette main`,
  'Expected the name of a hex with a unit': () =>
    'Il faut le nom d’un hexagone occupé par une unité',
  'The game would be over at once': () => 'La partie serait aussitôt terminée',
  'The vehicle carries %v, which would have no place': (name) =>
    `Le véhicule transporte ${requoted(name)}, qui n’aurait plus de place`,
  'There is no action to take back': () => 'Il n’y a aucune action à annuler',
  'No action has been taken back': () => 'Aucune action n’a été annulée',
  'The last action drew on chance: pass { force: true } to take it back': () =>
    `La dernière action a fait appel au hasard${COLON} ${FORCE}`,
  'The last action told a secret: pass { force: true } to take it back': () =>
    `La dernière action a révélé un secret${COLON} ${FORCE}`,
};

/** An English message in French, if each of its sentences is a stock phrase. */
export function detailInFrench(english: string): string | undefined {
  const sentences = english.split(/\. (?=[A-Z])|(?<=\?) /).map((one) => translate(SENTENCES, one));
  if (sentences.includes(undefined)) return undefined;
  return sentences.reduce((text, next) => `${text}${text!.endsWith('?') ? '' : '.'} ${next}`);
}

const PLACES: Readonly<Record<string, Translation>> = {
  'line %n, column %n': (line, column) => `ligne ${line}, colonne ${column}`,
  'the rule %v': (id) => `règle ${requoted(id)}`,
  'turn %n of seed %v': (turn, seed) => `tour ${turn}, graine ${requoted(seed)}`,
};

/** A path, such as `units[3].hex`, stays as it is. */
export const placeInFrench = (place: string): string => translate(PLACES, place) ?? place;
