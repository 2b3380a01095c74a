import { explainAttack, type Action, type Place, type View } from '../../fulda/index.js';
import type { Engagement } from '../../fulda/tactics/pending.js';
import { lossesText } from '../odds.js';

function duelText(view: View, block: number, to: Place, mode: Engagement['mode']): string {
  const from = view.blocks.find(({ id }) => id === block)!.place;
  const { refusal, odds, attackerOdds } = explainAttack(view, from, to, mode);
  if (refusal) return `No odds: ${refusal.reason}`;
  const risk = attackerOdds[0] === 1 ? 'you risk none' : `you lose ${lossesText(attackerOdds)}`;
  return `OSL lost ${lossesText(odds)}; ${risk}`;
}

/** The odds of an action that starts a duel, or why the side cannot know them. For any other, `null`. */
export function oddsText(view: View, action: Action): string | null {
  const { activation } = view.camps[view.viewer];
  const pending = view.pending.at(-1);
  if (action.type === 'opportunity-fire' && pending?.type === 'opportunity') {
    return duelText(view, action.block, pending.place, action.weapon);
  }
  if (!activation || (action.type !== 'fire' && action.type !== 'assault')) return null;
  const mode = action.type === 'fire' ? action.weapon : action.type;
  return duelText(view, activation.block, action.place, mode);
}
