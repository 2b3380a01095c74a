import type { Modifier } from '../events.js';
import { WEAPONS, type Engagement, type WeaponName } from '../pending.js';
import { BLOCK_CLASSES, type Weapon } from '../scenario/values.js';
import type { Block } from '../state.js';
import { ep } from '../town/measure.js';
import type { Place } from '../town/town.js';
import { hasLeaderBonus } from './command.js';
import { isBanned } from './conditions.js';
import { faceUpAt } from './counters.js';
import { entryOf, hasTrait, isFoot, locationOf, type Field } from './field.js';
import { isLit, isNight, lineOfSight } from './vision.js';

/** A block's weapon, if it has it and can use it from where it stands against a place. */
export function weaponAgainst(
  field: Field,
  block: Block,
  name: WeaponName,
  place: Place,
): Weapon | null {
  const { values } = entryOf(field, block);
  const weapon = name === 'light' ? values.light : values.heavy;
  if (!weapon || ep(field.town, block.place, place) > weapon.range) return null;
  const indoors = name === 'heavy' && locationOf(field, block.place).kind === 'zone';
  return indoors && hasTrait(field, block, 'outdoors-only') ? null : weapon;
}

export const canHurt = (field: Field, { upTo }: Weapon, target: Block): boolean =>
  BLOCK_CLASSES.indexOf(entryOf(field, target).values.class) <= BLOCK_CLASSES.indexOf(upTo);

/** Whether a weapon may be fired at a block that is seen. A hidden one may prove too heavy. */
export function mayAim(field: Field, block: Block, name: WeaponName, target: Block): boolean {
  const weapon = weaponAgainst(field, block, name, target.place);
  return weapon !== null && (!target.revealed || canHurt(field, weapon, target));
}

/** The best firepower with which a block can answer, or `null`. Its attacker, having fired, is lit. */
function answeringFirepower(field: Field, block: Block, attacker: Block): number | null {
  if (!lineOfSight(field, block.place, attacker.place)) return null;
  const weapons = WEAPONS.flatMap(
    (name) => weaponAgainst(field, block, name, attacker.place) ?? [],
  );
  const able = weapons.filter((weapon) => canHurt(field, weapon, attacker));
  return able.length === 0 ? null : Math.max(...able.map(({ firepower }) => firepower));
}

function bestCover(field: Field, block: Block, opponent: Block): Modifier[] {
  const { fortified, indoors, lightCover } = field.values.modifiers;
  const { place } = block;
  const { kind, room } = locationOf(field, place);
  const covers: Modifier[] = [];
  if (isFoot(field, block) && field.state.fortified.includes(place))
    covers.push({ kind: 'fortified', value: fortified });
  if (kind === 'zone' && locationOf(field, opponent.place).room !== room)
    covers.push({ kind: 'indoors', value: indoors });
  const screened = faceUpAt(field, place, 'barricade') ?? faceUpAt(field, place, 'wreck');
  if (
    kind === 'trees' ||
    kind === 'roof' ||
    screened ||
    lineOfSight(field, place, opponent.place)?.viewerBehindWall
  ) {
    covers.push({ kind: 'light-cover', value: lightCover });
  }
  return covers.sort((a, b) => b.value - a.value).slice(0, 1);
}

/** The modifiers that either side of a duel may have, cover aside. */
function standing(
  field: Field,
  block: Block,
  opponent: Block,
  opponentFires: boolean,
  led: boolean,
): Modifier[] {
  const { inCommand, byOsl, higher, dark } = field.values.modifiers;
  const blinded =
    isNight(field) &&
    !entryOf(field, block).nightVision &&
    !opponentFires &&
    !isLit(field, opponent.place);
  const above = locationOf(field, block.place).level > locationOf(field, opponent.place).level;
  return [
    { kind: 'in-command', value: led ? inCommand : 0 },
    { kind: 'osl', value: byOsl[block.osl - 1] ?? 0 },
    { kind: 'higher', value: above ? higher : 0 },
    { kind: 'dark', value: blinded ? dark : 0 },
  ];
}

/** A duel before the dice. */
export interface Terms {
  readonly attack: readonly Modifier[];
  readonly defence: readonly Modifier[];
  /** Whether the defender fights back. */
  readonly answered: boolean;
  /** Whether the attacker's weapon can harm it. */
  readonly hurts: boolean;
}

const counting = (modifiers: Modifier[]): Modifier[] =>
  modifiers.filter(({ kind, value }) => kind === 'base' || value !== 0);

/** What a duel takes from each side's command and events, which the other side may not know. */
export interface Readiness {
  readonly attackerInCommand: boolean;
  readonly defenderInCommand: boolean;
  /** No event stops the defender from answering fire. */
  readonly mayAnswer: boolean;
}

export function readinessOf(field: Field, duel: Engagement): Readiness {
  const defender = field.state.blocks[duel.defender]!;
  return {
    attackerInCommand: hasLeaderBonus(field, field.state.blocks[duel.attacker]!),
    defenderInCommand: hasLeaderBonus(field, defender),
    mayAnswer: !isBanned(field, defender, 'reaction-fire'),
  };
}

export function termsOf(field: Field, duel: Engagement, ready = readinessOf(field, duel)): Terms {
  const { modifiers } = field.values;
  const attacker = field.state.blocks[duel.attacker]!;
  const defender = field.state.blocks[duel.defender]!;
  const [own, theirs] = [entryOf(field, attacker).values, entryOf(field, defender).values];
  const fires = duel.mode !== 'assault';
  const weapon = duel.mode === 'assault' ? undefined : own[duel.mode];
  const answer =
    duel.caught || (fires && !ready.mayAnswer)
      ? null
      : fires
        ? answeringFirepower(field, defender, attacker)
        : theirs.assault;
  const stalks = isFoot(field, attacker) && !isFoot(field, defender);
  const close =
    stalks && ep(field.town, attacker.place, defender.place) <= modifiers.closeToVehicleRange;
  const defenceBase =
    answer === null ? theirs.defence : fires ? Math.max(answer, theirs.defence) : answer;
  return {
    attack: counting([
      { kind: 'base', value: fires ? (weapon?.firepower ?? 0) : own.assault },
      ...standing(field, attacker, defender, false, ready.attackerInCommand),
      ...(fires && answer !== null ? bestCover(field, attacker, defender) : []),
      { kind: 'surprise', value: duel.surprise ? modifiers.surprise : 0 },
      { kind: 'after-moving', value: duel.afterMoving ? modifiers.afterMoving : 0 },
      { kind: 'hidden-target', value: duel.blind ? modifiers.hiddenTarget : 0 },
      { kind: 'close-to-vehicle', value: close ? modifiers.closeToVehicle : 0 },
    ]),
    defence: counting([
      { kind: 'base', value: defenceBase },
      ...standing(field, defender, attacker, fires, ready.defenderInCommand),
      ...bestCover(field, defender, attacker),
    ]),
    answered: answer !== null,
    hurts: !fires || (weapon !== undefined && canHurt(field, weapon, defender)),
  };
}

export const total = (modifiers: readonly Modifier[]): number =>
  modifiers.reduce((sum, { value }) => sum + value, 0);

/** Whether a margin is too small to decide anything. */
export const isStandOff = ({ values }: Field, margin: number): boolean =>
  Math.abs(margin) < (values.losses.find((row) => row.veteran > 0)?.margin ?? 0);

/** The OSL that the attacker and the defender lose. `margin` is the attacker's total less the other. */
export function lossesAt(
  field: Field,
  duel: Engagement,
  terms: Terms,
  margin: number,
): [number, number] {
  const [attacker, defender] = [
    field.state.blocks[duel.attacker]!,
    field.state.blocks[duel.defender]!,
  ];
  if (duel.mode === 'assault' && isStandOff(field, margin)) return [terms.answered ? 1 : 0, 1];
  const row = field.values.losses.findLast((other) => other.margin <= Math.abs(margin));
  if (!row || margin === 0) return [0, 0];
  return margin > 0
    ? [0, terms.hurts ? row[defender.quality] : 0]
    : [terms.answered ? row[attacker.quality] : 0, 0];
}
