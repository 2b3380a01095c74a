import atOnce from '../../../../data/fulda/cards.json';
import { D10_FACES } from '../../campaign/dice.js';
import type { Side } from '../../side.js';
import type { Modifier } from '../events.js';
import type { Quality, Values } from '../scenario/values.js';
import type { Duel, Duellist, DuelLosses, EventCard, NewImpulse, Seams } from './seams.js';

// The seams without any rule, from a scenario's values.

function bestCover({ modifiers }: Values, { cover }: Duellist): Modifier[] {
  const terms = cover.map((kind) => ({
    kind,
    value: modifiers[kind === 'light-cover' ? 'lightCover' : kind],
  }));
  return terms.sort((a, b) => b.value - a.value).slice(0, 1);
}

/** The modifiers that either side of a duel may have, cover aside. */
const commonTerms = ({ modifiers }: Values, own: Duellist, opponent: Duellist): Modifier[] => [
  { kind: 'in-command', value: own.inCommand ? modifiers.inCommand : 0 },
  { kind: 'osl', value: modifiers.byOsl[own.osl - 1] ?? 0 },
  { kind: 'higher', value: own.level > opponent.level ? modifiers.higher : 0 },
  { kind: 'dark', value: own.inDark ? modifiers.dark : 0 },
];

const withoutZeros = (terms: Modifier[]): Modifier[] =>
  terms.filter(({ kind, value }) => kind === 'base' || value !== 0);

function duelModifiers(values: Values, duel: Duel): ReturnType<Seams['modifiers']> {
  const { modifiers } = values;
  const { attacker, defender } = duel;
  const fires = duel.mode !== 'assault';
  const footAgainstVehicle = attacker.values.class === 'foot' && defender.values.class !== 'foot';
  const close = footAgainstVehicle && duel.range <= modifiers.closeToVehicleRange;
  const { defence } = defender.values;
  const answer = defender.firepower ?? defence;
  return {
    attack: withoutZeros([
      { kind: 'base', value: attacker.firepower ?? 0 },
      ...commonTerms(values, attacker, defender),
      ...(fires && duel.answered ? bestCover(values, attacker) : []),
      { kind: 'surprise', value: duel.surprise ? modifiers.surprise : 0 },
      { kind: 'after-moving', value: duel.afterMoving ? modifiers.afterMoving : 0 },
      { kind: 'hidden-target', value: duel.blind ? modifiers.hiddenTarget : 0 },
      { kind: 'close-to-vehicle', value: close ? modifiers.closeToVehicle : 0 },
    ]),
    defence: withoutZeros([
      { kind: 'base', value: fires ? Math.max(answer, defence) : answer },
      ...commonTerms(values, defender, attacker),
      ...bestCover(values, defender),
    ]),
  };
}

/** The OSL that the table takes from a block that loses a duel by so much. */
export const tableLoss = ({ losses }: Values, by: number, quality: Quality): number =>
  losses.findLast(({ margin }) => margin <= by)?.[quality] ?? 0;

function duelLosses(values: Values, duel: Duel, margin: number): DuelLosses {
  const { losses } = values;
  const isAssault = duel.mode === 'assault';
  if (isAssault && Math.abs(margin) < (losses.find((row) => row.veteran > 0)?.margin ?? 0))
    return { attacker: duel.answered ? 1 : 0, defender: 1, fallsBack: false };
  return {
    attacker: margin < 0 && duel.answered ? tableLoss(values, -margin, duel.attacker.quality) : 0,
    defender: margin > 0 && duel.hurts ? tableLoss(values, margin, duel.defender.quality) : 0,
    fallsBack: isAssault && margin > 0,
  };
}

function activationsOf(values: Values, { leaderless, setByEvent, withCommander }: NewImpulse) {
  const usual = leaderless ? values.leaderlessActivations : values.activations;
  const set = setByEvent ?? usual;
  // An event that gives more than a led force has is a bonus. Any other is a ceiling.
  const own = set > values.activations ? set : Math.min(set, usual);
  return own + (withCommander ? values.commanderActivations : 0);
}

const deckOf = (values: Values, side: Side): EventCard[] => [
  ...Object.entries(atOnce).map(
    ([id, events]) => ({ id, effect: 'event', event: events[side] }) as EventCard,
  ),
  { id: 'resupply', effect: 'restore', amount: 1 },
  { id: 'informer', effect: 'reveal' },
  { id: 'surge', effect: 'activations', amount: values.surgeActivations },
  { id: 'prepared-position', effect: 'fortify' },
];

export function officialSeams(values: Values): Seams {
  const d10 = Array.from({ length: D10_FACES }, (_, face) => face);
  return {
    modifiers: (duel) => duelModifiers(values, duel),
    dice: () => ({ attack: [d10], defence: [d10] }),
    losses: (duel, { margin }) => duelLosses(values, duel, margin),
    stepCost: ({ tableCost }) => tableCost,
    activations: (impulse) => activationsOf(values, impulse),
    cards: (side) => deckOf(values, side),
  };
}
