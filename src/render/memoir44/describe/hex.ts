import { NO_LIMIT } from '../../../memoir44/board/terrain.js';
import type { HexDescription, HexEffects, HexStep } from '../../../memoir44/index.js';
import { findIn, lookUp } from '../../words/look-up.js';
import type { Lexicon } from '../lexicon.js';
import { crediting, facesListed, listed, noteLines, rulesBehind, type Line } from './lines.js';

const CLASSES = ['infantry', 'armour', 'artillery'] as const;

/** The items of each text, in the order in which the texts first come. */
function grouped(pairs: readonly (readonly [Line, string])[]): [string, string[]][] {
  const groups = new Map<string, string[]>();
  for (const [text, item] of pairs) if (text) groups.set(text, [...(groups.get(text) ?? []), item]);
  return [...groups];
}

function stepText({ entry, cost, bonus }: HexStep, { book }: Lexicon): string {
  const say = book.descriptions.hex;
  if (entry === 'no') return say.entry.no;
  const parts = [
    entry !== 'free' && lookUp(say.entry, entry, 'entry'),
    cost !== 1 && say.cost(cost),
    bonus > 0 && say.bonus(bonus),
  ];
  return parts.filter(Boolean).join(', ');
}

/** The cost of a step that is barred anyway is no news. */
const otherWays = ({ entry, approaches }: HexEffects) =>
  approaches.filter((way) => entry !== 'no' || way.entry !== 'no');

/** A rule that bars a height from the plain may still let a unit in from other heights. */
const hasOtherWays = (own: HexEffects, isRaised: boolean): boolean =>
  otherWays(own).length > 0 || (isRaised && rulesBehind(own.changes, ['entry']).length > 0);

/** What would befall a class on the hex is left untold, if it can neither enter nor be locked in. */
const isKeptOut = (own: HexEffects, isRaised: boolean): boolean =>
  own.entry === 'no' && own.limitOut > 0 && !hasOtherWays(own, isRaised);

/** For each topic in a fixed order, what the hex does to one class, and the facts that say so. */
function topics(own: HexEffects, isRaised: boolean, lexicon: Lexicon): [Line[], ...string[]][] {
  const { hex: say, flags, or } = lexicon.book.descriptions;
  const isBarred = own.entry === 'no';
  const ways = otherWays(own).map((way) => {
    const text = stepText(way, lexicon) || say.entry.free;
    return [crediting(way.changes, lexicon)(text, 'entry', 'cost', 'bonus'), way.from] as const;
  });
  const inside = (line: Line): Line[] => [!isKeptOut(own, isRaised) && line];
  const fighting = (line: Line): Line[] => inside(own.battlesFrom && line);
  const facesChange = rulesBehind(own.changes, ['hitOn']).length > 0;
  return [
    [
      [isBarred && hasOtherWays(own, isRaised) ? say.noEntryFromOpen : stepText(own, lexicon)],
      'entry',
      'cost',
      'bonus',
    ],
    [grouped(ways).map(([text, from]) => say.coming(listed(from, or), text))],
    [[!isBarred && own.limitIn < NO_LIMIT && say.limitIn(own.limitIn)], 'limitIn'],
    [inside(own.limitOut < NO_LIMIT && say.limitOut(own.limitOut)), 'limitOut'],
    [[!isBarred && !own.retreatInto && say.noRetreat], 'retreatInto'],
    [inside(!own.battlesFrom && say.noBattle), 'battlesFrom'],
    [fighting(!isBarred && !own.battlesOnEntry && say.noBattleOnEntry), 'battlesOnEntry'],
    [inside(!own.battlesOnLeaving && say.noBattleOnLeaving), 'battlesOnLeaving'],
    [fighting(own.penalty > 0 && say.penalty(own.penalty)), 'penalty'],
    [fighting(!own.firesOut && say.closeOut), 'firesOut'],
    [inside(own.flags > 0 && flags(own.flags)), 'flags'],
    [
      [
        own.protection > 0 &&
          say.protection(own.protection, isRaised && own.protectionOnLevel < own.protection),
      ],
      'protection',
    ],
    [[facesChange && say.hitOn(facesListed(own.hitOn, lexicon))], 'hitOn'],
    [[!own.firesIn && say.closeIn], 'firesIn'],
  ];
}

function effectLines({ effects, height }: HexDescription, lexicon: Lexicon): Line[] {
  const { labelled, descriptions } = lexicon.book;
  const { hex: say, classes, and } = descriptions;
  const told = CLASSES.map((name) =>
    topics(effects[name], height > 0, lexicon).map(([lines, ...facts]) =>
      lines.map((line) => crediting(effects[name].changes, lexicon)(line, ...facts)),
    ),
  );
  const byClasses = told[0]!.flatMap((_, topic) =>
    grouped(
      CLASSES.flatMap((name, i) => told[i]![topic]!.map((line) => [line, classes[name]] as const)),
    ).map(
      ([text, names]) =>
        [names.length === CLASSES.length ? say.everyClass : listed(names, and), text] as const,
    ),
  );
  const lines = grouped(byClasses).map(([who, texts]) => labelled(who, texts.join(say.between)));
  // A rule that only takes an effect away has no line of its own to be credited on.
  const changers = new Set(
    CLASSES.filter((name) => !isKeptOut(effects[name], height > 0)).flatMap((name) =>
      effects[name].changes.map(({ rule }) => rule),
    ),
  );
  const silent = [...changers].filter(
    (rule) => !lines.some((line) => line.includes(lexicon.credit(rule))),
  );
  return [...lines, silent.length > 0 && say.lifted(listed(silent.map(lexicon.title), and))];
}

export function hexLines(description: HexDescription, lexicon: Lexicon): Line[] {
  const { name, side, terrain, sections, blocksSight, changes, notes } = description;
  const { places, sides, descriptions } = lexicon.book;
  const say = descriptions.hex;
  const features = terrain.map(
    ({ kind, owner }) =>
      lexicon.terrain(kind).text + (owner ? ` (${lookUp(sides, owner, 'owner')})` : ''),
  );
  const by = crediting(changes, lexicon);
  const blocks = description.blocksSightOnLevel ? say.blocksSight : say.blocksSightBelow;
  return [
    `${features.join(', ') || lexicon.terrain('countryside').text} ${places.on} ${name}`,
    say.sections(lookUp(sections, side, 'side'), side),
    description.objectives.length > 0 && say.objective,
    terrain.some(({ owner }) => owner) && say.effectsFor(side),
    ...effectLines(description, lexicon),
    ...terrain.map(({ kind }) => findIn(say.own, kind)),
    by(blocksSight ? blocks : say.clearSight, 'blocksSight'),
    ...noteLines(notes, lexicon),
  ];
}
