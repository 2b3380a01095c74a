import type { Rng } from '../../core/rng.js';
import { countFaces } from '../../memoir44/dice.js';
import type { Catalogue } from '../../memoir44/game/catalogue.js';
import { fieldOf } from '../../memoir44/game/fields.js';
import { step } from '../../memoir44/game/play.js';
import { actorWith, type Field } from '../../memoir44/rules/field.js';
import type { AnyAction } from '../../memoir44/rules/terms.js';
import { enemyOf, type Side } from '../../memoir44/side.js';
import { playerOf, type State } from '../../memoir44/state.js';
import { cardJudge, worthKeeping } from './card-worth.js';
import { chanceOf, expectedHarm, harmAt, medalsFor } from './harm.js';
import { medalsLacking, VICTORY } from './goals.js';
import { hintsInForce } from './hints-in-force.js';
import { danger, goalWorth, hexesToGo, outlookOf, type Outlook } from './outlook.js';

// The weights come from a regression on games between heuristic bots, in the bundled scenarios.

/** A medal for anything but a unit, on the scale of `harmAt`. */
const MEDAL = 0.6;
const GOALS = 0.35;
const DANGER = 0.1;
const HEX_TO_GO = 0.015;
/** The share that counts of what its best three cards could do, for the side to play and the other. */
const PROSPECTS = { next: [0.33, 0.24, 0.14], waiting: [0.26, 0.2, 0.1] };

/** What a side's cards could do in the position as it stands. */
function handWorth(outlook: Outlook): number {
  const { state } = outlook.field;
  const { active } = state;
  const { hand, faceDown } = playerOf(state, outlook.side);
  const cards = [...hand, ...faceDown].filter((card) => card !== 'hidden');
  // The rules say what a card does for the active side only.
  state.active = outlook.side;
  const judge = cardJudge(outlook);
  const worths = cards.map((card) => judge(card)).sort((a, b) => b - a);
  state.active = active;
  const shares = active === outlook.side ? PROSPECTS.next : PROSPECTS.waiting;
  return (
    shares.reduce((sum, share, i) => sum + share * (worths[i] ?? 0), 0) +
    cards.reduce((sum, card) => sum + worthKeeping(outlook.field, card), 0)
  );
}

function sideWorth(field: Field, side: Side): number {
  const { state } = field;
  const outlook = outlookOf(field, side, hintsInForce(field.stack).advice);
  let worth = MEDAL * playerOf(state, side).medals;
  for (const unit of state.units) {
    if (unit.side !== side) continue;
    const actor = actorWith(field, unit, null);
    // The medal that the enemy has for a unit is in its harm already.
    worth += (unit.figures > 0 ? 0 : MEDAL * medalsFor(actor)) - harmAt(actor, unit.figures);
    if (state.outcome || state.occupants[unit.hex] !== unit.id) continue;
    worth +=
      GOALS * goalWorth(outlook, actor) -
      DANGER * danger(outlook, actor) -
      HEX_TO_GO * hexesToGo(outlook, actor);
  }
  return state.outcome ? worth : worth + handWorth(outlook);
}

/** How well a side stands, in medals. */
export function appraise(catalogue: Catalogue, state: State, side: Side): number {
  const field = fieldOf(catalogue, state);
  const winner = state.outcome?.winner;
  const ending = winner ? (winner === side ? VICTORY : -VICTORY) : 0;
  return sideWorth(field, side) - sideWorth(field, enemyOf(side)) + ending;
}

/**
 * Takes a step, and returns how much better than their odds the dice fell for a side. That is nothing
 * on average, so taking it off a rollout's result removes noise and adds no bias.
 */
export function stepWithLuck(
  catalogue: Catalogue,
  state: State,
  action: AnyAction,
  rng: Rng,
  side: Side,
): number {
  const figures = state.units.map((unit) => unit.figures);
  const before = fieldOf(catalogue, state);
  const lacking = { allies: medalsLacking(before, 'allies'), axis: medalsLacking(before, 'axis') };
  step(catalogue, state, action, rng);
  let luck = 0;
  for (const event of state.events) {
    if (event.type !== 'attacked') continue;
    const target = actorWith(fieldOf(catalogue, state), state.units[event.target]!, null);
    const had = figures[event.target];
    if (!had || target.profile.confirmedBy) continue;
    const left = had - countFaces(event.faces, event.hitOn);
    const prize = lacking[event.side] <= medalsFor(target) ? VICTORY : 0;
    const done = harmAt(target, left) - harmAt(target, had) + (left <= 0 ? prize : 0);
    const due = expectedHarm(target, event.faces.length, chanceOf(event.hitOn), prize, had);
    luck += event.side === side ? done - due : due - done;
  }
  return luck;
}
