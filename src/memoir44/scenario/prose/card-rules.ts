import type { CardId } from '../../cards.js';
import { SIDES, type Side } from '../../side.js';
import type { SpecialRules } from '../special-rules.js';
import {
  HELD,
  heldIf,
  isGranted,
  ruleUnless,
  type Clause,
  type Finding,
  type Phrase,
} from './phrase.js';
import { hexesOf, placeNamed } from './places.js';
import { everywhere, NUMBER, numberOf, SIDE, sidesIn, soleSide, words } from './vocabulary.js';

const RECON = 'recon(?:naissance)?(?! (?:in|en) force)(?: 1)?';
const AIR_POWER = 'air ?power|attaque aerienne';

const CARD_NAMES: readonly (readonly [string, ...CardId[]])[] = [
  [RECON, 'recon-left', 'recon-centre', 'recon-right'],
  [AIR_POWER, 'air-power'],
  ['artillery bombard(?:ment)?|tir d artillerie|bombardement', 'artillery-bombard'],
  ['barrage', 'barrage'],
  ['ambush|embuscade', 'ambush'],
  ['armor assault|assaut de blindes', 'armor-assault'],
  ['infantry assault|assaut d infanterie', 'infantry-assault'],
  ['behind enemy lines|infiltration', 'behind-enemy-lines'],
  ['counter ?attack|contre attaque', 'counter-attack'],
  ['dig in|consolidation de position', 'dig-in'],
  ['direct from hq', 'direct-from-hq'],
  ['fire ?fight', 'firefight'],
  ['close assault(?= card)', 'close-assault'],
  ['move out(?= card)', 'move-out'],
  ['general advance|attaque frontale', 'general-advance'],
  ['medics and mechanics', 'medics-and-mechanics'],
  ['pincer move|encerclement', 'pincer-move'],
  ['recon(?:naissance)? (?:in|en) force', 'recon-in-force'],
  ['their finest hour', 'their-finest-hour'],
];
const CARD = `(?:${CARD_NAMES.map(([name]) => name).join('|')})`;
const CARD_PATTERNS = CARD_NAMES.map(([name, ...ids]) => ({ pattern: words(name), ids }));

const cardsIn = (text = ''): CardId[] =>
  CARD_PATTERNS.flatMap(({ pattern, ids }) => (pattern.test(text) ? ids : []));

const hasStrikes = ({ airStrikes = [], blitz }: SpecialRules, side: Side): boolean =>
  airStrikes.some((strikes) => strikes.side === side) || (side === 'axis' && blitz === true);

const HOLDING = /\b(?:as long as|while|tant qu)/;

function readStrikes(clause: Clause): Finding {
  const { text, rules, scenario } = clause;
  const sides = sidesIn(text, scenario);
  const old = rules.airStrikes ?? [];
  if (sides.length === 0) return heldIf(old.length > 0 || rules.blitz);
  const lacking = sides.filter((side) => !hasStrikes(rules, side));
  if (lacking.length === 0) return HELD;
  if (sides.length > 1 && !/\b(?:both|either|each|and|deux|chaque|et)\b/.test(text))
    return heldIf(false);
  if (!isGranted(clause)) return heldIf(false);
  // So many strikes are another rule than a strike with each Recon card.
  if (/\b(?:one|two|three|\d) (?:air ?strike|frappe)/.test(text)) return heldIf(false);
  if (!HOLDING.test(text)) {
    return ruleUnless(false, { airStrikes: [...old, ...lacking.map((side) => ({ side }))] });
  }
  const whileHolding = placeNamed(scenario, text, hexesOf(scenario, 'hill', 'steep-hill'));
  const isHeldHill =
    sides.length === 1 && /\b(?:unit on|holds?|occup\w+|controls?|tient)\b/.test(text);
  return ruleUnless(
    false,
    isHeldHill && whileHolding && { airStrikes: [...old, { side: sides[0]!, whileHolding }] },
  );
}

function readSwap(clause: Clause, cards: CardId[], as: CardId): Finding {
  const { text, rules, scenario } = clause;
  const side = soleSide(text, scenario);
  const optional = /\b(?:may|can|peut|peuvent)\b/.test(text);
  if (!/\b(?:play|use|treat|count|become|jou|utilis|trait)/.test(text)) return heldIf(false);
  if (cards.includes('recon-left') && as === 'air-power') return readStrikes(clause);
  if (HOLDING.test(text)) return heldIf(false);
  if (cards.join() === 'air-power' && as === 'artillery-bombard' && !side && !optional) {
    return ruleUnless(rules.airPowerAsBombard, { airPowerAsBombard: true });
  }
  const old = rules.cardSwaps ?? [];
  const swap = { ...(side && { side }), cards, as, ...(optional && { optional }) };
  const isHeld = old.some(
    (other) => other.as === as && other.side === side && other.cards.includes(cards[0]!),
  );
  return ruleUnless(isHeld, { cardSwaps: [...old, swap] });
}

function readRemoval({ rules }: Clause, cards: CardId[]): Finding {
  const old = rules.removedCards ?? [];
  const added = cards.filter((card) => !old.includes(card));
  return ruleUnless(added.length === 0, { removedCards: [...old, ...added] });
}

const ALONE = `only the ${SIDE}|(?<=player )only|seule? l\\w* (?:joueur )?`;

/** Where the two Air Sortie cards start, or `undefined` if the clause does not place both. */
function readSorties({ text, scenario }: Clause) {
  const sides = sidesIn(text, scenario);
  const isBoth = /\b(?:both|two|2|deux) (?:cartes )?(?:air )?sortie/.test(text);
  const isShuffled = /\b(?:shuffle|melange)/.test(text);
  const count = isBoth && sides.length === 1 ? 2 : 1;
  const held = (side: Side) => (sides.includes(side) ? count : 0);
  const inHands = held('allies') + held('axis');
  if (isShuffled === (inHands === 2)) return undefined;
  if (sides.length === 0 && !isBoth) return undefined;
  return { allies: held('allies'), axis: held('axis'), deck: 2 - inHands };
}

const CARDS = '(?:command |more |extra |new )?(?:cards?|cartes?)';
const GROWTH = words(
  `(?:draws?|pioche\\w*|tire\\w*) (?:2|two|deux) ${CARDS} .*(?:turns?|tours?|until|jusqu)`,
);

function readGrowth({ text, paragraph, speaker, rules, scenario }: Clause): Finding {
  const side = soleSide(text, scenario) ?? speaker;
  if (!side) return heldIf(rules.growingHand);
  if (/\b(?:keeps?|discards?|garde\w*|defausse\w*)\b/.test(text)) return heldIf(false);
  const at = paragraph.search(GROWTH);
  const dealt = words(
    `(?:takes?|with|prenez|prend|avec|${SIDE}(?: player)?) (?:only )?${NUMBER} ${CARDS}`,
  );
  const start = [...paragraph.slice(0, at).matchAll(everywhere(dealt))].at(-1)?.[1];
  const cards = start === undefined ? scenario.sides[side].cards : numberOf(start);
  const stated = words(
    `(?:hand of|have|has|holds?|main de|aurez(?: alors)?|avoir) ${NUMBER} ${CARDS}`,
  ).exec(paragraph.slice(at))?.[1];
  const turns =
    /\b(?:turns|tours) 1 (?:and|et) 2\b|\b(?:first (?:2|two) turns|(?:2|deux) premiers tours)\b/;
  const end = stated ? numberOf(stated) : turns.test(text) ? cards + 2 : undefined;
  const { growingHand } = rules;
  return heldIf(
    growingHand?.side === side && scenario.sides[side].cards === cards,
    end !== undefined &&
      end > cards && {
        sides: { [side]: { cards } },
        specialRules: { growingHand: { side, cards: end } },
      },
  );
}

export const CARD_RULES: readonly Phrase[] = [
  {
    pattern: words(
      `(?:(?:may|can|must|peut|doit) (?:\\w+ ){1,5}?)?(${CARD}) (?:\\w+ ){0,12}?(?:as|like|comme|becomes?) (?:\\w+ ){0,3}?(${CARD})(?: tactic card instead .*)?`,
    ),
    allows: words(
      `(?:if|when|si|lorsque|quand) (?:\\w+ ){1,5}(?:draws?|drawn|pioche)|during the game|as long as|while|tant qu\\w*|${ALONE}`,
    ),
    read: (clause, [, from, to]) => readSwap(clause, cardsIn(from), cardsIn(to)[0]!),
  },
  {
    pattern: words(
      '(?:(?:may|can|peu(?:t|vent)) (?:\\w+ ){1,8}?)?(?:air ?strikes?|frappes? aeriennes?|raids? aeriens?)',
    ),
    card: 'actions 3',
    allows: words(`when playing|as long as|while|tant qu\\w*|${ALONE}`),
    read: readStrikes,
  },
  {
    pattern: words(
      `(?:remove|take|retire[rz]?|enleve[rz]) (?:the|all|both|la|les) (?:cartes? )?(${CARD}.*?) (?:from|out of|du|de la) (?:the )?(?:\\w+ )?(?:deck|game|paquet|pioche|jeu)|`,
      `(${CARD}.*?) (?:is|are|est|sont) (?:removed|retiree?s?)`,
    ),
    allows: words('(?:before|avant) .*'),
    read: (clause, [, first, second]) => readRemoval(clause, cardsIn(first ?? second)),
  },
  {
    pattern: words(
      `(?:cannot|may not|ne peut pas) (?:use|play|jouer|utiliser) (?:\\w+ ){0,2}${CARD}|${CARD} (?:cards? )?(?:cannot|may not|ne peut pas) (?:be|etre) (?:played|used|jouee|utilisee)`,
    ),
    allows: words('cannot|may not|ne peut pas'),
    read({ text, rules, scenario }) {
      const [sides, cards, old] = [sidesIn(text, scenario), cardsIn(text), rules.bannedCards ?? []];
      const added = (sides.length > 0 ? sides : SIDES)
        .filter(
          (side) =>
            !old.some(
              (ban) => ban.side === side && cards.every((card) => ban.cards.includes(card)),
            ),
        )
        .map((side) => ({ side, cards }));
      const isClear =
        sides.length < 2 && !/\b(?:against|on|contre|sur|in the (?!game))\b/.test(text);
      return ruleUnless(added.length === 0, isClear && { bannedCards: [...old, ...added] });
    },
  },
  {
    pattern: words('(?:give|shuffle|donne[rz]|melange[rz]) .*(?:air sorties?|sorties? aeriennes?)'),
    allows: words('(?:before|avant) (?:the |le )?(?:game|start|debut)'),
    read(clause) {
      const { airRules } = clause.rules;
      const sorties = readSorties(clause);
      if (!airRules && /\b(?:optional|facultati|optionnel)/.test(clause.paragraph)) return HELD;
      const { allies = 0, axis = 0, deck = 0 } = airRules?.sorties ?? { allies: 1, axis: 1 };
      return ruleUnless(
        airRules && JSON.stringify({ allies, axis, deck }) === JSON.stringify(sorties),
        sorties && { airRules: { ...airRules, sorties } },
      );
    },
  },
  {
    pattern: GROWTH,
    allows: words('after|until|turns?|apres|jusqu\\w*|tours?'),
    read: readGrowth,
  },
  {
    pattern: words(`(?:then have a hand of|aurez alors (?:une main de )?) ?${NUMBER} ${CARDS}`),
    read: ({ paragraph }) => (GROWTH.test(paragraph) ? HELD : undefined),
  },
];
