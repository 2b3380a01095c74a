import type { RuleReport } from '../../memoir44/custom/presentation.js';
import { findIn } from '../words/look-up.js';
import type { EventOf, Noun } from './phrasebook.js';
import type { Scene } from './scene.js';

/** What an event tells of its effect. Each effect reads only the parts that it comes with. */
export interface Report extends RuleReport, Pick<Scene, 'card'> {
  /** The unit, or else the side. */
  readonly who: Noun;
  /** The same, with the hex. */
  readonly placed: Noun;
  readonly on: string;
  /** The event's value, as a number. */
  readonly count: number;
  /** The event's value, as the name of a section. */
  readonly section: string;
  /** The event's value, as it stands. */
  readonly value: string;
}

/** The sentence for an effect, if it has one. */
export function effectText(event: EventOf<'rule-applied'>, scene: Scene): string | undefined {
  const { rule, effect, side, hex, value } = event;
  const { book, find } = scene.lexicon;
  const tell = find('effects', effect, [rule]);
  if (!tell) return undefined;
  const owner = side ? book.army(side) : book.anySide;
  const subject = (at?: number) => (event.unit === undefined ? owner : scene.unit(event.unit, at));
  const placed = subject(hex);
  return tell({
    subject: placed.text,
    plural: placed.plural,
    feminine: placed.feminine,
    does: (singular, plural) => `${placed.text} ${placed.plural ? plural : singular}`,
    who: subject(),
    placed,
    on: hex === undefined ? '' : scene.on(hex),
    count: Number(value),
    section: findIn(book.sections, String(value)) ?? String(value),
    value: String(value),
    card: scene.card,
  });
}
