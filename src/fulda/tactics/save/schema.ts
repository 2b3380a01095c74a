import * as v from 'valibot';
import { byType, fields, listOf, truth, whole, word, type Entries } from '../../../core/parse.js';
import { carryOverSchema } from '../../campaign/carry-over.js';
import { EVENT_IDS } from '../../campaign/events.js';
import { BOOKLET } from '../../campaign/scenarios.js';
import { SIDES, type Side } from '../../side.js';
import {
  COUNTER_FATES,
  MODIFIER_KINDS,
  MOVE_KINDS,
  TESTS,
  type GameEvent,
  type Happening,
} from '../events.js';
import { SIDE_DECISIONS, STAGES, WEAPONS, type Engagement, type Pending } from '../pending.js';
import type { Context } from '../rules/field.js';
import { COUNTER_KINDS, type Plan } from '../scenario/plan-types.js';
import { EFFECT_KINDS, QUALITIES, SUPPORT_KINDS } from '../scenario/values.js';
import { MOST_DICE, MOST_FACES } from '../seams/checked-answers.js';
import { isOwnName, ruleOfName } from '../seams/own-names.js';
import {
  STATUSES,
  type Activation,
  type Block,
  type Camp,
  type CardId,
  type State,
} from '../state.js';
import { keptCards } from '../turn/cards.js';

/** The part of a state that changes in play. The outcome is judged again on loading. */
export type Progress = Omit<State, 'viewer' | 'scenario' | 'outcome' | 'houseRules' | 'settings'>;

/** No list in a battle comes near this. */
const LONGEST_LIST = 20_000;

const list = <Item extends v.GenericSchema>(item: Item) => listOf(item, LONGEST_LIST);

function checksFor({ town, roster, forces }: Plan) {
  const index = (length: number) => ({ some: whole(0, length - 1), orNone: whole(-1, length - 1) });
  return {
    place: index(town.locations.length),
    block: index(roster.length),
    force: index(forces.length),
    cell: v.pipe(
      whole(0, town.grid.size - 1),
      v.check((cell) => town.placeAt[cell] !== -1, 'That cell is not on the map'),
    ),
    link: whole(0, town.linkCount - 1),
    building: word([...town.buildings.keys()]),
    side: word(SIDES),
    flag: truth(),
    count: whole(0, 999),
    signed: whole(-999, 9999),
  };
}

type Checks = ReturnType<typeof checksFor>;

const variants = <T>(
  table: Readonly<Record<string, v.ObjectEntries>>,
  shared: v.ObjectEntries = {},
) =>
  byType<T>(
    new Map(
      Object.entries(table).map(([type, entries]) => [type, () => ({ ...entries, ...shared })]),
    ),
  );

function pendingSchema({ place, block, side, flag, count }: Checks) {
  const duel = fields({
    attacker: block.some,
    defender: block.some,
    mode: word([...WEAPONS, 'assault']),
    surprise: flag,
    blind: flag,
    afterMoving: flag,
    reaction: flag,
    caught: flag,
  } satisfies Entries<Engagement>);
  const placing = { side, left: count };
  const moving = { side, block: block.some, place: place.some };
  return variants<Pending>({
    ...Object.fromEntries([
      ...STAGES.map((type) => [type, {}] as const),
      ...SIDE_DECISIONS.map((type) => [type, { side }] as const),
    ]),
    'place-blanks': placing,
    'place-counters': placing,
    'add-barricades': placing,
    'shift-counters': { side, shifted: list(place.some) },
    'adjust-support': { side, request: count },
    impulse: { side, passes: whole(0, 1), begun: flag },
    opportunity: { side, place: place.some, block: block.orNone },
    withdrawal: { side, duel },
    duel: { duel },
    'weapon-effects': {
      firer: block.some,
      target: block.orNone,
      lane: list(place.some),
      alsoCrossed: v.optional(list(place.some)),
      blast: place.orNone,
    },
    'fall-back': { side, block: block.some },
    advance: moving,
    'bail-out': moving,
    charge: { block: block.some, target: block.some, osl: count },
  });
}

const cardsOf = ({ rules }: Context, side: Side): CardId[] => rules.cards(side).map(({ id }) => id);

/** The fields of events in which a rule may leave its mark. */
function ruleChecks({ stack }: Context) {
  const ids = stack.layers.slice(1).map(({ id }) => id);
  const hasRules = ids.length > 0;
  const ours = word(MODIFIER_KINDS);
  const own = v.custom((name) => isOwnName(name) && ids.includes(ruleOfName(name)));
  return {
    rule: v.picklist(ids, 'No such rule is in force'),
    modifierKind: hasRules ? v.union([own, ours], 'Expected a kind of modifier') : ours,
    duelRoll: whole(-1, hasRules ? MOST_DICE * MOST_FACES : 9),
    margin: whole(hasRules ? -9999 : -999, 9999),
  };
}

function eventSchema(context: Context, { side, flag, count, cell, link, signed, ...is }: Checks) {
  const { rule, modifierKind, duelRoll, margin } = ruleChecks(context);
  const cards = new Set(SIDES.flatMap((owner) => cardsOf(context, owner)));
  const [place, block, force] = [is.place.orNone, is.block.orNone, is.force.orNone];
  const [event, kind, roll] = [word(EVENT_IDS), word(SUPPORT_KINDS), whole(-1, 9)];
  const card = { side, card: word([...cards, 'hidden']), rule: v.optional(rule) };
  const shown = { side, block, place };
  const modifiers = list(fields({ kind: modifierKind, value: signed, rule: v.optional(rule) }));
  const table: Record<Happening['type'], v.ObjectEntries> = {
    'turn-started': { turn: count },
    event: { side, roll, event },
    'event-subject': { side, event, subject: signed },
    'card-drawn': card,
    'card-played': card,
    'rule-applied': { side, rule, what: word(['step-cost', 'activations']), value: count },
    initiative: { side, roll },
    'force-released': { side, force },
    'impulse-begun': { side, force },
    transferred: { side, block, force },
    passed: { side },
    'impulse-ended': { side },
    activated: { side, block },
    moved: { side, block, from: place, to: place, how: word(MOVE_KINDS) },
    revealed: shown,
    hidden: shown,
    eliminated: shown,
    'osl-changed': { ...shown, osl: count, change: signed },
    'attack-declared': {
      side,
      block,
      from: place,
      to: place,
      mode: word([...WEAPONS, 'assault', 'charge']),
    },
    duel: {
      attacker: block,
      defender: block,
      answered: flag,
      attack: modifiers,
      defence: modifiers,
      attackRoll: duelRoll,
      defenceRoll: duelRoll,
      margin,
      rules: v.optional(list(rule)),
    },
    'effect-test': { effect: word(EFFECT_KINDS), place, roll, hit: flag },
    test: { test: word(TESTS), place, roll, passed: flag },
    counter: { kind: word([...COUNTER_KINDS, 'unknown']), place, fate: word(COUNTER_FATES) },
    'counter-moved': { from: place, to: place },
    'exit-revealed': { place, real: flag },
    breached: { link, from: place, to: place },
    fortified: { place },
    'fortification-removed': { place },
    'support-requested': { side, kind },
    'support-cancelled': { side, kind },
    'support-landed': { side, kind, cell },
    'protected-building-hit': { cell },
    'game-ended': { winner: v.nullable(side) },
  };
  return variants<GameEvent>(table, { only: v.optional(side) });
}

export function progressSchema(context: Context): v.GenericSchema<unknown, Progress> {
  const { plan } = context;
  const is = checksFor(plan);
  const { place, block, force, side, flag, count } = is;
  const control = v.record(v.picklist([...plan.town.buildings.keys()]), side);
  const call = { kind: word(SUPPORT_KINDS), caller: block.orNone };
  const activation = fields({
    block: block.some,
    spent: count,
    acted: flag,
    stopped: flag,
    lastFree: place.orNone,
    gassed: flag,
    aim: word(['free', 'aiming', 'spent']),
  } satisfies Entries<Activation>);
  const camp = (owner: Side) =>
    fields({
      impulse: v.nullable(fields({ force: force.some, left: count, started: flag })),
      activation: v.nullable(activation),
      forcesPlayed: list(force.some),
      commanderUsed: flag,
      transferred: list(block.some),
      conditions: list(fields({ event: word(EVENT_IDS), subject: is.signed })),
      hand: list(word(keptCards(context, owner))),
      discards: list(word(cardsOf(context, owner))),
      requests: list(fields({ kind: call.kind, cell: is.cell, caller: call.caller })),
      calling: v.nullable(fields(call)),
      supportUsed: list(call.kind),
      objectives: list(is.building),
      control,
    } satisfies Entries<Camp>);
  const piece = fields({
    id: block.some,
    side,
    quality: word(QUALITIES),
    force: force.orNone,
    status: word(STATUSES),
    place: place.orNone,
    carrier: block.orNone,
    osl: whole(0, plan.values.maxOsl),
    revealed: flag,
    completed: flag,
    reacted: flag,
    moved: flag,
    fired: flag,
    restored: flag,
  } satisfies Entries<Block>);
  return fields({
    revision: v.optional(count),
    carryOvers: list(carryOverSchema),
    turn: whole(1, BOOKLET[plan.number].turns),
    initiative: side,
    heldBack: list(force.some),
    blocks: v.pipe(v.array(piece), v.length(plan.roster.length)),
    camps: fields({ nato: camp('nato'), pact: camp('pact') }),
    counters: list(
      fields({
        place: place.some,
        kind: word([...COUNTER_KINDS, 'unknown']),
        faceUp: flag,
        burst: flag,
      }),
    ),
    pool: list(word(COUNTER_KINDS)),
    exits: list(fields({ place: place.some, real: flag, faceUp: flag })),
    breaches: list(is.link),
    fortified: list(place.some),
    smoke: list(place.some),
    lit: list(place.some),
    control,
    tally: fields({ population: count, protectedHits: count }),
    pending: list(pendingSchema(is)),
    events: list(eventSchema(context, is)),
  } satisfies Entries<Progress>);
}
