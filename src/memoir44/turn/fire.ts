import { NOWHERE } from '../../core/hex.js';
import { groundAt } from '../board/landscape.js';
import { shelters, type Feature } from '../board/terrain.js';
import { countFaces, type Face } from '../dice.js';
import type { RuleId } from '../events.js';
import { refusal, type Refusal } from '../refusals.js';
import { underLayer } from '../rules/blame.js';
import { actorWith, isNextToEnemy, type Actor, type Ordered } from '../rules/field.js';
import { attackUnder, type Attack } from './attack.js';

/** The seams of what an attack may be and what it rolls. None of them changes the state. */
export interface FireRules {
  /** Why a unit can attack nobody, from where it is and after how it got there. */
  battleBan: (attacker: Actor) => Refusal | null;
  /** Whether the terrain of its hex lets it battle at all. */
  battlesFromHex: (attacker: Actor) => boolean;
  /** Whether it may battle in the turn in which it entered its hex. */
  battlesOnEntry: (attacker: Ordered) => boolean;
  /** The unit as its attacks see it, which may be of another class than it moves and is hit as. */
  firingAs: (attacker: Actor) => Actor;
  /** Why it cannot attack this target, the number of dice aside. */
  attackBan: (attack: Attack) => Refusal | null;
  needsSight: (attacker: Actor) => boolean;
  /** Its dice at a distance of 1, 2, 3… hexes. The length is its range. */
  diceByRange: (attacker: Actor) => readonly number[];
  /** The dice before modifiers. With none, the target is out of range. */
  baseDice: (attack: Attack) => number;
  bonus: (attack: Attack) => number;
  /** The dice that one feature of the target's hex takes away. */
  cover: (attack: Attack, feature: Feature) => number;
  /** The dice that the target's hex takes away: its best cover. */
  protection: (attack: Attack) => number;
  /** The dice that the attacker's own hex takes away. */
  penalty: (attack: Attack) => number;
  /** The dice rolled. With none, there is no attack. */
  dice: (attack: Attack) => number;
  hitFaces: (attack: Attack) => readonly Face[];
  /** The hits that a roll scores on the target's figures. */
  hits: (attack: Attack, faces: readonly Face[]) => number;
  /** For the odds: the figures that a roll would cost, if so many of its flags could not be carried out. */
  expectedLosses: (attack: Attack, faces: readonly Face[], blockedFlags: number) => number;
  /** Whether a roll takes all the target's figures, whatever its hits. The rule sees to it in `applyRoll`. */
  destroys: (attack: Attack, faces: readonly Face[]) => boolean;
}

const CANNOT_BATTLE_HERE = refusal('cannot-battle-here', 'That unit cannot battle from its hex');
const MOVED_TOO_FAR = refusal('moved-too-far', 'That unit has moved too far to battle');
const JUST_ENTERED = refusal(
  'just-entered',
  'That unit cannot battle in the turn it enters that terrain',
);
const JUST_LEFT = refusal(
  'just-left',
  'That unit cannot battle in the turn it leaves that terrain',
);
export const OUT_OF_RANGE = refusal('out-of-range', 'The target is out of range');
const ENGAGED = refusal('engaged', 'A unit next to an enemy may only attack an adjacent one');
const NO_SIGHT = refusal('no-line-of-sight', 'There is no line of sight to the target');
export const CLOSE_ONLY = refusal(
  'close-assault-only',
  'That unit may only attack in close assault',
);
const FIREFIGHT = refusal(
  'firefight-in-contact',
  'Under Firefight, a unit next to an enemy cannot fire',
);
const NO_DICE = refusal('no-dice', 'The attack would have no dice');

/** Whether a unit has moved or taken ground on this turn's order. */
export const hasMoved = (actor: Actor): actor is Ordered =>
  actor.order !== null && actor.order.previous !== NOWHERE;

/** Faces, with one more. */
export const withFace = (faces: readonly Face[], face: Face): readonly Face[] =>
  faces.includes(face) ? faces : [...faces, face];

export const fireRules: FireRules = {
  battleBan(attacker) {
    const { field, arm } = attacker;
    if (!field.rules.battlesFromHex(attacker)) return CANNOT_BATTLE_HERE;
    if (!hasMoved(attacker)) return null;
    if (attacker.order.spent > field.rules.battleAllowance(attacker)) return MOVED_TOO_FAR;
    if (!groundAt(field, attacker.order.previous).battleOnLeaving[arm]) return JUST_LEFT;
    return field.rules.battlesOnEntry(attacker) ? null : JUST_ENTERED;
  },

  battlesFromHex: ({ field, unit, arm }) => groundAt(field, unit.hex).battleFrom[arm],

  battlesOnEntry: ({ field, unit, profile, arm }) =>
    profile.battlesOnEntry || groundAt(field, unit.hex).battleOnEntry[arm],

  firingAs: (attacker) => attacker,

  attackBan(attack) {
    const { field, attacker, from, to, range, kind } = attack;
    if (!attacker) return null;
    const card = kind === 'battle' ? attacker.order?.card : null;
    if (range === 1) return card === 'firefight' ? FIREFIGHT : null;
    if (isNextToEnemy(field, from, attack.side)) return ENGAGED;
    if (card === 'close-assault') return CLOSE_ONLY;
    return field.rules.needsSight(attacker) && !field.rules.sees(field, from, to) ? NO_SIGHT : null;
  },

  needsSight: ({ profile }) => profile.needsSight,

  diceByRange: ({ profile }) => profile.dice,

  baseDice({ field, kind, side, attacker, range }) {
    if (attacker) return field.rules.diceByRange(attacker)[range - 1] ?? 0;
    return kind === 'barrage' || kind === 'air-power' ? field.tables.cards[kind].dice[side] : 0;
  },

  bonus({ field, attacker, kind, range }) {
    const card = attacker?.order?.card;
    if (!card || (card === 'close-assault' && kind === 'overrun')) return 0;
    const { bonus, closeBonusOnly } = field.tables.cards[card];
    return closeBonusOnly && range > 1 ? 0 : bonus;
  },

  cover({ field, attacker, target, from, to }, feature) {
    const row = field.tables.terrain[feature.kind];
    const { protection, fromBelowOnly } = row;
    if (!attacker || !shelters(feature, row, target.unit.side)) return 0;
    if (fromBelowOnly && groundAt(field, from).height >= groundAt(field, to).height) return 0;
    return protection[attacker.arm];
  },

  protection(attack) {
    const { field, attacker } = attack;
    if (!attacker || attacker.profile.ignoresProtection) return 0;
    let best = 0;
    for (const feature of groundAt(field, attack.to).features) {
      best = Math.max(best, field.rules.cover(attack, feature));
    }
    return best;
  },

  penalty: ({ field, attacker, from }) =>
    attacker ? groundAt(field, from).penalty[attacker.arm] : 0,

  dice(attack) {
    const { rules } = attack.field;
    const base = rules.baseDice(attack);
    if (base === 0) return 0;
    return Math.max(
      0,
      base + rules.bonus(attack) - rules.protection(attack) - rules.penalty(attack),
    );
  },

  hitFaces: ({ kind, target }) =>
    kind === 'air-power' ? withFace(target.profile.hitBy, 'star') : target.profile.hitBy,

  hits: (attack, faces) => countFaces(faces, attack.field.rules.hitFaces(attack)),

  expectedLosses: (attack, faces, blockedFlags) =>
    attack.field.rules.hits(attack, faces) + blockedFlags,

  destroys: () => false,
};

/** Why an attack cannot be made by a unit that is able to battle. */
export function targetBan(attack: Attack): Refusal | null {
  const { rules } = attack.field;
  if (rules.baseDice(attack) === 0) return OUT_OF_RANGE;
  return rules.attackBan(attack) ?? (rules.dice(attack) > 0 ? null : NO_DICE);
}

/** Why an attack cannot be made, for any reason but whose turn it is. */
export function attackRefusal(attack: Attack): Refusal | null {
  const { field, attacker } = attack;
  // Whether a unit may battle depends on what it is, not on what it fires as.
  const ban = attacker && field.rules.battleBan(actorWith(field, attacker.unit, attacker.order));
  return ban ?? targetBan(attack);
}

/** Whether one rule allows an attack that those below forbid, or the reverse. */
export function isDecidedBy(attack: Attack, rule: RuleId): boolean {
  const { field } = attack;
  const { layers } = field.stack;
  const isAllowed = (index: number): boolean =>
    attackRefusal(attackUnder(underLayer(field, layers[index]!), attack)) === null;
  const own = layers.findIndex(({ id }) => id === rule);
  return isAllowed(own) !== isAllowed(own - 1);
}
