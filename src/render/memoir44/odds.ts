import type { Flight } from '../../memoir44/expansions/air/flight.js';
import { readField } from '../../memoir44/field.js';
import {
  explainAttack,
  hexName,
  unitAt,
  type Action,
  type UnitId,
  type View,
} from '../../memoir44/index.js';
import { lossOdds } from '../../memoir44/queries/odds.js';
import { actorWith } from '../../memoir44/rules/field.js';
import { makeAttack, type Attack } from '../../memoir44/turn/attack.js';
import { targetBan } from '../../memoir44/turn/fire.js';
import { workOut } from '../../memoir44/turn/modifiers.js';
import { lossesText } from '../odds.js';
import { counted } from '../text.js';

const rollText = (dice: number, odds: readonly number[]): string =>
  `${counted(dice, 'die', 'dice')}; figures lost ${lossesText(odds)}`;

function attackOdds(attack: Attack): string {
  const { dice } = workOut(attack);
  return rollText(dice, lossOdds(attack, dice, true));
}

/** The dice and the odds of an action that attacks. For any other, `null`. */
export function oddsText(view: View, action: Action): string | null {
  switch (action.type) {
    case 'attack': {
      const { units } = view;
      const { dice, odds } = explainAttack(
        view,
        units[action.unit]!.hex,
        units[action.target]!.hex,
      );
      return dice === 0 ? null : rollText(dice, odds);
    }
    case 'target':
    case 'strike': {
      const kind = view.command?.as;
      if (kind !== 'barrage' && kind !== 'air-power') return null;
      const field = readField(view);
      return attackOdds(makeAttack(field, kind, null, field.state.units[action.target]!));
    }
    case 'strafe': {
      const field = readField(view);
      const { path } = view.pending.at(-1) as unknown as Pick<Flight, 'path'>;
      const run = path.slice(path.indexOf(action.hex), path.indexOf(action.to) + 1);
      const attacks = run.flatMap((hex) => {
        const unit = unitAt(field.state, hex);
        return unit && unit.side !== view.viewer ? makeAttack(field, 'strafing', null, unit) : [];
      });
      return attacks
        .filter((attack) => !targetBan(attack))
        .map((attack) => `${hexName(view, attack.to)}: ${attackOdds(attack)}`)
        .join('. ');
    }
    case 'ambush':
    case 'battle-back': {
      const field = readField(view);
      const { units, pending } = field.state;
      const offer = pending.at(-1) as unknown as Record<'defender' | 'attacker', UnitId>;
      const defender = actorWith(field, units[offer.defender]!, null);
      return attackOdds(makeAttack(field, action.type, defender, units[offer.attacker]!));
    }
    default:
      return null;
  }
}
