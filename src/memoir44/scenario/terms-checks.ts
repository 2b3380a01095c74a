import type { CardId } from '../cards.js';
import { SIDES } from '../side.js';
import type { Tables } from '../tables.js';
import { fail } from './consistency.js';
import { bridgesOf, hasExit } from './pieces.js';
import type { HexName, Scenario, UnitSpec } from './scenario.js';
import { misfitOf } from './traits.js';

// Terms that could never apply are refused, since a briefing's rule would be lost in silence.
// Each add-on names the check of its own terms, so that a game without it does not carry that.

function demand(holds: unknown, cause: string, place: string): void {
  if (!holds) fail(cause, place);
}

function checkUnitSpec(unit: UnitSpec, what: string, place: string, tables: Tables): void {
  const misfit = misfitOf(unit, tables);
  if (misfit) fail(`${misfit.rule}, and ${what} is ${unit.type}`, `${place}.${misfit.trait}`);
}

export function checkTraits({ units }: Scenario, tables: Tables): void {
  units.forEach((unit, i) => checkUnitSpec(unit, `the unit on ${unit.hex}`, `units[${i}]`, tables));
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

export function checkObjectiveTerms(scenario: Scenario): void {
  scenario.objectives?.forEach((terms, i) => {
    if (terms.kind !== 'hold' && terms.kind !== 'sudden-death') return;
    checkStarts(scenario, terms.only?.from, terms.side, `objectives[${i}].only.from`);
    if (terms.kind !== 'hold') return;
    const { removes, hexes } = terms;
    demand(
      !removes || scenario.terrain.some(({ hex, kind }) => kind === removes && hexes.includes(hex)),
      `The objective has no ${removes} to remove`,
      `objectives[${i}].removes`,
    );
  });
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
      units.forEach((unit, j) => {
        const { type } = unit;
        checkUnitSpec(unit, 'the reinforcement', `${place}.units[${j}]`, tables);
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

function checkListedOnce(sites: readonly { hex: HexName }[] = [], place: string): void {
  sites.forEach(({ hex }, i) => {
    if (sites.findIndex((site) => site.hex === hex) < i) {
      fail(`${hex} is listed twice`, `${place}[${i}].hex`);
    }
  });
}

export function checkSites({ specialRules: rules = {} }: Scenario): void {
  checkListedOnce(rules.headquarters, 'specialRules.headquarters');
  checkListedOnce(rules.sabotage, 'specialRules.sabotage');
}

export function checkDemolition(scenario: Scenario): void {
  scenario.specialRules?.bridgeDemolition?.forEach(({ hexes = [] }, i) => {
    const place = `specialRules.bridgeDemolition[${i}]`;
    const bridges = bridgesOf(scenario);
    if (bridges.length === 0) fail('The scenario has no bridge to blow', place);
    const dry = hexes.find((hex) => !bridges.includes(hex));
    if (dry) fail(`${dry} has no bridge to blow`, `${place}.hexes`);
  });
}

export function checkArrivals({ specialRules: rules = {}, units }: Scenario, tables: Tables): void {
  const checkUnit = (unit: UnitSpec, classes: readonly string[], place: string): void => {
    if (!classes.includes(tables.units[unit.type].class))
      fail(`Expected ${classes.join(' or ')}, but found ${unit.type}`, `${place}.unit.type`);
    checkUnitSpec(unit, 'the unit', `${place}.unit`, tables);
  };
  rules.armourBreakthrough?.forEach(({ side, unit }, i, [first]) => {
    const place = `specialRules.armourBreakthrough[${i}]`;
    if (i > 0 && side === first!.side) fail(`The ${side} break through only once`, `${place}.side`);
    checkUnit(unit, ['armour'], place);
  });
  rules.supplyTrain?.forEach(({ hex, unit }, i) => {
    const place = `specialRules.supplyTrain[${i}]`;
    if (!units.some((car) => car.hex === hex && tables.units[car.type].class === 'train'))
      fail(`${hex} has no train or wagon`, `${place}.hex`);
    checkUnit(unit, ['infantry', 'armour'], place);
  });
}

export function checkAirDrops({ specialRules }: Scenario, tables: Tables): void {
  specialRules?.airDrops?.forEach(({ unit }, i) =>
    checkUnitSpec(unit, 'the unit dropped', `specialRules.airDrops[${i}].unit`, tables),
  );
}

export function checkGrowingHand({ specialRules: { growingHand } = {}, sides }: Scenario): void {
  if (growingHand && growingHand.cards < sides[growingHand.side].cards) {
    const cause = `A hand of ${sides[growingHand.side].cards} cannot grow to ${growingHand.cards}`;
    fail(cause, 'specialRules.growingHand.cards');
  }
}

export function checkExitsNeeded(scenario: Scenario): void {
  const { exitsNeeded } = scenario.specialRules ?? {};
  if (exitsNeeded && !hasExit(scenario, exitsNeeded.side))
    fail(`No objective is an exit for the ${exitsNeeded.side}`, 'specialRules.exitsNeeded');
}

export function checkDecoyMedal({ specialRules: { decoyMedal } = {}, terrain }: Scenario): void {
  if (
    decoyMedal &&
    !terrain.some(({ kind, owner }) => kind === 'minefield' && owner !== decoyMedal)
  )
    fail(`No enemy minefield holds a decoy for the ${decoyMedal}`, 'specialRules.decoyMedal');
}

export function checkOverlord({ board, specialRules }: Scenario): void {
  if (specialRules?.overlord && board !== 'overlord')
    fail(`Overlord needs its own board, not the ${board} one`, 'specialRules.overlord');
}

export type TermsCheck = (scenario: Scenario, tables: Tables) => void;

/** For a scenario that is read for no game in particular. */
export const ALL_TERMS_CHECKS: readonly TermsCheck[] = [
  checkTraits,
  checkObjectiveTerms,
  checkExitsNeeded,
  checkDecoyMedal,
  checkAirDrops,
  checkReinforcements,
  checkCardRules,
  checkSites,
  checkDemolition,
  checkGrowingHand,
  checkArrivals,
  checkOverlord,
];
