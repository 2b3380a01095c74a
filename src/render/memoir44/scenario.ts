import { isRecord } from '../../core/parse.js';
import { sides, type PlacedUnit, type Scenario, type Side } from '../../memoir44/index.js';
import { WHOLE_CATALOGUE } from '../../memoir44/whole-game.js';
import { counted, entry, inWords, printable, tally } from '../text.js';
import { SIDES } from './en/names.js';
import { keyInWords } from './facts.js';
import { LEXICONS } from './lexicon.js';

const english = () => LEXICONS.en(WHOLE_CATALOGUE.contents);

/** Any part of a scenario in short words, so that a new rule or trait needs none of its own. */
function valueText(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueText).join(' ');
  return isRecord(value) ? `(${termsOf(value).join(', ')})` : inWords(String(value));
}

const termsOf = (record: object): string[] =>
  Object.entries(record).map(([key, value]) => {
    const text = value === true ? '' : valueText(value);
    return text === '' || text === '()' ? keyInWords(key) : `${keyInWords(key)} ${text}`;
  });

const withTerms = (name: string, terms: object): string =>
  Object.keys(terms).length > 0 ? `${name} ${valueText(terms)}` : name;

const PLACING: readonly string[] = ['hex', 'side', 'type'];

const unitText = (unit: PlacedUnit): string =>
  withTerms(
    printable(english().unitType(unit.type).text),
    Object.fromEntries(Object.entries(unit).filter(([key]) => !PLACING.includes(key))),
  );

function armyLines(scenario: Scenario, side: Side): string[] {
  const { cards, medals, nation } = scenario.sides[side];
  const units = scenario.units.filter((unit) => unit.side === side);
  const name = SIDES[side];
  return [
    ...entry(nation ? `${name} (${nation})` : name, [
      counted(cards, 'card'),
      `${counted(medals, 'medal')} to win`,
      counted(units.length, 'unit'),
    ]),
    ...entry(`${name}, units`, tally(units.map(unitText))),
  ];
}

/** What a scenario holds, in a few lines. */
export function scenarioLines(scenario: Scenario): string[] {
  const { board, face, top, first, date, terrain, objectives = [], specialRules = {} } = scenario;
  return [
    ...entry('Board', [
      board,
      face,
      `${SIDES[top]} at the top`,
      `${SIDES[first]} first`,
      ...(date ? [date] : []),
    ]),
    ...sides.flatMap((side) => armyLines(scenario, side)),
    ...entry('Terrain', tally(terrain.map(({ kind }) => printable(english().terrain(kind).text)))),
    ...entry(
      'Objectives',
      objectives.map(({ kind, ...terms }) => withTerms(inWords(kind), terms)),
    ),
    ...entry('Special rules', termsOf(specialRules)),
  ];
}
