import data from '../../../data/fulda/campaign.json';
import { deepFreeze } from '../../core/commit.js';
import { enemyOf, type Side } from '../side.js';
import { requireScenarioNumber, requireSide } from './arguments.js';
import { requireD10 } from './dice.js';
import { BOOKLET, type ScenarioNumber } from './scenarios.js';

/** Who may take the initiative once without a roll, where, and from which turn. */
export const COUNTER_ATTACK = deepFreeze(data.counterAttack) as {
  readonly scenario: ScenarioNumber;
  readonly side: Side;
  readonly fromTurn: number;
};

/** Who has the initiative after the roll of a turn other than the first. */
export function nextInitiative(scenarioNumber: ScenarioNumber, holder: Side, d10: number): Side {
  requireScenarioNumber(scenarioNumber);
  requireSide(holder, 'holder');
  requireD10(d10);
  return d10 <= BOOKLET[scenarioNumber].staysOn ? holder : enemyOf(holder);
}
