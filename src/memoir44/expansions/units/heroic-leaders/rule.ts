import table from '../../../../../data/memoir44/expansions/units.json';
import { distance, type Hex } from '../../../../core/hex.js';
import { refusal } from '../../../refusals.js';
import { emit, roll, schedule, type Actor, type Field } from '../../../rules/field.js';
import { defineHandler } from '../../../rules/handler.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import { checkTraits } from '../../../scenario/terms-checks.js';
import { enemyOf, type Side } from '../../../side.js';
import { isOnBoard, type Unit, type UnitId } from '../../../state.js';
import { scoreKill } from '../../../turn/medals.js';
import { MOST_LEADERS, leaders, leadersWith } from './leaders.js';
import { isWheeled } from '../vehicles/kinds.js';

export type LeaderAction = {
  /** Chooses which of the nearest infantry units a leader joins, when his own is lost. */
  type: 'join';
  /** His new unit. */
  unit: UnitId;
};

export interface LeaderSeams {
  /** Whether a unit has a heroic leader's die, and may ignore his flag. */
  isInspired: (unit: Actor) => boolean;
}

/** A leader whose unit was eliminated on `hex`. */
interface Stranded<T extends string> {
  readonly type: T;
  readonly side: Side;
  readonly hex: Hex;
}
type Fate = Stranded<'leader-fate'>;
type Escape = Stranded<'leader-escape'>;

const id = 'heroic-leaders';
const NOT_NEAREST = refusal<HeroicLeadersTerms>(
  'not-nearest',
  'The leader joins one of the nearest infantry units',
);

export const leaderSeams = openSeams<LeaderSeams>({
  isInspired: ({ unit }) => leadersWith(unit) > 0,
});

function nearestInfantry(field: Field, { side, hex }: Escape): Unit[] {
  const friends = field.state.units.filter(
    (unit) =>
      unit.side === side &&
      isOnBoard(unit) &&
      field.rules.profile(field, unit).class === 'infantry' &&
      !isWheeled(unit) &&
      field.rules.holdsGround(field, unit),
  );
  const away = (unit: Unit): number => distance(field.board, hex, unit.hex);
  const least = Math.min(...friends.map(away));
  return friends.filter((unit) => away(unit) === least);
}

function join(field: Field, unit: Unit): void {
  leaders.set(unit, Math.min(leadersWith(unit) + 1, MOST_LEADERS));
  const { side, hex } = unit;
  emit<HeroicLeadersTerms>(field, {
    type: 'rule-applied',
    rule: id,
    effect: 'leader-joined',
    side,
    unit: unit.id,
    hex,
  });
}

const fateHandler = defineHandler<Fate, HeroicLeadersTerms>({
  type: 'leader-fate',
  fields: (is) => ({ side: is.side, hex: is.hex }),
  run(field, { side, hex }) {
    const why = { side: enemyOf(side), purpose: 'leader-fate', rule: id } as const;
    if (!roll<HeroicLeadersTerms>(field, table.leaders.fateDice, why).includes('star')) {
      return schedule<Escape>(field, { type: 'leader-escape', side, hex });
    }
    emit<HeroicLeadersTerms>(field, {
      type: 'rule-applied',
      rule: id,
      effect: 'leader-killed',
      side,
      hex,
    });
    scoreKill(field, enemyOf(side), table.leaders.medals);
  },
});

const escapeHandler = defineHandler<Escape, HeroicLeadersTerms>({
  type: 'leader-escape',
  fields: (is) => ({ side: is.side, hex: is.hex }),
  options(field, escape, out) {
    const nearest = nearestInfantry(field, escape);
    if (nearest.length > 1) for (const unit of nearest) out.push({ type: 'join', unit: unit.id });
  },
  perform(field, _, action) {
    if (action.type === 'join') join(field, field.state.units[action.unit]!);
  },
  run(field, escape) {
    const [unit] = nearestInfantry(field, escape);
    const { side, hex } = escape;
    if (unit) join(field, unit);
    else
      emit<HeroicLeadersTerms>(field, {
        type: 'rule-applied',
        rule: id,
        effect: 'leader-withdrew',
        side,
        hex,
      });
  },
  refuse: (_field, _pending, action) => (action.type === 'join' ? NOT_NEAREST : null),
});

export interface HeroicLeadersTerms {
  action: LeaderAction;
  decision: 'leader-escape';
  refusal: 'not-nearest';
  effect: 'leader-joined' | 'leader-killed' | 'leader-withdrew';
  purpose: 'leader-fate';
  notes: { leaders: number };
  question: Escape;
}

/** A leader gives his unit a die and lets it ignore a flag. He may outlive it. */
export const heroicLeaders = makeRule<HeroicLeadersTerms>({
  id,
  checkTerms: checkTraits,
  asks: [leaderSeams],
  actions: { join: { unit: 'unit' } },
  handlers: [fateHandler, escapeHandler],
  marks: [leaders],
  describe: { unit: ({ unit }) => ({ leaders: leadersWith(unit) || null }) },
  amend: (below) => ({
    bonus(attack) {
      const { field, attacker } = attack;
      const inspired = attacker !== null && leaderSeams.of(field).isInspired(attacker);
      return below.bonus(attack) + (inspired ? table.leaders.dice : 0);
    },

    ignorableFlags(attack) {
      const inspired = leaderSeams.of(attack.field).isInspired(attack.target);
      return Math.max(below.ignorableFlags(attack), inspired ? table.leaders.flags : 0);
    },

    eliminate(field, unit) {
      const { side, hex } = unit;
      const stranded = isOnBoard(unit) ? leadersWith(unit) : 0;
      if (stranded > 0) leaders.set(unit, 0);
      below.eliminate(field, unit);
      for (let i = 0; i < stranded; i++) schedule<Fate>(field, { type: 'leader-fate', side, hex });
    },
  }),
});
