import {
  campaign,
  placeName,
  type BlockId,
  type GameEvent,
  type Modifier,
  type Position,
  type Side,
} from '../../../fulda/index.js';
import { total } from '../../../fulda/tactics/rules/duel-rolls.js';
import { NONE } from '../../../fulda/tactics/state.js';
import { capitalise, counted } from '../../text.js';
import { cellName, endOf, entryOf, signed, wallOf, withMinus, type End } from '../names.js';
import { byRules, modifierName } from '../own-names.js';
import type { ByType, EventOf, Table } from '../phrases.js';
import {
  atPlace,
  blockName,
  BOOKLET_EVENTS,
  cardName,
  COUNTER_NAMES,
  forceName,
  MODIFIERS,
  SIDE_ADJECTIVES,
  SIDE_NAMES,
  SUPPORT_NAMES,
} from './names.js';

const ATTACKS: Table<EventOf<'attack-declared'>['mode']> = {
  light: 'fires its light weapon at',
  heavy: 'fires its heavy weapon at',
  assault: 'assaults',
  charge: 'sets a charge against',
};

const TESTS: Table<EventOf<'test'>['test'], readonly [string, string, string]> = {
  withdraw: ['the withdrawal', 'succeeds', 'fails'],
  rally: ['the rally', 'succeeds', 'fails'],
  work: ['the attempt to build or clear', 'succeeds', 'fails'],
  scout: ['the scouting', 'succeeds', 'fails'],
  explosion: ['the roll for an explosion', 'sets one off', 'sets none off'],
  entry: ['the delayed force', 'may enter', 'is still held up'],
  drift: ['the support aimed', 'is on target', 'drifts'],
};

const EFFECTS: Table<EventOf<'effect-test'>['effect']> = {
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

const FATES: Table<EventOf<'counter'>['fate']> = {
  placed: 'placed',
  revealed: 'turned up',
  destroyed: 'destroyed',
  opened: 'burst open',
  exploded: 'exploded',
  removed: 'removed',
};

const leaving = (from: End): string => (from ? ` from ${from}` : '');
const towards = (to: End): string => (to ? ` to ${to}` : ' out of sight');

export const MOVES: Table<EventOf<'moved'>['how'], (from: End, to: End) => string> = {
  step: (from, to) => `moves${leaving(from)}${towards(to)}`,
  enter: (_, to) => `comes onto the map${to ? ` at ${to}` : ''}`,
  mount: (from) => `boards a vehicle${leaving(from)}`,
  dismount: (_, to) => `dismounts${towards(to)}`,
  withdraw: (from, to) => `withdraws${leaving(from)}${towards(to)}`,
  'fall-back': (from, to) => `falls back${leaving(from)}${towards(to)}`,
  advance: (from, to) => `advances${leaving(from)}${towards(to)}`,
  'bail-out': (_, to) => `bails out${towards(to)}`,
  'go-back': (from, to) => `cannot stop on a friend, and goes back${leaving(from)}${towards(to)}`,
  exfiltrate: (from) => `gets away by the tunnels${leaving(from)}`,
};

const actor = ({ side, block }: { side: Side; block: BlockId }, at: Position): string =>
  block === NONE ? `a hidden ${SIDE_ADJECTIVES[side]} block` : blockName(at, block);

function score(roll: number, terms: readonly Modifier[]): string {
  const parts = terms
    .filter(({ value }) => value !== 0)
    .map((term) => `${modifierName(MODIFIERS, term)} ${signed(term)}`);
  return `${withMinus(roll + total(terms))} (${[`roll ${roll}`, ...parts].join(', ')})`;
}

export const EVENTS: ByType<GameEvent> = {
  'turn-started': ({ turn }) => `turn ${turn}`,
  event({ side, roll, event }) {
    const [name, effect] = BOOKLET_EVENTS[event];
    return `${SIDE_NAMES[side]} rolls ${roll} for its event: ${name} (${effect})`;
  },
  'event-subject'({ event, subject }, at) {
    const name = campaign.events[event].subject === 'force' ? forceName : blockName;
    return `"${capitalise(BOOKLET_EVENTS[event][0])}" falls on ${name(at, subject)}`;
  },
  'card-drawn': ({ side, card, rule }) =>
    `${SIDE_NAMES[side]} draws ${cardName(card)}${byRules(rule)}`,
  'card-played': ({ side, card, rule }) =>
    `${SIDE_NAMES[side]} plays ${cardName(card)}${byRules(rule)}`,
  'rule-applied': ({ side, rule, what, value }) =>
    (what === 'step-cost'
      ? `the step costs ${value} MP`
      : `${SIDE_NAMES[side]} has ${counted(value, 'activation')}`) + byRules(rule),
  initiative: ({ side, roll }) =>
    roll === NONE
      ? `${SIDE_NAMES[side]} counter-attacks, and takes the initiative`
      : `${SIDE_NAMES[side]} has the initiative (roll ${roll})`,
  'force-released': ({ side, force }, at) =>
    `${SIDE_ADJECTIVES[side]} ${forceName(at, force)} may now enter`,
  'impulse-begun': ({ side, force }, at) =>
    `${SIDE_NAMES[side]} begins an impulse with ${forceName(at, force)}`,
  transferred: (event, at) => `${actor(event, at)} joins ${forceName(at, event.force)}`,
  passed: ({ side }) => `${SIDE_NAMES[side]} passes`,
  'impulse-ended': ({ side }) => `${SIDE_NAMES[side]} ends its impulse`,
  activated: (event, at) => `${actor(event, at)} is activated`,
  moved: (event, at) =>
    `${actor(event, at)} ${MOVES[event.how](endOf(at, event.from), endOf(at, event.to))}`,
  revealed(event, at) {
    const { role, values } = entryOf(at, event.block);
    return `${actor(event, at)} is revealed${atPlace(at, event.place)}: ${role === 'dummy' ? 'a dummy' : values.name}`;
  },
  hidden: (event, at) => `${actor(event, at)} is hidden again${atPlace(at, event.place)}`,
  eliminated: (event, at) => `${actor(event, at)} is eliminated${atPlace(at, event.place)}`,
  'osl-changed'(event, at) {
    const change = `${event.change < 0 ? 'loses' : 'regains'} ${Math.abs(event.change)} OSL`;
    return `${actor(event, at)}${atPlace(at, event.place)} ${change}, making ${event.osl}`;
  },
  'attack-declared': (event, at) =>
    `${actor(event, at)}${atPlace(at, event.from)} ${ATTACKS[event.mode]} ${placeName(at, event.to)}`,
  duel(duel, at) {
    const attack = `${blockName(at, duel.attacker)} scores ${score(duel.attackRoll, duel.attack)}`;
    const defender = `${blockName(at, duel.defender)}${duel.answered ? '' : ', which cannot answer,'}`;
    return `${attack}; ${defender} scores ${score(duel.defenceRoll, duel.defence)}${byRules(duel.rules)}`;
  },
  'effect-test': ({ effect, hit, place, roll }, at) =>
    `${EFFECTS[effect]} ${hit ? 'hits' : 'misses'}${atPlace(at, place)} (roll ${roll})`,
  test({ test, place, passed, roll }, at) {
    const [what, passes, fails] = TESTS[test];
    return `${what}${atPlace(at, place)} ${passed ? passes : fails} (roll ${roll})`;
  },
  counter: ({ kind, fate, place }, at) =>
    `${COUNTER_NAMES[kind]} ${FATES[fate]}${atPlace(at, place)}`,
  'counter-moved': ({ from, to }, at) =>
    `the counter at ${placeName(at, from)} moves to ${placeName(at, to)}`,
  'exit-revealed': ({ place, real }, at) =>
    `the way underground${atPlace(at, place)} is ${real ? 'real' : 'a blank'}`,
  breached({ link, from, to }, at) {
    const wall = wallOf(at, from, link).isOuter ? 'outer wall' : 'wall';
    return `the ${wall} between ${placeName(at, from)} and ${placeName(at, to)} is breached`;
  },
  fortified: ({ place }, at) => `${placeName(at, place)} is fortified`,
  'fortification-removed': ({ place }, at) => `${placeName(at, place)} is no longer fortified`,
  'support-requested': ({ side, kind }) => `${SIDE_NAMES[side]} requests ${SUPPORT_NAMES[kind]}`,
  'support-cancelled': ({ side, kind }) =>
    `${SIDE_NAMES[side]}'s request for ${SUPPORT_NAMES[kind]} is cancelled`,
  'support-landed': ({ side, kind, cell }, at) =>
    `${SIDE_NAMES[side]} lands ${SUPPORT_NAMES[kind]} on ${cellName(at, cell)}`,
  'protected-building-hit': ({ cell }, at) =>
    `the hit on ${cellName(at, cell)} is too near the protected building`,
  'game-ended': ({ winner }) =>
    winner ? `${SIDE_NAMES[winner]} wins the battle` : 'the battle is drawn',
};
