import { HexfrontError } from '../../core/errors.js';
import { groundAt } from '../board/landscape.js';
import { FACES, type Face } from '../dice.js';
import { OFFICIAL, type FaceChange, type Modifier, type RuleId } from '../events.js';
import { underLayer } from '../rules/blame.js';
import type { Layer } from '../rules/rule.js';
import { attackUnder, type Attack } from './attack.js';

/** An attack's dice and faces, with the rule behind each. */
export interface Workings {
  readonly dice: number;
  readonly modifiers: Modifier[];
  readonly hitOn: readonly Face[];
  readonly faceChanges: FaceChange[];
}

const TERM_KINDS = ['base', 'bonus', 'protection', 'penalty'] as const;

/** An attack as one layer of the rules sees it. */
interface Reading {
  readonly attack: Attack;
  readonly dice: number;
  /** In the order of `TERM_KINDS`. */
  readonly terms: readonly number[];
  /** The dice beyond what the terms give, as with a minimum die. */
  readonly extra: number;
  readonly hitOn: readonly Face[];
}

function read(attack: Attack): Reading {
  const { rules } = attack.field;
  const base = rules.baseDice(attack);
  // A user's lists of dice are checked here, once an attack, and not each time they are asked for.
  if (!Number.isInteger(base))
    throw new HexfrontError('invalid-rule', `A rule gives an attack ${base} dice`);
  const bonus = rules.bonus(attack);
  const protection = 0 - rules.protection(attack);
  const penalty = 0 - rules.penalty(attack);
  const dice = rules.dice(attack);
  return {
    attack,
    dice,
    terms: [base, bonus, protection, penalty],
    extra: dice - Math.max(0, base + bonus + protection + penalty),
    hitOn: rules.hitFaces(attack),
  };
}

function sourceOf(kind: Modifier['kind'], attack: Attack, rule: RuleId): Modifier['source'] {
  const { field, attacker } = attack;
  if (!attacker) return null;
  if (kind === 'bonus') return rule === OFFICIAL ? (attacker.order?.card ?? null) : null;
  if (kind === 'protection') {
    const dice = field.rules.protection(attack);
    const { features } = groundAt(field, attack.to);
    const best = features.find(
      (feature) => dice > 0 && field.rules.cover(attack, feature) === dice,
    );
    return best?.kind ?? null;
  }
  if (kind !== 'penalty') return null;
  const dice = field.rules.penalty(attack);
  const { kinds } = groundAt(field, attack.from);
  return (
    kinds.find((own) => dice > 0 && field.tables.terrain[own].penalty[attacker.arm] === dice) ??
    null
  );
}

function addDifferences(out: Workings, before: Reading | null, after: Reading, rule: RuleId): void {
  for (let i = 0; i < TERM_KINDS.length; i++) {
    const kind = TERM_KINDS[i]!;
    const dice = after.terms[i]! - (before ? before.terms[i]! : 0);
    if (dice === 0) continue;
    // A term that a rule cancels has its source only in the layer below.
    const { attack } = before && after.terms[i] === 0 ? before : after;
    out.modifiers.push({ kind, dice, rule, source: sourceOf(kind, attack, rule) });
  }
  if (!before || before.hitOn === after.hitOn) return;
  for (const face of FACES) {
    const hits = after.hitOn.includes(face);
    if (hits !== before.hitOn.includes(face)) out.faceChanges.push({ face, hits, rule });
  }
}

const isSame = (a: Reading, b: Reading): boolean =>
  a.hitOn === b.hitOn && a.extra === b.extra && a.terms.every((term, i) => term === b.terms[i]);

const isHouseRule = ({ rule }: Layer): boolean => rule?.number !== undefined;

/** Whether a layer is an add-on whose work a house rule could cancel, which should be shown. */
const mayBeUndone = (layers: readonly Layer[], index: number): boolean =>
  index < layers.length && !isHouseRule(layers[index]!) && isHouseRule(layers.at(-1)!);

/** Reads the attack under each layer of the rules in turn, and credits each with what it changed. */
export function workOut(attack: Attack): Workings {
  const { field } = attack;
  const { layers } = field.stack;
  const top = read(attack);
  const out: Workings = { dice: top.dice, modifiers: [], hitOn: top.hitOn, faceChanges: [] };
  let before: Reading | null = null;
  let adjuster: RuleId = OFFICIAL;
  for (let index = 0; index < layers.length; index++) {
    const layer = layers[index]!;
    const after =
      layer.rules === field.rules ? top : read(attackUnder(underLayer(field, layer), attack));
    addDifferences(out, before, after, layer.id);
    if (top.extra !== 0 && after.extra !== before?.extra) adjuster = layer.id;
    if (isSame(after, top) && !mayBeUndone(layers, index + 1)) break;
    before = after;
  }
  // One last term closes the sum: a rule's own dice, or the official floor of zero.
  const dice = top.terms.reduce((rest, term) => rest - term, top.dice);
  if (dice !== 0) out.modifiers.push({ kind: 'adjustment', dice, rule: adjuster, source: null });
  return out;
}

/**
 * The rules of users that change the hits of any of those rolls. The library's own report such a
 * change in events of their own.
 */
export function hitRulesOf(attack: Attack, rolls: readonly (readonly Face[])[]): string[] {
  const { layers } = attack.field.stack;
  const changers: string[] = [];
  for (let index = 1; index < layers.length; index++) {
    const [{ rules: below }, { rules, rule, id }] = [layers[index - 1]!, layers[index]!];
    if (!rule!.definition || rules.hits === below.hits) continue;
    if (rolls.some((faces) => rules.hits(attack, faces) !== below.hits(attack, faces)))
      changers.push(id);
  }
  return changers;
}
