import type { MoveExplanation } from '../../../memoir44/index.js';
import { capitalise } from '../../text.js';
import type { Lexicon } from '../lexicon.js';
import { refusalText } from '../refusal.js';
import { listed, type Line } from './lines.js';

export function moveLines(move: MoveExplanation, lexicon: Lexicon): Line[] {
  const { book, credit } = lexicon;
  const { move: say, card, and } = book.descriptions;
  const to = move.names.at(-1)!;
  const because = (refusal: NonNullable<MoveExplanation['refusal']>): string =>
    capitalise(refusalText(refusal, lexicon)) + (refusal.rule ? credit(refusal.rule) : '');
  if (move.refusal?.code === 'not-an-option')
    return [say.refused(to), say.cannotStop + (move.refusal.rule ? credit(move.refusal.rule) : '')];
  if (move.refusal) {
    // Any other occupant is named as the obstacle.
    const isOwnHex = move.refusal.code === 'hex-occupied' && !move.refusal.obstacle;
    return [say.refused(to), isOwnHex ? say.alreadyThere : because(move.refusal)];
  }
  const where = ({ terrain, name }: MoveExplanation['removes'][number]): string =>
    `${lexicon.terrain(terrain ?? 'countryside').text} ${book.places.on} ${name}`;
  const untold = move.rules.filter((rule) => rule !== move.battleRefusal?.rule);
  return [
    say.title(to),
    move.names.length > 1 && say.via(move.names.slice(0, -1).join(', ')),
    say.cost(move.cost, move.left),
    move.battleRefusal ? because(move.battleRefusal) : say.mayBattle,
    ...move.risks.map((risk) => say.risk(where(risk), risk.dice) + credit(risk.rule)),
    ...move.removes.map((removal) => say.removes(where(removal)) + credit(removal.rule)),
    move.card && say.under(lexicon.card(move.card)),
    untold.length > 0 && card.changedBy(listed(untold.map(lexicon.title), and)),
  ];
}
