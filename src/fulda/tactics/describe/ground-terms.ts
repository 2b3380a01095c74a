import { sameJson } from '../../../core/commit.js';
import { enemyOf, type Side } from '../../side.js';
import type { Modifier } from '../events.js';
import { coverAt } from '../rules/duel.js';
import { locationOf, type Field } from '../rules/field.js';
import type { Duel, Duellist } from '../seams/seams.js';
import type { Place } from '../town/town.js';

/** What a place adds to a firefight between a foot block there and one on clear ground. */
export interface GroundTerms {
  /** To the roll of the block there, when it is fired at. */
  readonly defence: readonly Modifier[];
  /** To its roll when it fires, and is answered. */
  readonly attack: readonly Modifier[];
  /** To the roll of an enemy that fires at it. */
  readonly enemy: readonly Modifier[];
}

/** The EP between the two blocks of the duel that is supposed. */
const RANGE = 4;

/** A side's first armed foot block, fresh and on clear ground. The order of battle is no secret. */
function typicalBlock({ plan, values: { maxOsl } }: Field, side: Side, place: Place): Duellist {
  const own = plan.roster.filter((entry) => entry.side === side);
  const { id, type, values } =
    own.find((entry) => entry.values.class === 'foot' && entry.values.light) ?? own[0]!;
  return {
    ...{ id, side, type, values, place, quality: 'veteran', osl: maxOsl },
    ...{ ground: 'clear', level: 0, cover: [], inCommand: false, inDark: false },
    firepower: values.light?.firepower ?? 0,
  };
}

const firefight = (attacker: Duellist, defender: Duellist): Duel => ({
  ...{ attacker, defender, mode: 'light', range: RANGE, answered: true, hurts: true },
  ...{ surprise: false, blind: false, afterMoving: false, reaction: false, caught: false },
});

/** It asks the rules in force for a duel on the place and for one on clear ground, and keeps what differs. */
export function groundTerms(field: Field, place: Place, side: Side): GroundTerms {
  const { kind: ground, level } = locationOf(field, place);
  const [own, foe] = [typicalBlock(field, side, place), typicalBlock(field, enemyOf(side), place)];
  const here = { ...own, ground, level, cover: coverAt(field, place, true, null) };
  // Only another block in the tunnels can fight one there.
  const enemy = ground === 'underground' ? { ...foe, ground, level } : foe;
  function added(duel: Duel, plain: Duel, roll: 'attack' | 'defence'): Modifier[] {
    const usual = field.rules.modifiers(plain)[roll];
    const terms = field.rules.modifiers(duel)[roll];
    return terms.filter((term) => !usual.some((other) => sameJson(other, term)));
  }
  return {
    defence: added(firefight(enemy, here), firefight(foe, own), 'defence'),
    attack: added(firefight(here, enemy), firefight(own, foe), 'attack'),
    enemy: added(firefight(enemy, here), firefight(foe, own), 'attack'),
  };
}
