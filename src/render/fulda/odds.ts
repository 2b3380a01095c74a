import { explainAction, type Action, type DuelOdds, type View } from '../../fulda/index.js';
import { lossesText } from '../odds.js';
import { noEffectText } from './en/obstacles.js';
import { label } from './names.js';

function bothLosses({ odds, attackerOdds }: DuelOdds): string {
  const risk = attackerOdds[0] === 1 ? 'you risk none' : `you lose ${lossesText(attackerOdds)}`;
  return `OSL lost ${lossesText(odds)}; ${risk}`;
}

/** The odds of an action that starts a duel, or why the side cannot know them. For any other, `null`. */
export function oddsText(view: View, action: Action): string | null {
  const [duel] = explainAction(view, action);
  if (!duel) return null;
  const warning = duel.noEffect ? `. ${label(noEffectText(duel.noEffect))}` : '';
  if (duel.refusal) return `No odds: ${duel.refusal.reason}${warning}`;
  if (duel.assumed.length === 0) return bothLosses(duel);
  return `At worst, ${bothLosses(duel.worst)}. At best, ${bothLosses(duel.best)}`;
}
