import { WEAPONS, type Engagement, type WeaponName } from '../pending.js';
import { BLOCK_CLASSES, type BlockClass, type Weapon } from '../scenario/values.js';
import type { Duel, Duellist } from '../seams/seams.js';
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

export const harmsClass = ({ upTo }: Weapon, target: BlockClass): boolean =>
  BLOCK_CLASSES.indexOf(target) <= BLOCK_CLASSES.indexOf(upTo);

export const canHurt = (field: Field, weapon: Weapon, target: Block): boolean =>
  harmsClass(weapon, entryOf(field, target).values.class);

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

/** The cover on a place against an opponent on another, or with `null` against one outside, over no wall. */
export function coverAt(
  field: Field,
  place: Place,
  onFoot: boolean,
  against: Place | null,
): Duellist['cover'] {
  const { kind, room } = locationOf(field, place);
  const cover: Duellist['cover'][number][] = [];
  if (onFoot && field.state.fortified.includes(place)) cover.push('fortified');
  if (kind === 'zone' && (against === null || locationOf(field, against).room !== room))
    cover.push('indoors');
  const screened = faceUpAt(field, place, 'barricade') ?? faceUpAt(field, place, 'wreck');
  if (
    kind === 'trees' ||
    kind === 'roof' ||
    screened ||
    (against !== null && lineOfSight(field, place, against)?.viewerBehindWall)
  )
    cover.push('light-cover');
  return cover;
}

function duellistOf(
  field: Field,
  block: Block,
  opponent: Block,
  {
    firepower,
    inCommand,
    underFire,
  }: Pick<Duellist, 'firepower' | 'inCommand'> & { underFire: boolean },
): Duellist {
  const { id, side, quality, osl, place } = block;
  const { type, values, nightVision } = entryOf(field, block);
  const { kind: ground, level } = locationOf(field, place);
  const cover = coverAt(field, place, isFoot(field, block), opponent.place);
  // An opponent that fires is lit by its own shot.
  const inDark = isNight(field) && !nightVision && !underFire && !isLit(field, opponent.place);
  return {
    id,
    side,
    type,
    values,
    quality,
    osl,
    place,
    ground,
    level,
    firepower,
    cover,
    inCommand,
    inDark,
  };
}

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

/** The facts of a duel, as the seams are given them. */
export function duelOf(
  field: Field,
  engagement: Engagement,
  ready = readinessOf(field, engagement),
): Duel {
  const { mode, caught } = engagement;
  const attacker = field.state.blocks[engagement.attacker]!;
  const defender = field.state.blocks[engagement.defender]!;
  const [own, theirs] = [entryOf(field, attacker).values, entryOf(field, defender).values];
  const fires = mode !== 'assault';
  const weapon = fires ? own[mode] : undefined;
  const answer =
    caught || (fires && !ready.mayAnswer)
      ? null
      : fires
        ? answeringFirepower(field, defender, attacker)
        : theirs.assault;
  return {
    ...engagement,
    attacker: duellistOf(field, attacker, defender, {
      firepower: fires ? (weapon?.firepower ?? 0) : own.assault,
      inCommand: ready.attackerInCommand,
      underFire: false,
    }),
    defender: duellistOf(field, defender, attacker, {
      firepower: answer,
      inCommand: ready.defenderInCommand,
      underFire: fires,
    }),
    range: ep(field.town, attacker.place, defender.place),
    answered: answer !== null,
    hurts: !fires || (weapon !== undefined && canHurt(field, weapon, defender)),
  };
}
