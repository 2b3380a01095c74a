import { HexfrontError } from '../../core/errors.js';
import type { CardId } from '../cards.js';
import { enemyOf, SIDES } from '../side.js';
import type { Tables } from '../tables.js';
import type { HexName, HoldObjective, Scenario, SuddenDeath } from './scenario.js';

// Terms that could never apply are refused, since a briefing's rule would be lost in silence.

function demand(holds: unknown, cause: string, place: string): void {
  if (!holds) throw new HexfrontError('invalid-scenario', cause, place);
}

function checkStarts(
  scenario: Scenario,
  hexes: readonly HexName[] = [],
  side: string | undefined,
  place: string,
): void {
  for (const hex of hexes) {
    const unit = scenario.units.find((other) => other.hex === hex);
    demand(
      unit && unit.side === (side ?? unit.side),
      `No ${side ? `${side} ` : ''}unit starts on ${hex}`,
      place,
    );
  }
}

export function checkTerms(
  scenario: Scenario,
  terms: HoldObjective | SuddenDeath,
  place: string,
): void {
  checkStarts(scenario, terms.only?.from, terms.side, `${place}.only.from`);
  if (terms.kind === 'sudden-death') {
    return demand(!terms.turnStart || !terms.turnEnd, 'Expected "turnStart" or "turnEnd"', place);
  }
  const { heldBy, side, removes, hexes } = terms;
  demand(
    !heldBy || side === enemyOf(heldBy),
    'Expected the enemy of its "side"',
    `${place}.heldBy`,
  );
  demand(
    !removes || scenario.terrain.some(({ hex, kind }) => kind === removes && hexes.includes(hex)),
    `The objective has no ${removes} to remove`,
    `${place}.removes`,
  );
}

/** Cards that are not simply played at the start of a turn, or that need a choice. */
const UNSWAPPABLE: readonly CardId[] = [
  'ambush',
  'counter-attack',
  'infantry-assault',
  'air-sortie',
];

export function checkCardRules({ specialRules = {} }: Scenario): void {
  const { removedCards = [], bannedCards = [], cardSwaps = [] } = specialRules;
  demand(
    ![...removedCards, ...bannedCards.flatMap(({ cards }) => cards)].includes('air-sortie'),
    'Air Sortie cards are set by "airRules", and cannot be removed or banned',
    'specialRules',
  );
  const swapped = new Set<string>();
  cardSwaps.forEach(({ side, cards, as }, i) => {
    const place = `specialRules.cardSwaps[${i}]`;
    for (const card of [...cards, as])
      demand(!UNSWAPPABLE.includes(card), `No swap can use ${card}`, place);
    for (const card of cards) {
      demand(card !== as, `${card} is swapped for itself`, place);
      for (const key of (side ? [side] : SIDES).map((each) => card + each)) {
        demand(!swapped.has(key), `${card} is swapped twice`, place);
        swapped.add(key);
      }
    }
  });
}

export function checkReinforcements(scenario: Scenario, tables: Tables): void {
  scenario.specialRules?.reinforcements?.forEach(
    ({ side, turn, medals, units = [], waiting }, i) => {
      const place = `specialRules.reinforcements[${i}]`;
      demand(!turn !== !medals, 'Expected "turn" or "medals"', place);
      demand(units.length > 0 || waiting, 'Expected "units" or "waiting"', place);
      demand(
        (medals ?? 0) <= scenario.sides[side].medals,
        `The ${side} never have ${medals} medals`,
        `${place}.medals`,
      );
      checkStarts(scenario, waiting, side, `${place}.waiting`);
      units.forEach(({ type }, j) => {
        const isGround = ['infantry', 'armour', 'artillery'].includes(tables.units[type].class);
        demand(
          isGround,
          `Only a ground unit is a reinforcement, not ${type}`,
          `${place}.units[${j}].type`,
        );
      });
    },
  );
}
