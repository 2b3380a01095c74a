import { deepFreeze } from '../../../core/commit.js';
import type { Side } from '../../side.js';
import { listActions } from '../decisions.js';
import { explainDuel } from '../explain-attack.js';
import { foreseeNoEffect } from '../no-effect.js';
import type { Pending, PendingOf } from '../pending.js';
import { readField } from '../play.js';
import type { Rulebook } from '../rulebook.js';
import type { Field } from '../rules/field.js';
import type { BlockId } from '../scenario/plan-types.js';
import { campOf, NONE, type Position } from '../state.js';
import { cellName } from '../town/measure.js';
import { setUpAreaOf } from '../turn/set-up.js';
import type { Decision, Question } from './decision-types.js';
import { knowsSide, namedBlock, namedForce, namedPlace, type NamedBlock } from './names.js';

const namedOrNull = (field: Field, id: BlockId = NONE): NamedBlock | null =>
  id === NONE ? null : namedBlock(field, id);

/** The blocks that the legal actions name, each once. */
const blocksOffered = (field: Field): NamedBlock[] =>
  [...new Set(listActions(field).flatMap((action) => ('block' in action ? action.block : [])))].map(
    (id) => namedBlock(field, id),
  );

function deploying(field: Field, side: Side): Question {
  if (!knowsSide(field, side)) return { type: 'deploy', block: null, left: null };
  const waiting = field.state.blocks.filter(
    (block) =>
      block.side === side && block.status === 'waiting' && setUpAreaOf(field, block).length > 0,
  );
  const [block = null] = blocksOffered(field);
  // An earlier block that found no room is left out of the battle.
  return { type: 'deploy', block, left: waiting.filter(({ id }) => id >= (block?.id ?? 0)).length };
}

function impulseAt(field: Field, { type, side, begun, passes }: PendingOf<'impulse'>): Question {
  const idle = { type, passEndsTurn: !begun && passes > 0, force: null, left: null, block: null };
  const { impulse, activation } = campOf(field.state, side);
  if (!impulse) return { ...idle, stage: 'force' };
  if (!knowsSide(field, side)) return { ...idle, stage: null };
  return {
    ...idle,
    stage: !activation ? 'block' : activation.aim === 'aiming' ? 'breach' : 'activation',
    force: namedForce(field, impulse.force),
    left: impulse.left,
    block: namedOrNull(field, activation?.block),
  };
}

function underAttack(field: Field, { type, duel }: PendingOf<'withdrawal'>): Question {
  const { blocks } = field.state;
  const [attacker, defender] = [blocks[duel.attacker]!, blocks[duel.defender]!];
  // The odds take time, and only a weapon that is too light needs them.
  const noEffect =
    foreseeNoEffect(field, attacker, duel.mode, defender).noEffect &&
    explainDuel(field, duel).noEffect;
  return {
    type,
    block: namedBlock(field, defender.id),
    attacker: namedBlock(field, attacker.id),
    mode: duel.mode,
    succeedsOn: field.values.withdrawOn[defender.quality],
    ...(noEffect && { noEffect }),
  };
}

function questionOf(field: Field, top: Extract<Pending, { side: Side }>): Question {
  const { state, town } = field;
  const isKnown = knowsSide(field, top.side);
  const { calling, requests } = campOf(state, top.side);
  switch (top.type) {
    case 'place-blanks':
    case 'place-counters':
    case 'add-barricades':
      return { type: top.type, left: top.left };
    case 'shift-counters':
      return { type: top.type, left: state.counters.length - top.shifted.length };
    case 'deploy':
      return deploying(field, top.side);
    case 'request-support':
      return {
        type: top.type,
        support: calling?.kind ?? null,
        block: namedOrNull(field, calling?.caller),
      };
    case 'adjust-support': {
      const { kind, cell } = requests[top.request]!;
      const target = isKnown ? { cell, name: cellName(town, cell) } : null;
      return { type: top.type, support: kind, target };
    }
    case 'impulse':
      return impulseAt(field, top);
    case 'opportunity':
      return {
        type: top.type,
        at: namedPlace(field, top.place),
        mover: namedOrNull(field, top.block),
        firers: isKnown ? blocksOffered(field) : null,
      };
    case 'withdrawal':
      return underAttack(field, top);
    case 'fall-back':
    case 'advance':
    case 'bail-out': {
      const place = 'place' in top ? top.place : state.blocks[top.block]!.place;
      return { type: top.type, block: namedBlock(field, top.block), at: namedPlace(field, place) };
    }
    default:
      return { type: top.type };
  }
}

export function decisionIn(field: Field): Decision | null {
  const { pending, scenario } = field.state;
  const top = pending.at(-1);
  if (!top || !('side' in top)) return null;
  return { kind: 'decision', ...questionOf(field, top), side: top.side, scenario: scenario.name };
}

export const decision = (book: Rulebook, position: Position): Decision | null =>
  deepFreeze(decisionIn(readField(book, position)));
