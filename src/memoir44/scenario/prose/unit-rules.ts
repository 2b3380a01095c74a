import type { Side } from '../../side.js';
import type { UnitType } from '../../unit-types.js';
import type { PlacedUnit, Scenario } from '../scenario.js';
import type { AirDrop } from '../special-rules.js';
import {
  ANY_HEDGE,
  HELD,
  heldIf,
  ruleUnless,
  type Clause,
  type Finding,
  type Phrase,
} from './phrase.js';
import { NUMBER, numberOf, SIDE, sidesIn, soleSide, words } from './vocabulary.js';

const ELITE =
  'elites?|special(?:ized|ised)? (?:forces?|units?)|rangers?|commandos?|(?:panzer ?)?grenadiers?|fallschirmjager|forces speciales|unites specialisees';

/** Each kind of unit: its names, its summary card, and its type. */
const KINDS: readonly (readonly [string, string | undefined, UnitType])[] = [
  ['engineers?|genie|sapeurs?', 'troops 4', 'engineers'],
  ['big guns?|heavy artillery|artillerie lourde', 'troops 3', 'big-gun'],
  ['cavalry|cavalerie', 'troops 8', 'cavalry'],
  ['ski troops?|troupes a ski', 'troops 9', 'ski-troops'],
  ['snipers?|tireurs? d elite', 'troops 10', 'sniper'],
  ['destroyers?(?<!tank destroyers?)', 'troops 12', 'destroyer'],
  ['flame ?thrower tanks?|chars? lance flammes?', 'troops 13', 'flame-tank'],
  ['mobile (?:\\w+ )?artillery|artillerie mobile', 'troops 14', 'mobile-artillery'],
  ['tiger tank rules?|regles? des (?:chars )?tigres?', 'troops 16', 'tiger'],
  ['(?:supply )?trucks?|camions?', 'troops 17', 'supply-truck'],
  ['half ?tracks?|semi chenilles?', undefined, 'half-track'],
  ['tank destroyers?|chasseurs? de chars', undefined, 'tank-destroyer'],
  ['patrol cars?', undefined, 'patrol-car'],
  ['heavy anti ?tank guns?|flak 88(?:mm)?', undefined, 'heavy-anti-tank-gun'],
  ['anti ?tank weapons?|armes? anti ?chars?', 'swas 2', 'anti-tank-team'],
  ['mortars?|mortiers?', undefined, 'mortar-team'],
  ['machine guns?|mitrailleuses?', undefined, 'machine-gun-team'],
  [
    'french resistance|resistance (?:units?|infantry)|resistance francaise|resistants',
    'nations 1',
    'resistance',
  ],
];

const CLEARS_MINES = words('like (?:combat )?engineers when entering minefields');

/** Words of a clause that says what some units are, and not what they do. */
const IDENTIFIES = words(
  'is|are|badges?|tokens?|rules?|est|sont|insignes?|regles?|troops \\d+|troupes \\d+',
);

const unitsOf = ({ units }: Scenario, side: Side | undefined): PlacedUnit[] =>
  units.filter((unit) => !side || unit.side === side);

const ALL_OF = words(
  `(?:all|toutes?) (?:of )?(?:the |les |l )?(?:(${SIDE}) (infantry|armor|tanks?|units|forces)|(?:unites )?(?:d )?(infanteries?|blindee?s|unites) (?:de l )?(${SIDE}))(?: units)? (?:are|is|sont|est)`,
);

/** The side and arm of a clause such as "All Axis infantry are…". */
function wholeArm({ text, scenario }: Clause) {
  const [, side, arm, frenchArm, frenchSide] = ALL_OF.exec(text) ?? [];
  const owner = soleSide(side ?? frenchSide ?? '', scenario);
  const noun = arm ?? frenchArm ?? '';
  const type: UnitType | undefined = /^inf/.test(noun)
    ? 'infantry'
    : /^(?:arm|tank|blind)/.test(noun)
      ? 'armour'
      : undefined;
  return owner && { side: owner, type };
}

function promote(clause: Clause, side: Side, from: UnitType, to: UnitType): Finding {
  const isPlain = unitsOf(clause.scenario, side).some(({ type }) => type === from);
  return heldIf(!isPlain, { units: [{ where: { side, type: from }, set: { type: to } }] });
}

const isSpecial = ({ type }: PlacedUnit) => !['infantry', 'armour', 'artillery'].includes(type);

const ARE_ELITE = words(
  `(?:are|is|sont|est) (?:(?:an?|all|considered|treated|as|des|d|unites|troupes) )*(?:${ELITE})`,
);

function readElite(clause: Clause): Finding | undefined {
  const { text, full, scenario } = clause;
  if (DROP.test(text) || /\b(?:medal|medaille)/.test(text)) return undefined;
  if (!IDENTIFIES.test(full) && !/\b(?:have|has|ont)\b/.test(text)) return undefined;
  const all = ARE_ELITE.test(text) ? wholeArm(clause) : undefined;
  if (all?.type === 'armour') return promote(clause, all.side, 'armour', 'elite-armour');
  if (all) return promote(clause, all.side, 'infantry', 'special-forces');
  return heldIf(unitsOf(scenario, soleSide(text, scenario)).some(isSpecial));
}

function kindPhrase([name, card, type]: (typeof KINDS)[number]): Phrase {
  return {
    pattern: words(name),
    card,
    read(clause) {
      const { text, full, scenario } = clause;
      if (!IDENTIFIES.test(full) || CLEARS_MINES.test(text)) return undefined;
      const all = wholeArm(clause);
      if (all && type === 'resistance') {
        const plain = promote(clause, all.side, 'infantry', 'resistance');
        if (!plain.isHeld) return plain;
      }
      const units = unitsOf(scenario, soleSide(text, scenario));
      return heldIf(units.some((unit) => unit.type === type));
    },
  };
}

export const UNIT_KINDS = KINDS.map(kindPhrase);

const DROP = words('para ?drops?|air ?drops?|parachutages?|largages?');

function readDrop({ text, paragraph, prose, rules, scenario }: Clause): Finding {
  const dropper = words(
    `(${SIDE}) (?:player |side )?(?:has|makes|drops|may|gets|effectue|fait|dispose|parachute|largue)`,
  ).exec(text)?.[1];
  const side = soleSide(dropper ?? text, scenario);
  const old = rules.airDrops ?? [];
  if (old.some((drop) => !side || drop.side === side)) return HELD;
  const near = prose.slice(prose.indexOf(paragraph)).slice(0, paragraph.length + 200);
  const size = words(
    `${NUMBER} ((?:elite |special forces )?)(?:infantry |para )?(?:figures|figurines|units|unites)`,
  );
  const [, units, elite] =
    size.exec(text) ?? words('(?:hold|prenez|tenez) ', size).exec(near) ?? [];
  if (!side || units === undefined) return heldIf(false);
  const drops = numberOf(words(NUMBER, ' ', DROP).exec(text)?.[1] ?? '1');
  const areAllElite = /\ball \w+ infantry (?:units )?are (?:elite|special forces) para/.test(prose);
  const drop: AirDrop = {
    side,
    unit: {
      type: elite || areAllElite || /\bd elite\b/.test(text) ? 'special-forces' : 'infantry',
    },
    count: numberOf(units),
    ...(/\bnot move (?:n?or battle )?(?:on )?the turn\b/.test(paragraph) && { regroups: true }),
  };
  const isShared = drops > 1 && !/\b(?:each|chacun)\b/.test(text);
  return ruleUnless(
    false,
    !isShared && { airDrops: [...old, ...Array<AirDrop>(drops).fill(drop)] },
  );
}

const withTrait = (pattern: RegExp, card: string, trait: keyof PlacedUnit): Phrase => ({
  pattern,
  card,
  allows: words('(?:except|sauf) .*|flanks?'),
  read: ({ scenario }) => heldIf(scenario.units.some((unit) => unit[trait])),
});

const hasUnit = ({ scenario }: Clause, test: (unit: PlacedUnit) => unknown): Finding =>
  heldIf(scenario.units.some(test));

const BREAKS_THROUGH = words(`(${SIDE}) armor units that break ?through are elite`);
const CANNOT_EXIT = words('they (?:cannot|may not) (?:escape|exit|leave) .*');

const canResupply = ({ type }: PlacedUnit) => type === 'supply-truck' || type === 'half-track';

export const UNIT_RULES: readonly Phrase[] = [
  ...UNIT_KINDS,
  {
    pattern: words(`(?<!tireurs? d )(?:${ELITE})`),
    card: 'troops 2',
    allows: words('(?:badges? (?:are|is) )not required|no need'),
    // Armour that is yet to come is read with its breakthrough.
    read: (clause) => (BREAKS_THROUGH.test(clause.text) ? HELD : readElite(clause)),
  },
  {
    pattern: words(`(?:have|has|ont) (?:only |que )?${NUMBER} (?:figures?|figurines?)`),
    allows: words('only|n ont que|seulement'),
    read(clause, [, number]) {
      const figures = numberOf(number);
      const usual: Partial<Record<UnitType, number>> = {
        'elite-armour': 4,
        resistance: 3,
        'ski-troops': 3,
      };
      return hasUnit(clause, (unit) => (unit.figures ?? usual[unit.type]) === figures);
    },
  },
  {
    pattern: words(
      '(?:may|can) move (?:1 or 2|up to 2|one or two)(?: hexes)? and still battle|peu(?:t|vent) se deplacer (?:de |d )(?:1|un) ou (?:2|deux) \\w+ et combattre',
    ),
    read: (clause) => hasUnit(clause, ({ type }) => type === 'special-forces'),
  },
  {
    pattern: DROP,
    card: 'actions 20',
    allows: words(
      'before (?:\\w+ ){1,6}first turn|on the first turn|before the (?:start of the )?(?:game|battle)|(?:avant (?:\\w+ ){1,8}|au )premier tour',
    ),
    read: readDrop,
  },
  {
    pattern: words('camouflaged?|camouflee?s?'),
    card: 'actions 16',
    allows: words('(?:except|sauf) .*'),
    read(clause) {
      const all = !/\b(?:except|sauf)\b/.test(clause.text) && wholeArm(clause);
      return heldIf(
        clause.scenario.units.some(({ camouflaged }) => camouflaged),
        all && {
          units: [
            {
              where: { side: all.side, ...(all.type && { type: all.type }) },
              set: { camouflaged: true },
            },
          ],
        },
      );
    },
  },
  withTrait(
    words('collapsible (?:\\w+ ){0,3}(?:boats|rafts)|canots pneumatiques'),
    'actions 5',
    'boats',
  ),
  withTrait(words('heroic leaders?|commandant heroique'), 'actions 8', 'leader'),
  withTrait(words('landing crafts?|barges?'), 'troops 15', 'landingCraft'),
  {
    pattern: words('(?:can|may) (?:move and )?(?:fire|battle) even when (?:on water|at sea)'),
    allows: ANY_HEDGE,
    read: (clause) => hasUnit(clause, ({ amphibious }) => amphibious),
  },
  {
    pattern: CLEARS_MINES,
    allows: ANY_HEDGE,
    read: (clause) => hasUnit(clause, ({ clearsMines }) => clearsMines),
  },
  {
    pattern: words('(?:reinforcements?|renforts?) .*|.* (?:reinforcements?|renforts?)'),
    allows: ANY_HEDGE,
    read: ({ rules }) => heldIf(rules.reinforcements),
  },
  {
    pattern: words(
      '^these units cannot be ordered until .*|^this deployment is free .*|^instead he may deploy .*',
    ),
    allows: ANY_HEDGE,
    read: ({ rules }) => heldIf(rules.reinforcements),
  },
  {
    pattern: words('(?:may .*|peut .*)?(?:armor breakthroughs?|percees? blindees?)'),
    card: 'actions 22',
    read({ text, paragraph, rules, scenario }) {
      const [, number] =
        words(`${NUMBER} (?:armor units|unites (?:de )?blindee?s)`).exec(text) ?? [];
      const [, name] = BREAKS_THROUGH.exec(paragraph) ?? [];
      const elite = soleSide(name ?? '', scenario);
      const armourBreakthrough = sidesIn(text, scenario).map((side) => ({
        side,
        unit: { type: side === elite ? ('elite-armour' as const) : ('armour' as const) },
        count: numberOf(number),
        ...(side === elite && CANNOT_EXIT.test(paragraph) && { cannotExit: true }),
      }));
      const isClear = number !== undefined && armourBreakthrough.length > 0;
      return ruleUnless(rules.armourBreakthrough, isClear && { armourBreakthrough });
    },
  },
  {
    pattern: CANNOT_EXIT,
    allows: ANY_HEDGE,
    read: ({ paragraph }) => (BREAKS_THROUGH.test(paragraph) ? HELD : undefined),
  },
  {
    pattern: words('re ?supply|ravitaillement'),
    card: 'actions 24',
    read: (clause) =>
      clause.rules.resupply === false
        ? ruleUnless(false, { resupply: null })
        : hasUnit(clause, canResupply),
    denied: ({ rules, scenario }) =>
      ruleUnless(rules.resupply === false || !scenario.units.some(canResupply), {
        resupply: false,
      }),
  },
  {
    pattern: words('supply train|train de ravitaillement'),
    card: 'actions 7',
    read: ({ rules }) => heldIf(rules.supplyTrain),
  },
];
