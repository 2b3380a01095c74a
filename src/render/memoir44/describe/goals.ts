import type { GoalsDescription } from '../../../memoir44/index.js';
import { capitalise } from '../../text.js';
import type { Contents } from '../given-game.js';
import type { Lexicon } from '../lexicon.js';
import { summaryOf } from '../summary.js';
import { listed, noteLines, type Line } from './lines.js';

export function goalsLines(goals: GoalsDescription, lexicon: Lexicon, contents: Contents): Line[] {
  const { labelled, descriptions } = lexicon.book;
  const { goals: say, and } = descriptions;
  const { committed, specialRules } = goals;
  return [
    say.title(goals.side),
    say.score(goals, goals.enemy),
    say.kills[`${goals.killsScore}`],
    !goals.mayWin && say.barred,
    ...goals.objectives.map((objective) => say.objective(objective, lexicon)),
    ...noteLines(goals.notes, lexicon),
    committed.length > 0 && say.committed(listed(committed.map(lexicon.card), and)),
    ...specialRules.map((id) => {
      // An add-on without one only plays a terrain or a type of unit, whose own description tells it.
      const summary = lexicon.summary(id);
      return typeof summary === 'string' && labelled(lexicon.title(id), summary);
    }),
    ...goals.houseRules.map(({ id, settings }) => {
      // These words may be those of a game that lacks the rule.
      const summary = summaryOf(
        lexicon,
        contents,
        contents.rules.has(id) ? { ...settings, id } : id,
      );
      return summary ? labelled(lexicon.title(id), capitalise(summary)) : lexicon.title(id);
    }),
  ];
}
