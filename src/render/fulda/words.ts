import { HexfrontError } from '../../core/errors.js';
import type { TypesOf } from '../../core/game.js';
import { quote } from '../../core/suggest.js';
import { judgeIn } from '../../fulda/campaign/victory.js';
import type * as fulda from '../../fulda/index.js';
import {
  noEffectOf,
  orderOfBattle,
  toAct,
  type Assumption,
  type BlockId,
  type campaign,
  type CardId,
  type CounterKind,
  type Description,
  type ForceId,
  type LocationKind,
  type Modifier,
  type NoEffect,
  type Outcome,
  type Position,
} from '../../fulda/index.js';
import { requirePosition } from '../../fulda/tactics/play.js';
import { NONE } from '../../fulda/tactics/state.js';
import { printable } from '../text.js';
import { inLanguage, type Translated } from '../words/language.js';
import { lookUp, required } from '../words/look-up.js';
import type { Language, Words } from '../words/words.js';
import type { Lines } from './describing.js';
import { ENGLISH } from './en/index.js';
import { FRENCH } from './fr/index.js';
import { label, sentence, signed } from './names.js';
import { byRules, cardTitle, modifierName } from './own-names.js';
import type { ByType, Decision, Phrases } from './phrases.js';

/**
 * Fulda 1985 in one language. The names of blocks, forces and places are the scenario's, and only
 * the bundled scenarios' have French. `refusal` also takes those of `explainAttack` and of `fulda.campaign`.
 */
export interface FuldaWords extends Words<TypesOf<typeof fulda>> {
  /** Who won a battle or a whole campaign, and by how much. */
  outcome(outcome: campaign.Result | campaign.CampaignOutcome): string;
  /** An event card's title. */
  card(card: CardId | 'hidden'): string;
  /** The name of a kind of location or of counter. */
  terrain(kind: LocationKind | CounterKind | 'unknown'): string;
  /** A block's name, with its side. The id -1, which stands for a secret, gives "A hidden block". */
  block(position: Position, block: BlockId): string;
  /** What a block is, such as "Rifle squad". A type that a scenario adds or renames is not translated. */
  blockType(position: Position, block: BlockId): string;
  /** A force's name. The id -1 gives "A force". */
  force(position: Position, force: ForceId): string;
  /** One term of a duel, with its sign, such as "Light cover +1" or "In command +1 (assumed)". */
  modifier(modifier: Modifier): string;
  /** What the odds of a duel take to be so, as a sentence. */
  assumption(assumption: Assumption): string;
  /** What the side to act is asked, such as "Set up your blocks". The other side's view says only whom it waits for. */
  prompt(position: Position): string;
  /** The name of one of the booklet's events, and in brackets what it does to the side that rolled it. */
  bookletEvent(event: campaign.EventId): string;
  /** A sentence for each line of a verdict. Give a battle's outcome, or an entry of a campaign's `results`. */
  verdict(judged: Pick<Outcome, 'facts'>): string[];
  /** What an earlier battle does to a force, as a sentence. */
  carryOver(carryOver: campaign.CarryOver): string;
  /** What a `describe…` query, `explainMove` or `decision` gave: a title, and then a sentence a line. */
  describe(description: Description): string[];
  /** Why a shot does no harm, as a sentence that starts with "No effect". */
  noEffect(noEffect: NoEffect): string;
}

function phraseFor<Item extends { readonly type: string }>(
  table: ByType<Item>,
  position: Position,
  item: Item,
  place: string,
): string {
  requirePosition(position);
  lookUp<unknown>(table, required(item, place).type, `${place}.type`);
  return table[item.type as Item['type']](item, position);
}

function listed<Entry>(list: readonly Entry[], id: number, kind: string): Entry {
  const entry = typeof id === 'number' ? list[id] : undefined;
  if (entry !== undefined) return entry;
  throw new HexfrontError('invalid-argument', `There is no ${kind} ${quote(id)} in this battle`);
}

function prompt(phrases: Phrases, position: Position): string {
  const side = toAct(position);
  if (side === null) return phrases.battleOver;
  if ((position.viewer ?? side) !== side) return phrases.waitingFor(side);
  return phraseFor(phrases.prompts, position, position.pending.at(-1) as Decision, 'pending');
}

function eventText(phrases: Phrases, position: Position, event: fulda.GameEvent): string {
  const told = sentence(phraseFor(phrases.events, position, event, 'event'));
  const noEffect = noEffectOf(position, event);
  return noEffect ? `${told} ${sentence(phrases.noEffect(noEffect))}` : told;
}

function linesOf({ describers }: Phrases, description: Description): Lines {
  const describer = lookUp(
    describers,
    required(description, 'description').kind,
    'description.kind',
  );
  try {
    return (describer as (description: Description) => Lines)(description);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    const cause = `Expected all that a Fulda query gives for the kind ${quote(description.kind)}`;
    throw new HexfrontError('invalid-argument', cause, 'description');
  }
}

function describe(phrases: Phrases, description: Description): string[] {
  const [title, ...clauses] = linesOf(phrases, description);
  // The lines of a verdict come with their full stops.
  return [
    label(title),
    ...clauses.flatMap((clause) => (clause ? sentence(clause.replace(/\.$/, '')) : [])),
  ];
}

const wordsFrom = (language: Language, phrases: Phrases): FuldaWords =>
  Object.freeze<FuldaWords>({
    language,
    side: (side) => lookUp(phrases.sides, side, 'side'),
    action: (position, action) => label(phraseFor(phrases.actions, position, action, 'action')),
    event: (position, event) => eventText(phrases, position, event),
    refusal: (refusal) => printable(phrases.refusal(required(refusal, 'refusal'))),
    outcome: (outcome) =>
      label(
        phrases.result(
          required(outcome, 'outcome'),
          'scale' in outcome ? outcome.scale : undefined,
        ),
      ),
    card: (card) => cardTitle(phrases.cards, card),
    terrain: (kind) => label(lookUp(phrases.terrain, kind, 'kind')),
    block(position, block) {
      if (block === NONE) return label(phrases.hiddenBlock);
      return printable(
        phrases.block(position, listed(orderOfBattle(position).roster, block, 'block').id),
      );
    },
    blockType: (position, block) =>
      printable(phrases.blockType(listed(orderOfBattle(position).roster, block, 'block'))),
    force(position, force) {
      if (force !== NONE) listed(orderOfBattle(position).forces, force, 'force');
      return label(phrases.force(position, force));
    },
    modifier(modifier) {
      const name = modifierName(phrases.modifiers, required(modifier, 'modifier'));
      const assumed = modifier.assumed ? ` (${phrases.assumed})` : '';
      return label(`${name} ${signed(modifier)}${assumed}${byRules(modifier.rule)}`);
    },
    assumption: (assumption) => sentence(lookUp(phrases.assumptions, assumption, 'assumption')),
    prompt: (position) => label(prompt(phrases, position)),
    bookletEvent(event) {
      const [name, effect] = lookUp(phrases.bookletEvents, event, 'event');
      return label(`${name} (${effect})`);
    },
    verdict: (judged) =>
      judgeIn(phrases.verdict, required(judged, 'judged').facts).lines.map(({ text }) => text),
    carryOver: (carried) => sentence(phrases.carryOver(required(carried, 'carryOver'))),
    describe: (description) => describe(phrases, description),
    noEffect: (noEffect) => sentence(phrases.noEffect(required(noEffect, 'noEffect'))),
  });

const WORDS: Translated<FuldaWords> = { en: wordsFrom('en', ENGLISH), fr: wordsFrom('fr', FRENCH) };

/**
 * The words of Fulda 1985 in a language.
 *
 * @throws `HexfrontError` `invalid-argument` for an unknown language. So do the methods, for an unknown id or type.
 */
export const fuldaWords = (language: Language): FuldaWords => inLanguage(WORDS, language);
