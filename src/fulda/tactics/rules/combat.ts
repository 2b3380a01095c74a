import { refusal } from '../../../core/errors.js';
import type { Engagement, PendingOf, WeaponName } from '../pending.js';
import { NO_MP } from '../refusals.js';
import { campOf, NONE, type Block } from '../state.js';
import { NO_PLACE, type Place } from '../town/town.js';
import { eliminate, endActivation, harm, regainOsl, reveal } from './blocks.js';
import { rollDuel, rulesBehindDuels } from './duel-rolls.js';
import { duelOf } from './duel.js';
import { areaAround, hitCounters, noteImpact, testBlocks } from './effects.js';
import {
  blockAt,
  DECLINE,
  emit,
  entryOf,
  hasTrait,
  isOnMap,
  isOutdoors,
  isUnderground,
  locationOf,
  schedule,
  type Field,
  type Handler,
} from './field.js';
import {
  adjacentTo,
  arrive,
  mayMove,
  moveCap,
  stepsFrom,
  walkerOf,
  type Reach,
} from './movement.js';
import { trajectoryOf } from './trajectory.js';

/** The part of a shot's trajectory where it endangers blocks. */
function laneOf(field: Field, firer: Block, to: Place): Place[] {
  const from = firer.place;
  if (hasTrait(field, firer, 'no-lane') || isUnderground(field, to)) return [];
  if ([from, to].some((end) => locationOf(field, end).kind === 'roof')) return [to];
  return trajectoryOf(field, from, to).filter((place) => isOutdoors(field, place));
}

/** Schedules the lane of a shot at a place, and the blast if it has a centre. */
export function shoot(
  field: Field,
  firer: Block,
  weapon: WeaponName,
  to: Place,
  blast: Place,
  target: Block | null,
): void {
  firer.fired = true;
  if (weapon === 'heavy' && entryOf(field, firer).values.class === 'tank')
    noteImpact(field, firer.side, locationOf(field, to).anchor);
  const lane = laneOf(field, firer, to);
  const alsoCrossed = field.context.rulings
    .trajectory(field, firer.place, to)
    .filter((place) => !lane.includes(place));
  schedule(field, {
    type: 'weapon-effects',
    firer: firer.id,
    target: target?.id ?? NONE,
    lane,
    ...(alsoCrossed.length > 0 && { alsoCrossed }),
    blast,
  });
}

export type Circumstances = Pick<Engagement, 'mode' | 'afterMoving' | 'reaction'>;

export const engagementOf = (
  attacker: Block,
  defender: Block,
  { mode, afterMoving, reaction }: Circumstances,
): Engagement => ({
  attacker: attacker.id,
  defender: defender.id,
  mode,
  surprise: !attacker.revealed,
  blind: !defender.revealed && !reaction && mode !== 'assault',
  afterMoving: afterMoving && mode !== 'assault',
  reaction,
  caught: false,
});

/** Declares fire or an assault: reveals both blocks, and schedules all that follows. */
export function engage(
  field: Field,
  attacker: Block,
  defender: Block,
  circumstances: Circumstances,
): void {
  const duel = engagementOf(attacker, defender, circumstances);
  const { mode } = duel;
  const { side, id, place: from } = attacker;
  const to = defender.place;
  reveal(field, attacker);
  emit(field, { type: 'attack-declared', side, block: id, from, to, mode });
  reveal(field, defender);
  if (mode === 'assault') schedule(field, { type: 'advance', side, block: id, place: to });
  else
    shoot(
      field,
      attacker,
      mode,
      to,
      mode === 'heavy' && hasTrait(field, attacker, 'blast') ? to : NO_PLACE,
      defender,
    );
  if (!isOnMap(defender)) return;
  schedule(
    field,
    duel.reaction ? { type: 'duel', duel } : { type: 'withdrawal', side: defender.side, duel },
  );
}

export const duelHandler: Handler<PendingOf<'duel'>> = {
  run(field, { duel }) {
    const [attacker, defender] = [
      field.state.blocks[duel.attacker]!,
      field.state.blocks[duel.defender]!,
    ];
    if (!isOnMap(attacker) || !isOnMap(defender)) return;
    const facts = duelOf(field, duel);
    const terms = field.rules.modifiers(facts);
    const roll = rollDuel(field, facts, terms);
    emit(field, {
      type: 'duel',
      attacker: attacker.id,
      defender: defender.id,
      answered: facts.answered,
      ...terms,
      ...roll,
      ...rulesBehindDuels(field, [facts]),
    });
    const losses = field.rules.losses(facts, roll);
    if (duel.mode === 'assault' && losses.fallsBack)
      schedule(field, { type: 'fall-back', side: defender.side, block: defender.id });
    harm(field, defender, losses.defender);
    harm(field, attacker, losses.attacker);
    if (!isOnMap(defender)) regainOsl(field, attacker);
    else if (!isOnMap(attacker)) regainOsl(field, defender);
    if (duel.reaction && losses.defender > 0) endActivation(field, defender);
  },
};

export const weaponEffectsHandler: Handler<PendingOf<'weapon-effects'>> = {
  run(field, { firer: id, target, lane, alsoCrossed = [], blast }) {
    const { blocks } = field.state;
    const firer = blocks[id]!;
    const duellists = blocks.filter((block) => block === firer || block.id === target);
    const blasted = blast === NO_PLACE ? [] : areaAround(field, blast, 'blast');
    const inRadius =
      blast === NO_PLACE ? [] : field.context.rulings.counterArea(field, blast, 'blast');
    const beside =
      isOnMap(firer) && lane.length > 0 ? adjacentTo(field, firer.place, firer.side) : [];
    const friends = blocks.filter(
      (block) => block.side === firer.side && beside.includes(block.place),
    );
    testBlocks(field, blasted, 'blast', duellists);
    testBlocks(
      field,
      lane.filter((place) => !blasted.includes(place)),
      'lane',
      [...duellists, ...friends],
    );
    hitCounters(field, [...lane, ...alsoCrossed, ...inRadius], firer.side);
  },
};

/** A block that is driven out of its place does not go through an access, where it cannot see. */
function freeSteps(field: Field, block: Block, from: Place): Reach[] {
  return stepsFrom(field, walkerOf(field, block), from).filter(
    ({ place }) =>
      isUnderground(field, place) === isUnderground(field, from) && !blockAt(field, place),
  );
}

function fallBackPlaces(field: Field, { block: id }: PendingOf<'fall-back'>): Place[] {
  const block = field.state.blocks[id]!;
  if (!isOnMap(block) || !mayMove(field, block)) return [];
  const { isClosed } = field.context.rulings;
  return freeSteps(field, block, block.place)
    .filter(
      ({ place, cost }) => cost <= moveCap(field, block) && !isClosed(field, block.side, place),
    )
    .map(({ place }) => place);
}

const NOT_FREE = refusal('not-free', 'The block needs a free place next to it that it can enter');

function failToFallBack(field: Field, { block: id }: PendingOf<'fall-back'>): void {
  const block = field.state.blocks[id]!;
  if (!isOnMap(block)) return;
  harm(field, block, 1);
  const assault = field.state.pending.findLast((entry) => entry.type === 'advance');
  if (assault?.type === 'advance' && !isOnMap(block))
    regainOsl(field, field.state.blocks[assault.block]!);
}

// The owner is asked even with one place to go to, since their number can rest on its secrets.
export const fallBackHandler: Handler<PendingOf<'fall-back'>> = {
  waits: (field, pending) => fallBackPlaces(field, pending).length > 0,
  options(field, pending, out) {
    const places = fallBackPlaces(field, pending);
    for (const to of places) out.push({ type: 'fall-back', to });
    // This happens only in a sampled state, where the guessed secrets may leave no place to go.
    if (places.length === 0) out.push(DECLINE);
  },
  perform(field, pending, action) {
    if (action.type !== 'fall-back') return failToFallBack(field, pending);
    arrive(field, field.state.blocks[pending.block]!, action.to, 'fall-back');
  },
  run: failToFallBack,
  refuse: (_field, _pending, action) => (action.type === 'fall-back' ? NOT_FREE : null),
};

function advanceStep(field: Field, { block: id, place }: PendingOf<'advance'>): Reach | undefined {
  const block = field.state.blocks[id]!;
  if (!isOnMap(block) || blockAt(field, place)) return undefined;
  return stepsFrom(field, walkerOf(field, block), block.place).find((step) => step.place === place);
}

/** The wreck of the defender can make the step dearer than it was when the assault was declared. */
function mayAffordAdvance(field: Field, pending: PendingOf<'advance'>): boolean {
  const spent = campOf(field.state, pending.side).activation?.spent ?? 0;
  const cost = advanceStep(field, pending)?.cost ?? 0;
  return spent + cost <= moveCap(field, field.state.blocks[pending.block]!);
}

// The owner is asked even if a cap of MP leaves it no advance, since the cap can be its secret.
export const advanceHandler: Handler<PendingOf<'advance'>> = {
  waits: (field, pending) => advanceStep(field, pending) !== undefined,
  options(field, pending, out) {
    if (mayAffordAdvance(field, pending)) out.push({ type: 'advance' });
    out.push(DECLINE);
  },
  perform(field, { block: id, place }, action) {
    const block = field.state.blocks[id]!;
    endActivation(field, block);
    if (action.type === 'advance') arrive(field, block, place, 'advance');
  },
  run: (field, { block }) => endActivation(field, field.state.blocks[block]!),
  refuse: (_field, _pending, action) => (action.type === 'advance' ? NO_MP : null),
};

function bailOutPlaces(field: Field, { block: id, place }: PendingOf<'bail-out'>): Place[] {
  const block = field.state.blocks[id]!;
  if (block.status !== 'aboard') return [];
  return [
    ...(blockAt(field, place) ? [] : [place]),
    ...freeSteps(field, block, place).map((step) => step.place),
  ];
}

function failToBailOut(field: Field, { block: id }: PendingOf<'bail-out'>): void {
  const block = field.state.blocks[id]!;
  if (block.status === 'aboard') eliminate(field, block);
}

// As with falling back, the owner is asked even with one place to go to.
export const bailOutHandler: Handler<PendingOf<'bail-out'>> = {
  waits: (field, pending) => bailOutPlaces(field, pending).length > 0,
  options(field, pending, out) {
    const places = bailOutPlaces(field, pending);
    for (const to of places) out.push({ type: 'bail-out', to });
    if (places.length === 0) out.push(DECLINE);
  },
  perform(field, pending, action) {
    if (action.type !== 'bail-out') return failToBailOut(field, pending);
    arrive(field, field.state.blocks[pending.block]!, action.to, 'bail-out');
  },
  run: failToBailOut,
  refuse: (_field, _pending, action) => (action.type === 'bail-out' ? NOT_FREE : null),
};

export const chargeHandler: Handler<PendingOf<'charge'>> = {
  run(field, { block, target: id, osl }) {
    const [sapper, target] = [field.state.blocks[block]!, field.state.blocks[id]!];
    if (!isOnMap(sapper) || !isOnMap(target) || sapper.osl < osl) return;
    const reached = field.context.rulings.counterArea(field, target.place, 'charge');
    harm(field, target, field.values.effects.charge.loss[entryOf(field, target).values.class]);
    hitCounters(field, reached, sapper.side);
  },
};
