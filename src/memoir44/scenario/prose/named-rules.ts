import { boardOf, parseHexName } from '../../board/board.js';
import { enemyOf, type Side } from '../../side.js';
import { nearerSide } from '../m44/armies.js';
import { bridgesOf } from '../pieces.js';
import type { HexName, Scenario } from '../scenario.js';
import type { NationRules, Night, SpecialRules } from '../special-rules.js';
import {
  ANY_HEDGE,
  isGranted,
  HELD,
  heldIf,
  LACKING,
  ruleUnless,
  type Clause,
  type Finding,
  type Phrase,
} from './phrase.js';
import { hasTerrain, hexesOf } from './places.js';
import {
  cardsCited,
  IN_EFFECT,
  NUMBER,
  RULING,
  numberOf,
  SIDE,
  sideOfNation,
  sidesIn,
  soleSide,
  without,
  words,
} from './vocabulary.js';

/** The other names of a list, as in "Blitz, Night Attack and Desert rules". */
const OTHER_NAMES =
  '(?:(?!(?:units?|unites?|infantry|tanks?|players?|may|must|can|is|are|uses?|follows?|sont|pour)\\b)\\w+ ){0,9}';
const GLUE = words(
  `${SIDE}|the|is|are|for|to|and|players?|this|scenario|conditions|chart|table|in reverse|run|les?|la|l|d[eu]s?|est|sont|s|pour|joueur`,
);

/** A name alone may be history or scenery: it must be cited, called a rule, or put in effect. */
const isInvoked = ({ text, full }: Clause, name: RegExp, card = ''): boolean =>
  cardsCited(full).includes(card) ||
  words(
    '(?:',
    name,
    `) ${OTHER_NAMES}rules?|(?:regles?|rules? (?:of|for)) ${OTHER_NAMES}(?:`,
    name,
    ')',
  ).test(text) ||
  [name, IN_EFFECT, GLUE].reduce(without, text) === '';

const VERB = words('is|are|was|were|will|would|est|sont');

/** The rule is put in effect, cited or only listed, and nothing else is said of it. */
const isAffirmed = ({ text, full }: Clause): boolean =>
  !RULING.test(without(text, /\bmust (?:use|apply|follow)\b/)) &&
  (IN_EFFECT.test(text) || cardsCited(full).length > 0 || !VERB.test(text));

/** A rule that the prose switches on by its name or by its card. */
function named(
  key: keyof SpecialRules,
  card: string | undefined,
  pattern: RegExp,
  read: (clause: Clause) => Finding,
  allows?: RegExp,
): Phrase {
  return {
    pattern,
    card,
    allows,
    read: (clause) => {
      if (!isInvoked(clause, pattern, card)) return undefined;
      const finding = read(clause);
      return finding.isHeld || isAffirmed(clause) ? finding : LACKING;
    },
    denied: ({ rules, text }) => ruleUnless(!rules[key], !forWhom(text) && { [key]: null }),
  };
}

const FOR_WHOM = words(`(?:for|fro|to|by|pour|aux?|par) (?:\\w+ ){0,4}?${SIDE}`);
const forWhom = (text: string): string => FOR_WHOM.exec(text)?.[0] ?? '';

/** A rule for both sides. One that the prose gives to a single side is another rule. */
const switchOn = (key: 'blitz' | 'desert', card: string, name: RegExp, owner?: Side): Phrase =>
  named(key, card, name, ({ rules, text, scenario }) => {
    const side = soleSide(forWhom(text), scenario);
    return side && side !== owner ? heldIf(false) : ruleUnless(rules[key], { [key]: true });
  });

function nationRule(
  key: keyof NationRules,
  card: string | undefined,
  [nation, usual]: readonly [string, Side],
  name: RegExp,
): Phrase {
  const read = ({ rules, text, scenario }: Clause): Finding => {
    // In a list of rules, each has the side that follows it.
    const after = text.slice(Math.max(0, text.search(name))).split(/ (?:and|et) /)[0]!;
    const side = soleSide(forWhom(after), scenario) ?? sideOfNation(scenario, nation, usual);
    return ruleUnless(rules[key] === side, { [key]: side });
  };
  return named(key, card, name, read, words(`only(?= (?:for|to) )|(?<=(?:player|forces) )only`));
}

const FALLING = words(
  'night ?fall\\w*|night falls|(?:chart|table|rules?) in reverse|reversed? night|tombee de la nuit|nuit tombe|(?:sens|ordre) inverse|a l envers',
);

const nightOf = ({ rules, paragraph }: Clause): Night => ({
  ...rules.night,
  ...(FALLING.test(paragraph) && { falling: true }),
});

function readNight(clause: Clause): Finding {
  const [old, night] = [clause.rules.night, nightOf(clause)];
  return ruleUnless(old && old.falling === night.falling, { night });
}

/** A tent is the enemy's of whoever scores for it, or else its occupant's, or the nearer side's. */
function tentOwner(scenario: Scenario, name: HexName): Side {
  const scorer = scenario.objectives?.find(
    (goal) => goal.kind === 'hold' && goal.hexes.includes(name),
  );
  if (scorer?.side) return enemyOf(scorer.side);
  const occupant = scenario.units.find(({ hex }) => hex === name);
  return occupant?.side ?? nearerSide(scenario, parseHexName(boardOf(scenario.board), name));
}

const AT_A_PLACE = words(
  '(?:effect|apply|vigueur|appliquent) (?:at|in|on|a|dans|sur) (?!th(?:is|e) (?:scenario|oas)|ce |all )\\w+',
);

export const NAMED_RULES: readonly Phrase[] = [
  switchOn('blitz', 'actions 15', words('blitz(?: ?krieg)?|guerre eclair'), 'axis'),
  switchOn(
    'desert',
    'actions 9',
    words(
      'north africa\\w*(?: desert)?|desert(?= (?:warfare |combat )?rules?)|(?<=regles? (?:\\w+ ){1,5})desert|desert (?:d afrique du nord|nord africain)|afrique du nord',
    ),
  ),
  nationRule(
    'commissar',
    'nations 2',
    ['ru', 'allies'],
    words(
      '(?:russian|soviet)(?: army)? (?:command|rules?)|red army|rkka|(?:political )?commissar|armee (?:rouge|sovietique|russe)|commandement (?:russe|sovietique)|commissaire(?: politique)?',
    ),
  ),
  nationRule(
    'japanese',
    'nations 3',
    ['jp', 'axis'],
    words(
      '(?:imperial japanese|japanese imperial)(?: army)?|japanese (?:army(?= rules?)|(?:army )?command)|ija|armee imperiale(?: japonaise)?|(?:commandement|armee) japonaise?',
    ),
  ),
  nationRule(
    'marines',
    'nations 4',
    ['us', 'allies'],
    words(
      'marines? corps|usmc|gung ho|marines?(?= (?:command )?rules?)|corps des (?:us )?marines|(?<=(?:regles?|commandement) des (?:us )?)marines',
    ),
  ),
  nationRule(
    'commonwealth',
    'nations 5',
    ['gb', 'allies'],
    words(
      '(?:british )?commonwealth(?: forces?)?|bcf|british command|stiff upper lip|flegme britannique|commandement britannique',
    ),
  ),
  nationRule(
    'italian',
    'nations 6',
    ['it', 'axis'],
    words(
      '(?:italian royal|royal italian) army|italian (?:army(?= rules?)|(?:army )?command)|regio esercito|armee (?:royale )?italienne|(?<!haut )commandement italien',
    ),
  ),
  nationRule(
    'italianHighCommand',
    undefined,
    ['it', 'axis'],
    words('italian high command|haut commandement italien'),
  ),
  named(
    'night',
    'actions 19',
    words(
      'night (?:chart|attacks?|visibility|fighting|combat|fall)|nightfall|night(?= (?:and \\w+ )?rules?)|^night$|(?:attaques?|combats?|regles?|visibilite) (?:de nuit|nocturnes?)|tombee de la nuit',
    ),
    readNight,
  ),
  {
    pattern: words(`(${SIDE}) (?:player )?(?:rolls|lance) (?:4|four|quatre) .*visibili\\w+`),
    allows: words('each turn|chaque tour|(?:see|voir) (?:if|si)'),
    read(clause, [, name]) {
      const { rules, prose, scenario } = clause;
      const rolledBy = soleSide(name!, scenario);
      const night = { ...nightOf({ ...clause, paragraph: prose }), rolledBy };
      return ruleUnless(rules.night && (rules.night.rolledBy ?? 'allies') === rolledBy, { night });
    },
  },
  named(
    'airRules',
    undefined,
    words('air (?:pack )?rules?|regles? (?:aeriennes?|d aviation|de l air pack|de l aviation)'),
    ({ rules }) => ruleUnless(rules.airRules, { airRules: {} }),
  ),
  named(
    'oasisRecovery',
    'actions 10',
    words('oasis recovery|(?:recuperation|repos|retablissement|soins) (?:\\w+ ){1,3}oasis'),
    ({ rules, scenario, text }) => {
      const oasisRecovery = hexesOf(scenario, 'oasis');
      const isEveryOasis = oasisRecovery.length > 0 && !AT_A_PLACE.test(text);
      return ruleUnless(rules.oasisRecovery, isEveryOasis && { oasisRecovery });
    },
  ),
  {
    pattern: words('hospital recovery|(?:recuperation|soins) (?:\\w+ ){1,3}hopital'),
    card: 'actions 18',
    read: ({ scenario }) => heldIf(hasTerrain(scenario, 'hospital')),
  },
  named(
    'headquarters',
    'actions 17',
    words(
      '(?:hq|headquarters?) (?:and )?supply|capture (?:the )?(?:hq|headquarters?)|(?:capture|prise) (?:\\w+ ){1,3}(?:qg|quartier general)',
    ),
    ({ rules, scenario }) => {
      const tents = hexesOf(scenario, 'headquarters');
      const headquarters = tents.map((hex) => ({ hex, owner: tentOwner(scenario, hex) }));
      return ruleUnless(rules.headquarters, tents.length > 0 && { headquarters });
    },
  ),
  {
    pattern: words(
      '(?:may |can |peu(?:t|vent) )?(?:\\w+ ){0,2}(?:smoke ?screens?|ecrans? de fumee|rideau de fumee)',
    ),
    card: 'actions 21',
    allows: words(
      'before (?:their|his|its|the) first turn|before the (?:start of the )?(?:game|battle)|avant (?:leur|son|le) premier tour',
    ),
    read(clause) {
      const { rules, text, scenario } = clause;
      const smokeScreen = soleSide(text, scenario);
      const isHeld = rules.smokeScreen && (!smokeScreen || smokeScreen === rules.smokeScreen);
      return ruleUnless(isHeld, smokeScreen && isGranted(clause) && { smokeScreen });
    },
  },
  {
    pattern: words(
      '(?:may |can |peu(?:t|vent) )?(?:attempt to |try to |tenter de )?(?:blow(?:ing)?(?: up)?|faire sauter) (?:\\w+ ){0,2}(?:bridges?|ponts?)',
    ),
    card: 'actions 2',
    allows: words('option (?:n )?[12]'),
    read({ rules, text, full, scenario }) {
      const side = soleSide(text, scenario);
      const old = rules.bridgeDemolition ?? [];
      const option = /\boption (?:n )?([12])\b/.exec(full)?.[1];
      const method = option === '1' ? 'automatic' : 'dice';
      const isAnyBridge =
        /(?:up|blow|sauter) (?:the |all |all the |any |les |des )?(?:bridges|ponts)(?: using| with| avec| option|$)/.test(
          text,
        );
      return ruleUnless(
        old.some((rule) => !side || rule.side === side),
        side &&
          (isAnyBridge ||
            (bridgesOf(scenario).length === 1 && /\b(?:the bridge|le pont)$/.test(text))) && {
            bridgeDemolition: [...old, { side, ...(option && { method }) }],
          },
      );
    },
  },
  {
    pattern: words(`(?:is|est) (?:the|le) (?:${SIDE} (?:s )?)?(?:hq|headquarters|qg)`),
    read: ({ rules }) => heldIf(rules.headquarters),
  },
  {
    pattern: words('^use the (spitfire|corsair|storch|zero|yak|p 38|p 40|bf 109) .*'),
    read: ({ rules }, [, model]) =>
      heldIf(
        Object.values(rules.airRules?.aircraft ?? {})
          .flat()
          .some((own) => own.replace('-', ' ') === model),
      ),
  },
  {
    pattern: words('rules also apply to .*(?:hq|headquarters)'),
    read: ({ rules, paragraph, scenario }) =>
      heldIf(
        /\boasis recovery\b/.test(paragraph) &&
          hexesOf(scenario, 'headquarters').some((hex) => rules.oasisRecovery?.includes(hex)),
      ),
  },
  named('sabotage', 'actions 6', words('sabotage'), ({ rules }) => heldIf(rules.sabotage)),
  named(
    'spotting',
    'actions 4',
    words('forward spotting|reperage pour bombardement'),
    ({ rules }) => heldIf(rules.spotting),
  ),
  {
    pattern: words(
      '(?:armor(?:ed)?|tanks?|blindes?|chars?) (?:\\w+ ){0,3}?(?:may|can|peuvent|moves?|(?:is|are) limited|deplace\\w*) (?:\\w+ ){0,4}?(?:1 (?:or |to |ou |a )?)?(2|two|deux|3|three|trois) (?:hex|case)\\w*',
    ),
    allows: words('only|not the (?:normal|usual) (?:3|three)|ne(?= peuvent .*que )|seulement'),
    read({ text, rules, scenario }, [, allowance]) {
      // One sentence may give each side its own allowance.
      const limits = [...text.matchAll(ARMOUR_LIMIT)].filter(
        ([, , hexes]) => numberOf(hexes) === 2,
      );
      const slow = limits.flatMap(([, subject]): Side[] => {
        const sides = sidesIn(subject!, scenario);
        return sides.length > 0 ? sides : ['allies', 'axis'];
      });
      if (limits.length === 0 && numberOf(allowance) === 2) return LACKING;
      if (/\b(?:more|extra|additional|less|fewer|further|de plus|de moins)\b/.test(text))
        return LACKING;
      if (limits.some(([, subject]) => without(subject!, WHOLE_ARM) !== '')) return heldIf(false);
      const isSlow = (side: Side) =>
        rules.slowArmour?.includes(side) ||
        (rules.blitz && side === 'allies') ||
        (scenario.units
          .filter((unit) => unit.side === side && /armour|tank$|tiger/.test(unit.type))
          .every(({ longestMove }) => longestMove === 2) &&
          scenario.units.some((unit) => unit.side === side && unit.longestMove === 2));
      const slowArmour = [...new Set([...(rules.slowArmour ?? []), ...slow])];
      return ruleUnless(slow.every(isSlow), { slowArmour });
    },
  },
  {
    pattern: words(
      `(?:each|chaque|chacun) .*(${SIDE}) (?:player )?(?:rolls|lance) ${NUMBER} (?:battle )?(?:dice|des)`,
    ),
    allows: words('turns?|tours?'),
    read({ rules, paragraph, scenario }, [, name, dice]) {
      if (!ATTRITION.test(paragraph)) return undefined;
      const attrition = { side: soleSide(name!, scenario)!, dice: numberOf(dice) };
      return ruleUnless(rules.attrition, { attrition });
    },
  },
  {
    pattern: words('general (?:winter|hiver)|(?:any|each|chaque) grenade .*|wiped out that way .*'),
    allows: ANY_HEDGE,
    // The sentence with the dice stands for the whole rule.
    read: ({ paragraph }) => (ATTRITION.test(paragraph) ? HELD : undefined),
  },
];

const ATTRITION =
  /\b(?:rolls|lance) .{0,40}grenade .{0,30}\b(?:remove|lose|retire|perd)\w* (?:1|one|a|une) figur/;

const ARMOUR_LIMIT =
  /(?:^|(?<=battle |hexes |follows |addition |plus |outre ))((?:(?!battle |hexes |follows |addition |plus |outre )\w+ ){1,9}?)(?:(?:may|can) (?:only )?move|(?:ne )?peuvent se deplacer|(?:only )?moves?|(?:is|are) limited|(?:ne )?se deplacent) (?:\w+ ){0,4}?(?:1 (?:or |to |ou |a )?)?(2|two|deux|3|three|trois) (?:hex|case)/g;

/** The words of a subject that is all of a side's armour, and not some of it. */
const WHOLE_ARM = words(
  `${SIDE}|an?|all|the|while|and|both|sides?|s|ordered|armor(?:ed)?|tanks?|units?|tou(?:s|tes)|les|des?|l|et|unites?|blindee?s?|chars?`,
);
