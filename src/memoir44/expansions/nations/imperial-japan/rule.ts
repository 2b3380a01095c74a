import table from '../../../../../data/memoir44/expansions/nations.json';
import { groundAt } from '../../../board/landscape.js';
import { shelters } from '../../../board/terrain.js';
import type { Actor, Ordered } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import { CLOSE_ONLY } from '../../../turn/fire.js';
import { isJapanese } from '../nationals.js';

const { flags, fullStrengthDice, charge } = table.japanese;

const isSheltered = ({ field, unit, arm }: Actor): boolean =>
  groundAt(field, unit.hex).features.some(
    (feature) =>
      shelters(feature, field.tables.terrain[feature.kind], unit.side) &&
      field.tables.terrain[feature.kind].flags[arm] > 0,
  );

const isAtFullStrength = ({ unit, profile }: Actor): boolean =>
  unit.figures >= Math.max(unit.strength, profile.figures);

/** An early weapon team, which either moves or battles, does not charge. */
const mayCharge = (mover: Actor): boolean =>
  mover.profile.moveAndBattle > 0 && mover.profile.moveAndBattle < charge && isJapanese(mover);

/** The unit with the charge as its own allowance, so that a road adds to it as to any other. */
const charging = (mover: Ordered): Ordered => ({
  ...mover,
  profile: { ...mover.profile, moveAndBattle: charge },
});

/** Japanese infantry stands its ground, strikes harder at full strength, and charges. */
export const imperialJapan = makeRule<{
  notes: { 'stands-firm': number; 'full-strength-dice': number; charges: number };
}>({
  id: 'imperial-japan',
  describe: {
    unit: (actor) => ({
      'stands-firm': isJapanese(actor) && flags,
      'full-strength-dice': isJapanese(actor) && fullStrengthDice,
      charges: mayCharge(actor) && charge,
    }),
  },
  amend: (below) => ({
    voidFlags(attack) {
      const { target } = attack;
      const own = isJapanese(target) ? flags + (isSheltered(target) ? 1 : 0) : 0;
      return Math.max(own, below.voidFlags(attack));
    },

    ignorableFlags: (attack) =>
      below.ignorableFlags(attack) + (isJapanese(attack.target) ? flags : 0),

    bonus(attack) {
      const { attacker, range } = attack;
      const earned = range === 1 && attacker && isJapanese(attacker) && isAtFullStrength(attacker);
      return below.bonus(attack) + (earned ? fullStrengthDice : 0);
    },

    battleAllowance: (mover) => below.battleAllowance(mayCharge(mover) ? charging(mover) : mover),

    attackBan(attack) {
      const { attacker, range } = attack;
      if (range > 1 && attacker?.order && mayCharge(attacker)) {
        if (attacker.order.spent > below.battleAllowance(attacker as Ordered)) return CLOSE_ONLY;
      }
      return below.attackBan(attack);
    },
  }),
});
