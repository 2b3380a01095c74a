import { SECTIONS } from '../../board/board.js';
import { enemyOf, type Side } from '../../side.js';
import { PRINTED } from '../../tables.js';
import type { HoldObjective, Objective, Scenario } from '../scenario.js';
import {
  ANY_HEDGE,
  HELD,
  heldIf,
  ruleUnless,
  type Clause,
  type Finding,
  type Phrase,
} from './phrase.js';
import { baselineOf, hexesOf, placeNamed } from './places.js';
import { BOTH_SIDES, NUMBER, numberOf, SIDE, sidesIn, soleSide, words } from './vocabulary.js';

function goalsOf<Kind extends Objective['kind']>(scenario: Scenario, kind: Kind, side?: Side) {
  return (scenario.objectives ?? []).filter(
    (goal): goal is Extract<Objective, { kind: Kind }> =>
      goal.kind === kind && (!side || !goal.side || goal.side === side),
  );
}

const FOR_SIDE = words(`(?:for|fro|toward|pour) (?:\\w+ ){0,3}?${SIDE}`);
const SUBJECT = words(`${SIDE} (?:\\w+ )?(?:units?|player)|unites? (?:de l )?${SIDE}`);

/** The side that scores: the one that the medal is "for", or else the one that acts. */
const scorerOf = ({ text, scenario }: Clause): Side | undefined =>
  sidesIn(FOR_SIDE.exec(text)?.[0] ?? SUBJECT.exec(text)?.[0] ?? '', scenario)[0];

const FOR_GOOD = words('permanente?s?|once gained|definiti\\w+');
const FOR_NOW = words('temporary|temporaires?|as long as|no longer counts|tant qu\\w*');

function readPermanent(clause: Clause): Finding {
  const { paragraph, prose, scenario } = clause;
  const side = scorerOf(clause);
  const goals = goalsOf(scenario, 'hold', side);
  // Only if the prose knows no other kind can it mean every medal of the side.
  const isEveryMedal =
    !FOR_NOW.test(prose) &&
    TERMS.every(([pattern, test]) => !pattern.test(paragraph) || goals.some(test)) &&
    goals.length > 0 &&
    goals.every((goal) => goal.side === side);
  return heldIf(
    goals.some(({ kept }) => kept === 'for-good'),
    isEveryMedal &&
      side && { objectives: [{ where: { kind: 'hold', side }, set: { kept: 'for-good' } }] },
  );
}

/** What a clause may ask of an objective, and how the data would show it. */
const TERMS: readonly (readonly [RegExp, (goal: HoldObjective) => unknown])[] = [
  [words('majority|majorit\\w+|more of the'), ({ control }) => control === 'majority'],
  [words('sole control'), ({ control }) => control === 'sole'],
  [words('last to occupy'), ({ kept }) => kept === 'until-taken'],
  [words('turn start|start of (?:\\w+ ){1,5}turn'), ({ turnStart }) => turnStart],
  [
    words('both hexes|(?:two|three|four|\\d) of the (?:three|four|five|six|\\d) (?!permanent)\\w+'),
    ({ count = 1 }) => count > 1,
  ],
  [words('form a single|any hex adjacent'), ({ hexes }) => hexes.length > 1],
  [
    words(
      '(?:as|worth|vaut|valant) (?:2|3|two|three|deux|trois) (?:victory )?(?:medals|medailles)',
    ),
    ({ medals = 1 }) => medals > 1,
  ],
  [
    words(
      `for (?:the (?:\\w+ )?|${SIDE} )?(?:armor(?:ed)?|infantry|commandos?|tanks?)|only (?:\\w+ ){0,2}(?:armor(?:ed)?|infantry|commandos?|tanks?)`,
    ),
    ({ only }) => only,
  ],
  [words('holds? the medal unless'), ({ heldBy }) => heldBy],
];

function readHold(clause: Clause): Finding | undefined {
  const { text, full, paragraph, scenario } = clause;
  if (NOT_A_HOLD.test(text)) return undefined;
  if (BEYOND_MEDALS.test(text)) return heldIf(false);
  // A medal that the enemy holds by default is the other side's in the data.
  const isShared = BOTH_SIDES.test(text) || /\bfor both\b|\bunless\b/.test(text);
  const goals = goalsOf(scenario, 'hold', isShared ? undefined : scorerOf(clause));
  // A term often stands in brackets, as in "(Turn Start)".
  const asked = TERMS.filter(([pattern]) => pattern.test(text) || pattern.test(full));
  const isForBoth =
    goals.some(({ side, heldBy }) => !side || heldBy) ||
    new Set(goals.map(({ side }) => side)).size > 1;
  if (goals.length === 0)
    return heldIf(/\b(?:exits?|sortie)\b/.test(paragraph) && /^place\b/.test(text));
  if ((isShared && !isForBoth) || !asked.every(([, test]) => goals.some(test)))
    return heldIf(false);
  return FOR_GOOD.test(text) ? readPermanent(clause) : HELD;
}

const BEYOND_MEDALS = words(
  'discards?|draws?|rolls?|cards?|dice|may (?:not )?(?:move|battle|order|play)|cartes?',
);

const NOT_A_HOLD = words(
  'exits? (?:off|through|the)|exit markers?|sort|sortent|quitte\\w*|eliminating|destroyed|killed|supply lane|in a section|sudden death|wiped out',
);

function readExit(clause: Clause): Finding {
  const { text, paragraph, scenario } = clause;
  const side = scorerOf(clause);
  const exits = goalsOf(scenario, 'exit', side);
  if (exits.length > 0 || !side) return heldIf(exits.length > 0);
  const edge = words(`(${SIDE})(?: s| player s)? (?:side|baseline|edge)`).exec(text)?.[1];
  const isWholeEdge =
    /\b(?:entire|whole|any hex o[nf] the) (?:\w+ )?baseline\b/.test(text) ||
    !/\b(?:hex|hexes|markers?|tokens?|between|road|through|marked|indicated)\b/.test(paragraph);
  const owner = soleSide(edge ?? '', scenario);
  const isForAll = !/\b(?:infantry|armor|tank) units? that\b/.test(text);
  return heldIf(
    false,
    owner &&
      isWholeEdge &&
      isForAll && {
        objectives: [{ add: { kind: 'exit', side, hexes: baselineOf(scenario, owner) } }],
      },
  );
}

function readSuddenDeath({ text, scenario }: Clause): Finding {
  if (goalsOf(scenario, 'sudden-death').length > 0) return HELD;
  const [, invader] =
    words(`the instant an? (${SIDE}) unit enters .* marked with a medal`).exec(text) ?? [];
  const winner = soleSide(invader ?? '', scenario);
  const [marked, ...others] = goalsOf(scenario, 'hold', winner);
  if (winner && marked && others.length === 0) {
    const add = { kind: 'sudden-death', side: winner, hexes: marked.hexes, count: 1 } as const;
    return heldIf(false, { objectives: [{ add }] });
  }
  const [, name, number] =
    words(
      `^if (?:the )?(${SIDE})(?: units| player| forces)? (?:occup\\w+|holds?) ${NUMBER} (?:town )?hexes (?:in|of)`,
    ).exec(text) ?? [];
  const [side, count] = [soleSide(name ?? '', scenario), numberOf(number)];
  const hexes = placeNamed(scenario, text, hexesOf(scenario, 'town'));
  const timing = /\bend of\b/.test(text)
    ? { turnEnd: true }
    : /\bstart of\b/.test(text) && { turnStart: true };
  // A town with no hex to spare may go on beyond a gap, where its label does not tell.
  return heldIf(
    false,
    side &&
      hexes &&
      hexes.length > count && {
        objectives: [{ add: { kind: 'sudden-death', side, hexes, count, ...timing } }],
      },
  );
}

function readBounty({ text, scenario }: Clause, medals: number): Finding {
  const scorer = soleSide(FOR_SIDE.exec(text)?.[0] ?? '', scenario);
  const side = scorer ? enemyOf(scorer) : soleSide(text, scenario);
  const [, noun] =
    words(`(?:an?|each|every|any) (?:${SIDE} )?(tank|armor|artillery|infantry)`).exec(text) ?? [];
  const arm = noun === 'tank' || noun === 'armor' ? 'armour' : noun;
  const targets = scenario.units.filter(
    (unit) => unit.side === side && PRINTED.units[unit.type].class === arm,
  );
  if (targets.length === 0) return heldIf(scenario.units.some((unit) => unit.medals === medals));
  return heldIf(
    targets.every((unit) => unit.medals === medals),
    { units: [{ where: { hexes: targets.map(({ hex }) => hex) }, set: { medals } }] },
  );
}

export const VICTORY_RULES: readonly Phrase[] = [
  {
    pattern: words(
      '^(?=.*\\b(?:medals?|medailles?|objecti\\w+)\\b)(?=.*\\b(?:captures?|occup\\w+|objecti\\w+|temporary|permanente?s?|once gained|control\\w*|counts? as|compte pour|holds?|is gained|empare)\\b).*',
    ),
    allows: ANY_HEDGE,
    read: readHold,
  },
  {
    pattern: words(
      'exits? (?:off|the board|the battlefield)|exit (?:markers?|hex(?:es)?) (?:are|is|on|tokens?)|marqueurs? de sortie|(?:sort|quitte) (?:du|le) plateau',
    ),
    allows: words(`not for the ${SIDE}`),
    read: (clause) => (/\b(?:only if|must)\b/.test(clause.text) ? undefined : readExit(clause)),
  },
  {
    pattern: words(
      'infantry (?:units? )?(?:counts? as|(?:is|are) worth) (?:2|two)(?! medals? (?:if|when))',
    ),
    read(clause) {
      if (!/\bexit/.test(clause.paragraph)) return undefined;
      const exits = goalsOf(clause.scenario, 'exit', scorerOf(clause));
      return heldIf(
        exits.some(({ infantryMedals }) => infantryMedals === 2),
        exits.length > 0 && {
          objectives: [
            { where: { kind: 'exit', side: exits[0]!.side }, set: { infantryMedals: 2 } },
          ],
        },
      );
    },
  },
  {
    pattern: words(`(?:must|only if (?:\\w+ ){1,3}?)(?: also)? ?exits? (?:at least )?${NUMBER} .*`),
    allows: words('if and only if|only if'),
    read({ text, rules, scenario }, [, number]) {
      const [[side], count] = [sidesIn(text, scenario), numberOf(number)];
      if (!side) return heldIf(false);
      const exitsNeeded = { side, count };
      const old = rules.noMedalsForKills ?? [];
      if (!/\bif and only if\b/.test(text)) return ruleUnless(rules.exitsNeeded, { exitsNeeded });
      // The exits are enough, so they are all the medals that the side needs.
      return heldIf(
        scenario.sides[side].medals === count && (rules.exitsNeeded || old.includes(side)),
        { sides: { [side]: { medals: count } }, specialRules: { exitsNeeded } },
      );
    },
  },
  {
    pattern: words(
      'wins? (?:the game )?immediately|immediately wins?|sudden death|mort subite|(?:gagne\\w*|emporte\\w*) (?:la partie )?immediatement',
    ),
    allows: words('^if|(?:end|start) of (?:their|his|its) turn|^si|tour'),
    read: readSuddenDeath,
  },
  {
    pattern: words(
      `all the ${SIDE} units in a section .*eliminated .*(?:gains?|scores?) (?:one|1|a) (?:victory )?medal`,
    ),
    allows: words('^(?:when|if)'),
    read({ text, scenario }) {
      const side = enemyOf(sidesIn(text, scenario)[0]!);
      const kind = 'empty-section';
      const goals = goalsOf(scenario, kind, side);
      // Each section is a medal, and an objective that lists all three gives only one.
      return heldIf(goals.length > 0 && goals.every(({ sections }) => sections.length === 1), {
        objectives: [
          ...(goals.length > 0 ? [{ remove: { kind, side } } as const] : []),
          ...SECTIONS.map((section) => ({ add: { kind, side, sections: [section] } }) as const),
        ],
      });
    },
  },
  {
    pattern: words(
      `(?:eliminating|destroying|(?:each|every) (?:\\w+ ){1,4}(?:destroyed|eliminated)) (?:\\w+ ){0,6}?(?:counts? as|is worth|gives) (?:${NUMBER}|an additional|an extra)`,
    ),
    read: (clause, [, number]) => readBounty(clause, number ? numberOf(number) : 2),
  },
  {
    pattern: words('(?:does|do) not (?:grant|give|count as) a medal'),
    allows: ANY_HEDGE,
    read: ({ scenario }) => heldIf(scenario.units.some(({ medals }) => medals === 0)),
  },
  {
    pattern: words(
      `(${SIDE}) units (?:killed|eliminated|destroyed) (?:\\w+ ){1,5}no medals?|no medals? for (?:killing|eliminating|destroying) (${SIDE}) units`,
    ),
    allows: words('no medals?'),
    read({ rules, scenario }, [, first, second]) {
      const side = enemyOf(soleSide((first ?? second)!, scenario)!);
      const old = rules.noMedalsForKills ?? [];
      return ruleUnless(old.includes(side), { noMedalsForKills: [...old, side] });
    },
  },
  {
    pattern: words(
      `must (?:seize|capture|take) ${NUMBER} (?:out )?of the \\w+ (?:\\w+ )?medal objectives .*`,
    ),
    read({ text, scenario }, [, number]) {
      const [[side], medals] = [sidesIn(text, scenario), numberOf(number)];
      return heldIf(side && scenario.sides[side].medals === medals);
    },
  },
  {
    pattern: words('(?:medals|medailles) (?:including|dont) .*'),
    read(clause) {
      const { text, scenario } = clause;
      const side = scorerOf(clause) ?? soleSide(text, scenario);
      const goals = goalsOf(scenario, 'hold', side);
      return heldIf(
        goals.some(({ required }) => required),
        side &&
          goals.length === 1 &&
          goals[0]!.side === side && {
            objectives: [{ where: { kind: 'hold', side }, set: { required: true } }],
          },
      );
    },
  },
  {
    pattern: words('must reveal a minefield decoy'),
    read({ text, rules, scenario }) {
      const decoyMedal = soleSide(text, scenario);
      return ruleUnless(rules.decoyMedal, decoyMedal && { decoyMedal });
    },
  },
];
