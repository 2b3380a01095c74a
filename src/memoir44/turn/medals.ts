import type { Hex } from '../../core/hex.js';
import { isInBoardSection } from '../board/board.js';
import { emit, type Field } from '../rules/field.js';
import type { EmptySectionObjective, HoldObjective, SuddenDeath } from '../scenario/scenario.js';
import { enemyOf, type Side } from '../side.js';
import { playerOf, unitAt, type Outcome, type Unit } from '../state.js';

/** An objective that is gained by standing on its hexes. */
export type Occupied = HoldObjective | SuddenDeath;

/** The seams of scoring. */
export interface MedalRules {
  /** Whether a unit holds the hex that it is on, and keeps its side in the game. */
  holdsGround: (field: Field, unit: Unit) => boolean;
  /** Whether a side is still in the game. */
  hasForces: (field: Field, side: Side) => boolean;
  /** Whether a side that has all its medals wins by them. */
  mayWin: (field: Field, side: Side) => boolean;
  /** Whether a unit can take an objective. */
  countsFor: (field: Field, unit: Unit, terms: Occupied) => boolean;
  /** Runs when objectives and scores are up to date, before anyone is found to have won. */
  afterScoring: (field: Field) => void;
}

export const medalRules: MedalRules = {
  holdsGround: ({ state }, unit) => state.occupants[unit.hex] === unit.id,

  hasForces: (field, side) =>
    field.state.units.some(
      (unit) => unit.side === side && unit.hex >= 0 && field.rules.holdsGround(field, unit),
    ),

  mayWin: () => true,

  countsFor: () => true,

  afterScoring() {},
};

export function endGame(field: Field, winner: Side | null, reason: Outcome['reason']): void {
  const { state } = field;
  if (state.outcome) return;
  const medals = { allies: state.players.allies.medals, axis: state.players.axis.medals };
  state.outcome = { winner, reason, medals };
  emit(field, { type: 'game-ended', outcome: state.outcome });
}

/** How many of the hexes a side occupies: for an objective, with units that count for it. */
export function hexesHeld(
  field: Field,
  hexes: readonly Hex[],
  side: Side,
  terms?: Occupied,
): number {
  let held = 0;
  for (const hex of hexes) {
    const unit = unitAt(field.state, hex);
    if (unit?.side !== side || !field.rules.holdsGround(field, unit)) continue;
    if (!terms || field.rules.countsFor(field, unit, terms)) held++;
  }
  return held;
}

function qualifies(field: Field, terms: HoldObjective, hexes: readonly Hex[], side: Side): boolean {
  const own = hexesHeld(field, hexes, side, terms);
  if (own < (terms.count ?? 1)) return false;
  if (!terms.control) return true;
  const enemy = hexesHeld(field, hexes, enemyOf(side));
  return terms.control === 'sole' ? enemy === 0 : own > enemy;
}

const mayClaim = (field: Field, terms: HoldObjective, side: Side): boolean =>
  (terms.side ?? side) === side && (!terms.turnStart || side === field.state.active);

function nextHolder(
  field: Field,
  terms: HoldObjective,
  hexes: readonly Hex[],
  holder: Side | null,
  atTurnStart: boolean,
): Side | null {
  if ((holder && terms.kept === 'for-good') || (terms.turnStart && !atTurnStart)) return holder;
  if (holder && qualifies(field, terms, hexes, holder)) return holder;
  const allies = qualifies(field, terms, hexes, 'allies');
  const axis = qualifies(field, terms, hexes, 'axis');
  if (!allies && !axis) return terms.kept === 'until-taken' ? holder : null;
  const alliesClaim = allies && mayClaim(field, terms, 'allies');
  const axisClaims = axis && mayClaim(field, terms, 'axis');
  // Both may qualify at set-up, where neither was there first.
  if (alliesClaim === axisClaims) return null;
  return alliesClaim ? 'allies' : 'axis';
}

function hasEmptySection(field: Field, { side, sections }: EmptySectionObjective): boolean {
  const enemies = field.state.units.filter(
    (unit) => unit.side !== side && unit.hex >= 0 && field.rules.holdsGround(field, unit),
  );
  return sections.some(
    (section) => !enemies.some(({ hex }) => isInBoardSection(field.board, hex, section)),
  );
}

function updateHolders(field: Field, atTurnStart: boolean): void {
  const { state } = field;
  field.plan.objectives.forEach(({ terms, hexes }, objective) => {
    const before = state.holders[objective] ?? null;
    let holder = before;
    if (terms.kind === 'hold') {
      // Holding by default is no capture, so it is never kept.
      const { heldBy = null } = terms;
      const captor = before === heldBy ? null : before;
      holder = nextHolder(field, terms, hexes, captor, atTurnStart) ?? heldBy;
    } else if (terms.kind === 'empty-section')
      holder = hasEmptySection(field, terms) ? terms.side : null;
    if (holder === before) return;
    state.holders = state.holders.with(objective, holder);
    emit(field, { type: 'objective-changed', objective, holder });
  });
}

/** A side's medals, before the cap. */
export function medalsEarned({ state, plan }: Pick<Field, 'state' | 'plan'>, side: Side): number {
  let medals = playerOf(state, side).won;
  plan.objectives.forEach(({ terms }, objective) => {
    if (state.holders[objective] === side)
      medals += ('medals' in terms ? terms.medals : undefined) ?? 1;
  });
  return medals;
}

function updateScore(field: Field, side: Side): boolean {
  const player = playerOf(field.state, side);
  const needed = field.state.scenario.sides[side].medals;
  const medals = Math.min(needed, medalsEarned(field, side));
  if (medals !== player.medals) {
    emit(field, { type: 'medals-changed', side, medals, change: medals - player.medals });
    player.medals = medals;
  }
  return medals === needed && field.rules.mayWin(field, side);
}

/** Judges those that hold at any time, and those of that moment of the active side's turn. */
export function judgeSuddenDeath(field: Field, moment: 'turnStart' | 'turnEnd' | null): void {
  for (const { terms, hexes } of field.plan.objectives) {
    if (terms.kind !== 'sudden-death') continue;
    const isDue = moment !== null && terms[moment] && field.state.active === terms.side;
    if ((terms.turnStart || terms.turnEnd) && !isDue) continue;
    if (hexesHeld(field, hexes, terms.side, terms) >= (terms.count ?? hexes.length)) {
      endGame(field, terms.side, 'sudden-death');
    }
  }
}

/** Brings objectives and scores up to date, and ends the game the instant a side has won. */
export function judge(field: Field, atTurnStart = false): void {
  const { state } = field;
  if (state.outcome) return;
  updateHolders(field, atTurnStart);
  const activeWins = updateScore(field, state.active);
  const otherWins = updateScore(field, enemyOf(state.active));
  field.rules.afterScoring(field);
  if (activeWins || otherWins)
    endGame(field, activeWins ? state.active : enemyOf(state.active), 'medals');
  else judgeSuddenDeath(field, atTurnStart ? 'turnStart' : null);
}

/** A side with no units left loses. */
export function judgeForces(field: Field): void {
  const allies = field.rules.hasForces(field, 'allies');
  const axis = field.rules.hasForces(field, 'axis');
  if (!allies || !axis) endGame(field, allies ? 'allies' : axis ? 'axis' : null, 'no-units');
}

/** What a side scores for a kill that is worth so many medals. */
export const medalsForKill = ({ state }: Field, side: Side, medals: number): number =>
  state.scenario.specialRules?.noMedalsForKills?.includes(side) ? 0 : medals;

/** Gives a side the medals for something of the enemy's that is destroyed. */
export const scoreKill = (field: Field, side: Side, medals: number): void =>
  addMedals(field, side, medalsForKill(field, side, medals));

/** Gives a side medals for good. Call it too, with none, when a unit has left the board. */
export function addMedals(field: Field, side: Side, medals: number): void {
  if (field.state.outcome) return;
  playerOf(field.state, side).won += medals;
  judge(field);
  judgeForces(field);
}
