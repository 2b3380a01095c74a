import type { EventId } from '../../fulda/campaign/events.js';
import {
  campaign,
  orderOfBattle,
  placeName,
  townOf,
  type BlockId,
  type GameEvent,
  type Modifier,
  type Place,
  type Side,
} from '../../fulda/index.js';
import { total } from '../../fulda/tactics/rules/duel.js';
import { NONE } from '../../fulda/tactics/state.js';
import { NO_PLACE } from '../../fulda/tactics/town/town.js';
import { capitalise, inWords, printable } from '../text.js';
import {
  atPlace,
  blockName,
  cardName,
  cellName,
  COUNTER_NAMES,
  forceName,
  SIDE_ADJECTIVES,
  SIDE_NAMES,
  SUPPORT_NAMES,
  type Position,
} from './names.js';

type EventOf<T extends GameEvent['type']> = Extract<GameEvent, { type: T }>;

export type Move = EventOf<'moved'>;

const TURN_EVENTS: Readonly<Record<EventId, string>> = {
  'on-plan': 'all goes to plan',
  'tank-killers': 'tank killers (its vehicles are slowed)',
  spetsnaz: 'Spetsnaz (nothing moves near its headquarters)',
  'chemical-alert': 'chemical alert (its blocks are slowed, and cannot act)',
  'casualty-evacuation': 'casualty evacuation (no support action)',
  'radio-jammed': 'radio jammed (no bonus from its commander or leaders)',
  briefing: 'briefing (no bonus from its commander)',
  lapse: 'lapse (one force has fewer activations)',
  'turret-failure': 'turret failure (one vehicle cannot fire)',
  'hull-failure': 'hull failure (one vehicle cannot move)',
  'friendly-fire': 'friendly fire (one force cannot take the fire action)',
  incoming: 'incoming (one force is slowed)',
  'prisoners-shot': 'prisoners shot (one force has more activations)',
  'support-unavailable': 'support unavailable (its request is cancelled)',
  'draw-card': 'draw a card',
};

const ATTACKS: Readonly<Record<EventOf<'attack-declared'>['mode'], string>> = {
  light: 'fires its light weapon at',
  heavy: 'fires its heavy weapon at',
  assault: 'assaults',
  charge: 'sets a charge against',
};

const TESTS: Readonly<Record<EventOf<'test'>['test'], readonly [string, string, string]>> = {
  withdraw: ['the withdrawal', 'succeeds', 'fails'],
  rally: ['the rally', 'succeeds', 'fails'],
  work: ['the attempt to build or clear', 'succeeds', 'fails'],
  scout: ['the scouting', 'succeeds', 'fails'],
  explosion: ['the roll for an explosion', 'sets one off', 'sets none off'],
  entry: ['the delayed force', 'may enter', 'is still held up'],
  drift: ['the support aimed', 'is on target', 'drifts'],
};

const EFFECTS: Readonly<Record<EventOf<'effect-test'>['effect'], string>> = {
  lane: 'stray fire',
  blast: 'the blast',
  wreck: 'the exploding wreck',
  toxic: 'the toxic cloud',
  ied: 'the IED',
  charge: 'the charge',
  mortar: 'the mortar fire',
  artillery: 'the artillery fire',
  'air-strike': 'the air strike',
};

const FATES: Readonly<Record<EventOf<'counter'>['fate'], string>> = {
  placed: 'placed',
  revealed: 'turned up',
  destroyed: 'destroyed',
  opened: 'burst open',
  exploded: 'exploded',
  removed: 'removed',
};

const sentence = (clause: string): string => printable(`${capitalise(clause)}.`);

const actor = (position: Position, { side, block }: { side: Side; block: BlockId }): string =>
  block === NONE ? `a hidden ${SIDE_ADJECTIVES[side]} block` : blockName(position, block);

/** `via` is the places passed on the way. */
function moveClause(position: Position, move: Move, via: readonly Place[] = []): string {
  const name = (place: Place): string => placeName(position, place);
  const who = actor(position, move);
  const from = move.from === NO_PLACE ? '' : ` from ${name(move.from)}`;
  const to = move.to === NO_PLACE ? ' out of sight' : ` to ${name(move.to)}`;
  const by = (places: readonly Place[]): string =>
    places.length === 0 ? '' : ` by ${places.map(name).join(', ')}`;
  switch (move.how) {
    case 'enter':
      return via.length === 0
        ? `${who} comes onto the map${atPlace(position, move.to)}`
        : `${who} comes onto the map at ${name(via[0]!)}, and moves${to}${by(via.slice(1))}`;
    case 'mount':
      return `${who} boards a vehicle${from}`;
    case 'exfiltrate':
      return `${who} gets away by the tunnels${from}`;
    case 'step':
      return `${who} moves${from}${to}${by(via)}`;
    case 'dismount':
      return `${who} dismounts${to}`;
    case 'bail-out':
      return `${who} bails out${to}`;
    case 'withdraw':
      return `${who} withdraws${from}${to}`;
    case 'fall-back':
      return `${who} falls back${from}${to}`;
    case 'advance':
      return `${who} advances${from}${to}`;
    case 'go-back':
      return `${who} cannot stop on a friend, and goes back${from}${to}`;
  }
}

function scoreText(roll: number, terms: readonly Modifier[]): string {
  const parts = terms
    .filter(({ value }) => value !== 0)
    .map(({ kind, value }) => {
      return `${kind === 'osl' ? 'OSL' : inWords(kind)} ${value > 0 ? '+' : ''}${value}`;
    });
  return `${roll + total(terms)} (${[`roll ${roll}`, ...parts].join(', ')})`;
}

function duelClause(position: Position, duel: EventOf<'duel'>): string {
  const attack = `${blockName(position, duel.attacker)} scores ${scoreText(duel.attackRoll, duel.attack)}`;
  const defence = `${blockName(position, duel.defender)}${duel.answered ? '' : ', which cannot answer,'}`;
  return `${attack}; ${defence} scores ${scoreText(duel.defenceRoll, duel.defence)}`;
}

function subjectClause(position: Position, { event, subject }: EventOf<'event-subject'>): string {
  const kind = campaign.EVENTS[event].subject;
  const name = kind === 'force' ? forceName : blockName;
  return `"${capitalise(inWords(event))}" falls on ${subject === NONE ? `no ${kind}` : name(position, subject)}`;
}

function clause(position: Position, event: GameEvent): string {
  const name = (place: Place): string => placeName(position, place);
  const at = (place: Place): string => atPlace(position, place);
  const side = 'side' in event ? SIDE_NAMES[event.side] : '';

  switch (event.type) {
    case 'turn-started':
      return `turn ${event.turn}`;
    case 'event':
      return `${side} rolls ${event.roll} for its event: ${TURN_EVENTS[event.event]}`;
    case 'event-subject':
      return subjectClause(position, event);
    case 'card-drawn':
      return `${side} draws ${cardName(event.card)}`;
    case 'card-played':
      return `${side} plays ${cardName(event.card)}`;
    case 'initiative':
      return event.roll === NONE
        ? `${side} counter-attacks, and takes the initiative`
        : `${side} has the initiative (roll ${event.roll})`;
    case 'force-released':
      return `${SIDE_ADJECTIVES[event.side]} ${forceName(position, event.force)} may now enter`;
    case 'impulse-begun':
      return `${side} begins an impulse with ${forceName(position, event.force)}`;
    case 'transferred':
      return `${actor(position, event)} joins ${forceName(position, event.force)}`;
    case 'passed':
      return `${side} passes`;
    case 'impulse-ended':
      return `${side} ends its impulse`;
    case 'activated':
      return `${actor(position, event)} is activated`;
    case 'moved':
      return moveClause(position, event);
    case 'revealed': {
      const { role, values } = orderOfBattle(position).roster[event.block]!;
      const what = role === 'dummy' ? 'a dummy' : values.name;
      return `${actor(position, event)} is revealed${at(event.place)}: ${what}`;
    }
    case 'hidden':
      return `${actor(position, event)} is hidden again${at(event.place)}`;
    case 'eliminated':
      return `${actor(position, event)} is eliminated${at(event.place)}`;
    case 'osl-changed': {
      const change = `${event.change < 0 ? 'loses' : 'regains'} ${Math.abs(event.change)} OSL`;
      return `${actor(position, event)}${at(event.place)} ${change}, making ${event.osl}`;
    }
    case 'attack-declared':
      return `${actor(position, event)}${at(event.from)} ${ATTACKS[event.mode]} ${name(event.to)}`;
    case 'duel':
      return duelClause(position, event);
    case 'effect-test':
      return `${EFFECTS[event.effect]} ${event.hit ? 'hits' : 'misses'}${at(event.place)} (roll ${event.roll})`;
    case 'test': {
      const [what, passes, fails] = TESTS[event.test];
      return `${what}${at(event.place)} ${event.passed ? passes : fails} (roll ${event.roll})`;
    }
    case 'counter':
      return `${COUNTER_NAMES[event.kind]} ${FATES[event.fate]}${at(event.place)}`;
    case 'counter-moved':
      return `the counter at ${name(event.from)} moves to ${name(event.to)}`;
    case 'exit-revealed':
      return `the way underground${at(event.place)} is ${event.real ? 'real' : 'a blank'}`;
    case 'breached': {
      const link = townOf(position).links[event.from]!.find(({ id }) => id === event.link);
      return `the ${inWords(link?.kind ?? 'wall')} between ${name(event.from)} and ${name(event.to)} is breached`;
    }
    case 'fortified':
      return `${name(event.place)} is fortified`;
    case 'fortification-removed':
      return `${name(event.place)} is no longer fortified`;
    case 'support-requested':
      return `${side} requests ${SUPPORT_NAMES[event.kind]}`;
    case 'support-cancelled':
      return `${side}'s request for ${SUPPORT_NAMES[event.kind]} is cancelled`;
    case 'support-landed':
      return `${side} lands ${SUPPORT_NAMES[event.kind]} on ${cellName(position, event.cell)}`;
    case 'protected-building-hit':
      return `the hit on ${cellName(position, event.cell)} is too near the protected building`;
    case 'game-ended':
      return event.winner ? `${SIDE_NAMES[event.winner]} wins the battle` : 'the battle is drawn';
  }
}

/** An event as one English sentence. `position` is any state or view of its battle. */
export const eventText = (position: Position, event: GameEvent): string =>
  sentence(clause(position, event));

/** A block's steps, each from where the last ended, as one sentence. */
export function routeText(position: Position, steps: readonly Move[]): string {
  const via = steps.slice(0, -1).map(({ to }) => to);
  return sentence(moveClause(position, { ...steps[0]!, to: steps.at(-1)!.to }, via));
}
