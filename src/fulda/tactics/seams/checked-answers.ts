import * as v from 'valibot';
import { HexfrontError } from '../../../core/errors.js';
import { fields, isRecord, listOf, parseWith } from '../../../core/parse.js';
import { checkedNumber, refuseRule } from '../../../core/rules/definition.js';
import { quote } from '../../../core/suggest.js';
import { EVENT_IDS } from '../../campaign/events.js';
import type { Side } from '../../side.js';
import { MODIFIER_KINDS, type Modifier } from '../events.js';
import { CARD_IDS } from '../state.js';
import { isOwnName, ruleOfName } from './own-names.js';
import type { DuelLosses, EventCard, Seams } from './seams.js';

// A user's answers go into states and saves, so each is checked first.

/** These keep the odds quick to work out, and exact. */
export const MOST_DICE = 6;
export const MOST_FACES = 20;
const MOST_TERMS = 30;
const MOST_CARDS = 100;
const LARGEST_NUMBER = 99;

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const bothSides = <Item extends v.GenericSchema>(item: Item, most: number) =>
  fields({ attack: listOf(item, most), defence: listOf(item, most) });

/** One of the library's names, or one of this rule or of a rule below it. */
const nameIn = <Name extends string>(ours: readonly string[], ids: readonly string[]) =>
  v.custom<Name>(
    (name) => ours.includes(name as string) || (isOwnName(name) && ids.includes(ruleOfName(name))),
    ({ input }) =>
      `Expected one of the library's names, or one such as "${ids.at(-1)}/my-name", but found ${quote(input)}`,
  );

function schemasFor(ids: readonly string[]) {
  const id = nameIn<EventCard['id']>(CARD_IDS, ids);
  const event = v.picklist(EVENT_IDS.filter((other) => other !== 'draw-card'));
  const amount = between(0, LARGEST_NUMBER);
  const term = fields({
    kind: nameIn<Modifier['kind']>(MODIFIER_KINDS, ids),
    value: between(-LARGEST_NUMBER, LARGEST_NUMBER),
    rule: v.optional(v.string()),
  });
  const card = v.variant('effect', [
    fields({ id, effect: v.literal('event'), event }),
    fields({ id, effect: v.picklist(['activations', 'restore']), amount }),
    fields({ id, effect: v.picklist(['reveal', 'fortify']) }),
  ]);
  const die = v.pipe(listOf(between(0, MOST_FACES), MOST_FACES), v.minLength(1));
  return {
    modifiers: bothSides(term, MOST_TERMS),
    dice: bothSides(die, MOST_DICE),
    cards: listOf(card, MOST_CARDS),
  };
}

/** Each term that is not one of those below gets the rule's name. */
const credited = (id: string, terms: readonly Modifier[], below: readonly Modifier[]): Modifier[] =>
  terms.map(
    ({ kind, value }) =>
      below.find((term) => term.kind === kind && term.value === value) ?? {
        kind,
        // Minus zero would not survive being saved.
        value: value + 0,
        rule: id,
      },
  );

function checkedLosses(id: string, losses: DuelLosses): DuelLosses {
  if (!isRecord(losses) || typeof losses.fallsBack !== 'boolean')
    refuseRule(id, 'losses must return { attacker, defender, fallsBack }');
  return {
    attacker: checkedNumber(id, losses.attacker, 0, LARGEST_NUMBER, 'losses.attacker'),
    defender: checkedNumber(id, losses.defender, 0, LARGEST_NUMBER, 'losses.defender'),
    fallsBack: losses.fallsBack,
  };
}

function checkDeck(id: string, deck: readonly EventCard[], official: readonly EventCard[]): void {
  deck.forEach((card, index) => {
    if (deck.findIndex((other) => other.id === card.id) !== index)
      refuseRule(id, `The card "${card.id}" is in the deck twice: give each copy its own id`);
    // The type of the action that plays one of our cards says what it is played on.
    if (official.some((other) => other.id === card.id && other.effect !== card.effect))
      refuseRule(id, `The card "${card.id}" has another effect: give it an id of its own`);
  });
}

/**
 * A rule's seams, each with its answer checked. `ids` are those of the rules up to this one, which is
 * the last. A seam that the rule leaves alone is never called.
 */
export function checkedAnswers(
  ids: readonly string[],
  own: Seams,
  below: Seams,
  official: Seams,
): Seams {
  const id = ids.at(-1)!;
  const schemas = schemasFor(ids);

  function read<Schema extends v.GenericSchema>(seam: string, schema: Schema, answer: unknown) {
    try {
      return parseWith(schema, answer, 'invalid-rule', seam);
    } catch (error) {
      if (error instanceof HexfrontError) refuseRule(id, error.message);
      throw error;
    }
  }

  const decks: Partial<Record<Side, readonly EventCard[]>> = {};

  function readDeck(side: Side): readonly EventCard[] {
    const deck = read('cards', schemas.cards, own.cards(side));
    checkDeck(id, deck, official.cards(side));
    return deck;
  }

  return {
    modifiers(duel) {
      const { attack, defence } = read('modifiers', schemas.modifiers, own.modifiers(duel));
      const before = below.modifiers(duel);
      return {
        attack: credited(id, attack, before.attack),
        defence: credited(id, defence, before.defence),
      };
    },
    dice: (duel) => read('dice', schemas.dice, own.dice(duel)),
    losses: (duel, roll) => checkedLosses(id, own.losses(duel, roll)),
    stepCost(step) {
      const cost = own.stepCost(step);
      // With a free step, an activation could go on for ever.
      return cost === null ? null : checkedNumber(id, cost, 1, LARGEST_NUMBER, 'stepCost');
    },
    activations: (impulse) =>
      checkedNumber(id, own.activations(impulse), 0, LARGEST_NUMBER, 'activations') + 0,
    cards: (side) => (decks[side] ??= readDeck(side)),
  };
}
