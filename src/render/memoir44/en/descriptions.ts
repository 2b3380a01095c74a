import { NO_LIMIT } from '../../../memoir44/board/terrain.js';
import type { Section, Side } from '../../../memoir44/index.js';
import type { UnitFilter } from '../../../memoir44/scenario/scenario.js';
import { listed } from '../describe/lines.js';
import type { DescriptionPhrases } from '../describe/phrases.js';
import type { Lexicon } from '../lexicon.js';
import { counted } from './grammar.js';
import { army, ownedBy } from './names.js';

const hexes = (count: number): string => counted(count, 'hex', 'hexes');
const dice = (count: number): string => counted(count, 'die', 'dice');
const medals = (count = 1): string => counted(count, 'medal');
const cardDice = (card: { dice: number; dicePerCard: boolean }): string =>
  card.dicePerCard
    ? `1 die for each card you hold, this one included (now ${card.dice})`
    : dice(card.dice);
const the = (side: Side): string => army(side).text;

const PLACES = { left: 'on the left', centre: 'in the centre', right: 'on the right' };

const placed = (sections: readonly Section[], last: string): string =>
  listed(
    sections.map((section) => PLACES[section]),
    last,
  );

const NEEDS = {
  contact: 'next to an enemy',
  'no-contact': 'not next to an enemy',
  damage: 'with losses',
  'firm-ground': 'on firm ground',
};

const quota: DescriptionPhrases['quota'] = ({ count, classes, needs, sections, half }, inEach) => {
  const kind = classes ? `${listed(classes, count < NO_LIMIT ? 'or' : 'and')} unit` : 'unit';
  const everywhere = inEach ? 'in each section' : 'in any section';
  return [
    count < NO_LIMIT ? counted(count, kind) : `all ${kind}s`,
    needs && NEEDS[needs],
    sections?.length === 3
      ? everywhere
      : sections && placed(sections, inEach ? 'and as many' : 'or'),
    half && `(${half} half)`,
  ]
    .filter(Boolean)
    .join(' ');
};

function filterText({ classes, types, from }: UnitFilter, { unitType }: Lexicon): string {
  const parts = [
    classes && listed(classes, 'or'),
    types &&
      listed(
        types.map((type) => unitType(type).text),
        'or',
      ),
    from && `units that start on ${listed(from, 'or')}`,
  ];
  return `only with ${parts.filter(Boolean).join(', ')}`;
}

const occupy = (names: readonly string[], count: number): string =>
  count === names.length
    ? listed(names, 'and')
    : count === 1
      ? listed(names, 'or')
      : `${count} of ${listed(names, 'and')}`;

const KEPT = { 'for-good': 'kept for good', 'until-taken': 'kept until the enemy takes it' };
const CONTROL = { majority: 'with more of them than the enemy', sole: 'with no enemy on any' };

const objective: DescriptionPhrases['goals']['objective'] = (terms, lexicon) => {
  const { side, holder, occupied } = terms;
  const forSide = `for ${side ? the(side) : 'either side'}`;
  const held = holder ? `Held by ${the(holder)}` : 'Not held';
  const joined = (...parts: unknown[]): string => parts.filter(Boolean).join(', ');
  switch (terms.kind) {
    case 'hold':
      return `${joined(
        `${medals(terms.medals)} ${forSide}: occupy ${occupy(terms.hexes, terms.count ?? 1)}`,
        terms.control && CONTROL[terms.control],
        terms.only && filterText(terms.only, lexicon),
        terms.turnStart && "at the start of that side's turn",
        terms.kept && KEPT[terms.kept],
        terms.heldBy && `or else it counts for ${the(terms.heldBy)}`,
        terms.required && 'needed for the win',
      )}. ${held}`;
    case 'sudden-death': {
      const { count = terms.hexes.length } = terms;
      return `${joined(
        `sudden death ${forSide}: occupy ${occupy(terms.hexes, count)}`,
        terms.only && filterText(terms.only, lexicon),
        terms.turnStart && "at the start of that side's turn",
        terms.turnEnd && "at the end of that side's turn",
      )}. Occupied: ${occupied[terms.side]} of ${count}`;
    }
    case 'exit':
      return joined(
        `1 medal ${forSide}: each unit that leaves the board from ${listed(terms.hexes, 'or')}`,
        (terms.infantryMedals ?? 1) !== 1 && `but ${medals(terms.infantryMedals)} for infantry`,
      );
    case 'empty-section':
      return `${medals(terms.medals)} ${forSide}: one section clear of enemy units, ${placed(terms.sections, 'or')}, seen from the bottom of the board. ${held}`;
  }
};

export const descriptions: DescriptionPhrases = {
  and: 'and',
  or: 'or',
  classes: {
    infantry: 'infantry',
    armour: 'armour',
    artillery: 'artillery',
    ship: 'ship',
    train: 'train',
    aircraft: 'aircraft',
  },
  quota,
  flags: (count) => `may ignore ${count < NO_LIMIT ? counted(count, 'flag') : 'every flag'}`,
  card: {
    faceDown: 'it is face down, and only its holder knows what it is',
    order: (quotas) => `order ${quotas}`,
    inOneSection: 'in one section of your choice',
    repeats: (card) =>
      `repeat the enemy's last card, in the same part of the board${card ? `. Now: ${card}` : ''}`,
    actsAs: (card) => `it is played as ${card}`,
    alsoAs: (cards) => `it may be played as ${cards} instead`,
    ordersNothing: 'it has no effect',
    fallback: {
      'if-none': 'if you have no such unit, order any 1 unit',
      now: 'you have no unit of the kind that the card names, so its benefits are lost',
    },
    stays: 'they may not move',
    noBattle: 'they may not battle',
    moves: (move, moveAndBattle) =>
      `each may move ${listed(
        [
          ...(moveAndBattle > 0
            ? [`up to ${hexes(moveAndBattle)} and still battle${move > moveAndBattle ? ',' : ''}`]
            : []),
          ...(move > moveAndBattle
            ? [`up to ${hexes(move)}${moveAndBattle > 0 ? ' without a battle' : ''}`]
            : []),
        ],
        'or',
      )}`,
    shots: (count) => `each may battle ${count === 2 ? 'twice' : `${count} times`}`,
    bonus: (count, closeOnly) =>
      `add ${dice(count)} to each ${closeOnly ? 'close assault' : 'attack'}`,
    strike: ({ targets, dice: count, starsHit }) =>
      `roll ${dice(count)} at ${targets === 1 ? 'any 1 enemy unit' : `each of up to ${targets} enemy units in one group`}. Terrain gives no cover, ${starsHit ? 'stars hit, ' : ''}and no flag may be ignored`,
    reshuffles: 'afterwards shuffle the discards back in',
    scouts: 'afterwards draw 2 cards, and keep 1',
    own: {
      'artillery-bombard': ({ move }) =>
        `each may either move up to ${hexes(move)} or battle twice`,
      'behind-enemy-lines': ({ move, orders }) =>
        `${orders[0]?.count === 1 ? 'it' : 'each'} may move up to ${hexes(move)}, battle, and move up to ${move} again. Passable terrain does not stop or slow it`,
      'close-assault': () => 'armour may overrun, but without the bonus',
      'dig-in': () => 'each gets sandbags, and neither moves nor battles',
      'medics-and-mechanics': (card) =>
        `roll ${cardDice(card)}: each star, or symbol of the unit, gives it a figure back. If it gets any, it may move and battle`,
      'their-finest-hour': (card) =>
        `roll ${cardDice(card)}: each infantry or armour symbol orders a unit of that class, and each star any unit`,
      ambush: () =>
        'play it when the enemy declares a close assault: your unit battles first, and the attack is lost if the attacker retreats or falls',
      'air-sortie': () =>
        'bring an aircraft into play, and order it. It is played alone, or with a section card for that section',
    },
    changedBy: (rules) => `changed by: ${rules}`,
  },
  unit: {
    figures: (left, strength, unitClass) =>
      `${left} of ${counted(strength, 'figure')}; class: ${unitClass}`,
    moves(move, moveAndBattle, isArmed) {
      if (move === 0) return 'cannot move';
      if (!isArmed) return `moves up to ${hexes(move)}`;
      if (moveAndBattle >= move) return `moves up to ${hexes(move)} and battles`;
      if (moveAndBattle === 0) return `moves up to ${hexes(move)} or battles`;
      return `moves up to ${hexes(moveAndBattle)} and battles, or ${move} without a battle`;
    },
    dice: (row) => (row.length === 0 ? 'unarmed' : `dice by range: ${row.join(', ')}`),
    hitBy: (faces) => `hit by: ${faces}`,
    confirmedBy: (faces) => `each hit is rolled again, and holds on: ${faces}`,
    indirect: 'needs no line of sight',
    battlesOnEntry: 'may battle on entering any terrain',
    ignoresProtection: "ignores the cover of its target's terrain",
    holds: 'never takes ground',
    overruns: 'may overrun after taking ground',
    hexesPerFlag: (count) => `retreats up to ${hexes(count)} for each flag`,
    medals: (count) => `worth ${count === 0 ? 'no medal' : medals(count)} to the enemy`,
    ordered: (card, spent) =>
      `ordered${card ? ` by ${card}` : ''}${spent > 0 ? `; it has used ${hexes(spent)} of movement` : ''}`,
    left: {
      both: 'its move and its battle are still open',
      move: 'only its move is still open',
      battle: 'its move is over',
      none: 'its order is spent',
    },
  },
  hex: {
    sections: (sections, side) =>
      `${listed(sections, 'and')} section${sections.length > 1 ? 's' : ''}, for ${the(side)}`,
    everyClass: 'any unit',
    between: '; ',
    noEntryFromOpen: 'cannot enter from open ground',
    effectsFor: (side) =>
      `these effects are for ${ownedBy(side, { text: 'units', plural: true, feminine: false }).text}`,
    entry: {
      free: 'enters freely',
      soft: 'must stop on entering, but may still take ground',
      stop: 'must stop on entering',
      no: 'cannot enter',
    },
    cost: (count) => `spends ${hexes(count)} of movement to enter`,
    bonus: (count) => `gains ${hexes(count)} on a move made only of such steps`,
    coming: (from, effect) => `from ${from}, ${effect}`,
    limitIn: (count) =>
      count === 1
        ? 'enters only from an adjacent hex'
        : `moves ${hexes(count)} at most if it enters`,
    limitOut: (count) =>
      count === 0 ? 'cannot leave' : `moves ${hexes(count)} at most on leaving`,
    noRetreat: 'cannot retreat into it',
    noBattle: 'cannot battle from it',
    noBattleOnEntry: 'cannot battle in the turn it enters',
    noBattleOnLeaving: 'cannot battle in the turn it leaves',
    penalty: (count) => `rolls ${dice(count)} fewer when it attacks from this hex`,
    closeOut: 'attacks only adjacent hexes from it',
    protection: (count, isRaised) =>
      `rolls ${dice(count)} fewer when it attacks this hex${isRaised ? ' from the plain' : ''}`,
    hitOn: (faces) => `hits infantry in it on ${faces}`,
    closeIn: 'attacks this hex only from an adjacent one',
    blocksSight: 'blocks line of sight',
    blocksSightBelow: 'blocks line of sight, except between two hexes of its own plateau',
    own: {
      sandbags: 'the sandbags are removed when their unit leaves',
      wire: 'armour removes the wire as it enters. Infantry may remove it instead of battling',
    },
    clearSight: 'does not block line of sight',
    objective: 'part of an objective',
    lifted: (rules) => `also changed by: ${rules}`,
  },
  goals: {
    title: (side) => `goals of ${the(side)}`,
    score: (own, enemy) =>
      `win with ${medals(own.needed)}: ${own.medals} so far. The enemy has ${enemy.medals} of ${enemy.needed}`,
    kills: {
      true: 'each enemy unit eliminated scores',
      false: 'enemy units eliminated score nothing',
    },
    barred: 'medals alone cannot win yet',
    objective,
    committed: (cards) => `committed under the Commissar's chip: ${cards}`,
  },
  move: {
    title: (hex) => `move to ${hex}`,
    refused: (hex) => `no move to ${hex}`,
    cannotStop: 'that unit may pass through that hex, but not stop there',
    alreadyThere: 'that unit is there already',
    via: (path) => `by way of ${path}`,
    cost: (cost, left) =>
      `uses ${counted(cost, 'hex', 'hexes')} of movement, ${left > 0 ? `and leaves ${left}` : 'and ends there'}`,
    mayBattle: 'the unit may still battle',
    risk: (where, rolled) => `risk: ${where}${rolled ? `, ${counted(rolled, 'die', 'dice')}` : ''}`,
    removes: (where) => `removed: ${where}`,
    under: (card) => `under ${card}`,
    unit: 'unit',
  },
  decision: {
    decider: 'to decide',
    roles: {
      commander: 'the commander',
      generals: 'the generals',
      left: 'the left general',
      centre: 'the centre general',
      right: 'the right general',
    },
    playing: 'card in play',
    unit: 'unit',
    hex: 'hex',
    ordersLeft: 'orders left',
    unitsLeft: (count) => `${counted(count, 'unit')} can still act`,
    retreat: (flags, least, most) =>
      `${counted(flags, 'flag')}: it ${least === 0 ? `may stay, or go up to ${hexes(most)}` : `must still go ${least < most ? `${least} to ` : ''}${hexes(most)}`}`,
    targets: {
      targets: (count) => `${counted(count, 'target')} named so far`,
      bombard: (count) => `${counted(count, 'target')} left`,
    },
  },
};
