import * as v from 'valibot';
import { fields, listOf, truth, whole, word, type Entries } from '../../core/parse.js';
import type { BoardType } from '../board/board.js';
import { PRINTED } from '../tables.js';
import { AIRCRAFT_MODELS, UNIT_CLASSES } from '../unit-types.js';
import { LIMITS } from './limits.js';
import {
  hexesSchema,
  hexSchema,
  rowName,
  sideSchema as side,
  unitSpecSchema,
} from './piece-schemas.js';
import type {
  AirDrop,
  AirRules,
  AirStrikes,
  ArmourBreakthrough,
  BridgeDemolition,
  CardSwap,
  ClosedHexes,
  NationRules,
  Night,
  Reinforcements,
  Sabotage,
  SpecialRules,
} from './special-rules.js';

const maybeSide = v.optional(side);
const maybeTrue = v.optional(truth());

const nationRules = {
  commissar: maybeSide,
  japanese: maybeSide,
  marines: maybeSide,
  commonwealth: maybeSide,
  italian: maybeSide,
  italianHighCommand: maybeSide,
} satisfies Entries<NationRules>;

function airRulesSchema() {
  const sorties = v.optional(whole(0, LIMITS.sorties));
  const models = v.optional(listOf(word(AIRCRAFT_MODELS), AIRCRAFT_MODELS.length));
  return fields({
    sorties: v.optional(fields({ allies: sorties, axis: sorties, deck: sorties })),
    aircraft: v.optional(fields({ allies: models, axis: models })),
  } satisfies Entries<AirRules>);
}

export function specialRulesSchema(board: BoardType, tables = PRINTED) {
  const [hex, hexes] = [hexSchema(board), hexesSchema(board)];
  const medals = v.optional(whole(0, LIMITS.trait));
  const sites = <Site extends v.GenericSchema>(site: Site) =>
    v.optional(listOf(site, LIMITS.hexes));

  const airDrop = fields({
    side,
    unit: unitSpecSchema(tables),
    count: whole(1, LIMITS.unitsInDrop),
    aim: v.optional(hex),
    scatter: v.optional(whole(0, LIMITS.scatter)),
    regroups: maybeTrue,
    when: v.optional(v.union([whole(1, LIMITS.dropTurn), word(['daylight'])])),
  } satisfies Entries<AirDrop>);

  const breakthrough = fields({
    side,
    unit: unitSpecSchema(tables),
    count: whole(1, LIMITS.unitsInDrop),
    cannotExit: maybeTrue,
  } satisfies Entries<ArmourBreakthrough>);

  const airStrikes = fields({
    side,
    whileHolding: v.optional(hexes),
  } satisfies Entries<AirStrikes>);

  const demolition = fields({
    side,
    hexes: v.optional(hexes),
    method: v.optional(word(['automatic', 'dice'])),
    needsNeighbour: maybeTrue,
    medals,
  } satisfies Entries<BridgeDemolition>);

  const sabotage = fields({
    side,
    hex,
    stars: v.optional(whole(1, LIMITS.stars)),
    medals,
  } satisfies Entries<Sabotage>);

  const closed = fields({
    side,
    hexes,
    classes: v.optional(v.pipe(listOf(word(UNIT_CLASSES), UNIT_CLASSES.length), v.minLength(1))),
  } satisfies Entries<ClosedHexes>);

  const card = rowName(tables.cards);
  const cards = v.pipe(listOf(card, LIMITS.cardRules), v.minLength(1));
  const swap = fields({
    side: maybeSide,
    cards,
    as: card,
    optional: maybeTrue,
  } satisfies Entries<CardSwap>);

  const reinforcements = fields({
    side,
    turn: v.optional(whole(1, LIMITS.dropTurn)),
    medals: v.optional(whole(1, LIMITS.medals)),
    units: v.optional(listOf(unitSpecSchema(tables), LIMITS.unitsInDrop)),
    hexes: v.optional(hexes),
    waiting: v.optional(hexes),
  } satisfies Entries<Reinforcements>);

  return fields({
    ...nationRules,
    airDrops: v.optional(listOf(airDrop, LIMITS.airDrops)),
    airStrikes: v.optional(listOf(airStrikes, LIMITS.airStrikes)),
    airRules: v.optional(airRulesSchema()),
    blitz: maybeTrue,
    slowArmour: v.optional(listOf(side, 2)),
    desert: maybeTrue,
    night: v.optional(fields({ falling: maybeTrue, rolledBy: maybeSide } satisfies Entries<Night>)),
    smokeScreen: maybeSide,
    oasisRecovery: v.optional(hexes),
    headquarters: sites(fields({ hex, owner: side })),
    bridgeDemolition: sites(demolition),
    sabotage: sites(sabotage),
    spotting: sites(fields({ side, hexes })),
    closedHexes: sites(closed),
    decoyMedal: maybeSide,
    exitsNeeded: v.optional(fields({ side, count: whole(1, LIMITS.medals) })),
    deck: v.optional(word(['standard', 'breakthrough'])),
    airPowerAsBombard: maybeTrue,
    removedCards: v.optional(cards),
    bannedCards: v.optional(listOf(fields({ side, cards }), 2)),
    cardSwaps: v.optional(listOf(swap, LIMITS.cardRules)),
    noMedalsForKills: v.optional(listOf(side, 2)),
    reinforcements: v.optional(listOf(reinforcements, LIMITS.reinforcements)),
    attrition: v.optional(fields({ side, dice: whole(1, LIMITS.trait) })),
    timeLimit: v.optional(fields({ winner: maybeSide })),
    growingHand: v.optional(fields({ side, cards: whole(1, LIMITS.cards) })),
    resupply: maybeTrue,
    armourBreakthrough: v.optional(listOf(breakthrough, 2)),
    supplyTrain: sites(fields({ hex, unit: unitSpecSchema(tables) })),
    revisedSight: maybeTrue,
    overlord: maybeTrue,
  } satisfies Entries<SpecialRules>);
}
