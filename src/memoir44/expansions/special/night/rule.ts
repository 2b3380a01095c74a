import { countFace } from '../../../dice.js';
import { refusal } from '../../../refusals.js';
import { emit, roll, type Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import type { Attack } from '../../../turn/attack.js';
import { beginOrders } from '../../../turn/cards.js';
import { ANY_ONE_UNIT } from '../../../turn/quotas.js';
import type { AirStrikeSeams } from '../air-strikes/rule.js';
import {
  dice,
  darkest,
  daylight,
  visibility,
  visibilityOf,
  isDark,
  isFalling,
} from './darkness.js';

const id = 'night';
const TOO_DARK = refusal<NightTerms>(
  'too-dark',
  'The target is beyond what can be seen in the dark',
);

function rollVisibility(field: Field): void {
  const { state } = field;
  const before = visibilityOf(state);
  if (before === (isFalling(state) ? darkest : daylight)) return;
  const why = { side: state.active, purpose: 'visibility', rule: id } as const;
  const stars = countFace(roll<NightTerms>(field, dice, why), 'star');
  if (stars === 0) return;
  const value = isFalling(state)
    ? Math.max(darkest, before - stars)
    : Math.min(daylight, before + stars);
  visibility.set(state, value);
  emit<NightTerms>(field, { type: 'rule-applied', rule: id, effect: 'visibility', value });
}

const isUnseen = ({ field: { state }, kind, range }: Attack): boolean =>
  (kind === 'battle' || kind === 'overrun') && isDark(state) && range > visibilityOf(state);

export interface NightTerms {
  refusal: 'too-dark';
  effect: 'visibility';
  purpose: 'visibility';
  notes: { visibility: number };
  /** @internal */
  seams: AirStrikeSeams;
}

/** Visibility limits every unit's range. In the dark, Air Power and Barrage only order one unit. */
export const night = makeRule<NightTerms>({
  id,
  marks: [visibility],
  describe: { goals: ({ state }) => ({ visibility: isDark(state) && visibilityOf(state) }) },
  amend: (below) => ({
    setUp(field) {
      visibility.set(field.state, isFalling(field.state) ? daylight : darkest);
      below.setUp(field);
    },

    startTurn(field) {
      below.startTurn(field);
      const { active, outcome, scenario } = field.state;
      if (!outcome && active === (scenario.specialRules?.night?.rolledBy ?? 'allies')) {
        rollVisibility(field);
      }
    },

    // A ban, not a shorter row of dice, so that it holds under rules that replace that row.
    attackBan: (attack) => (isUnseen(attack) ? TOO_DARK : below.attackBan(attack)),

    hasAirStrikes: (field) => !isDark(field.state) && below.hasAirStrikes(field),

    resolveCard(field, command) {
      const bombards = command.as === 'barrage' || command.as === 'air-power';
      if (bombards && isDark(field.state)) beginOrders(field, command, ANY_ONE_UNIT);
      else below.resolveCard(field, command);
    },
  }),
});
