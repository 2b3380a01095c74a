import * as v from 'valibot';
import { byType } from '../../core/parse.js';
import { SECTIONS } from '../board/board.js';
import { FACES } from '../dice.js';
import {
  ATTACK_KINDS,
  MODIFIER_KINDS,
  MOVE_KINDS,
  type FaceChange,
  type GameEvent,
  type Modifier,
} from '../events.js';
import type { Check, Checks, FieldChecks } from '../rules/checks.js';
import { ENDINGS, type Outcome } from '../state.js';
import { namesIn, type Tables } from '../tables.js';

export const outcomeSchema = (is: Checks): Check<Outcome> =>
  is.object<Outcome>({
    winner: is.orNull(is.side),
    reason: is.oneOf(ENDINGS),
    medals: is.object({ allies: is.count, axis: is.count }),
  });

type EventChecks = { [E in GameEvent as E['type']]: FieldChecks<Omit<E, 'type'>> };

export function eventSchema(is: Checks, tables: Tables): Check<GameEvent> {
  const [cards, kinds] = [namesIn(tables.cards), namesIn(tables.terrain)];
  const { side, unit, card, count, word: rule } = is;
  const hex = is.hexOrNowhere;
  const face = is.oneOf(FACES);
  const faces = is.listOf(face);
  const kind = is.oneOf(kinds);
  const change = is.between(-99, 99);
  const modifier = is.object<Modifier>({
    kind: is.oneOf(MODIFIER_KINDS),
    dice: change,
    rule,
    source: is.orNull(is.oneOf([...cards, ...kinds])),
  });
  const variants: EventChecks = {
    'turn-started': { side, turn: is.turn },
    'card-played': { side, card, as: card, section: is.orNull(is.oneOf(SECTIONS)) },
    // A sampled state keeps the events of its view.
    'card-drawn': { side, card: is.oneOf([...cards, 'hidden']) },
    'card-discarded': { side, card, rule },
    'deck-rebuilt': { rule },
    ordered: { unit, hex },
    moved: { unit, from: hex, to: hex, how: is.oneOf(MOVE_KINDS), rule },
    arrived: { unit, hex, rule },
    'left-board': { unit, hex, rule },
    'attack-declared': { attacker: unit, target: unit, from: hex, to: hex },
    'attack-lost': { attacker: unit },
    attacked: {
      side,
      kind: is.oneOf(ATTACK_KINDS),
      attacker: is.orNull(unit),
      target: unit,
      from: hex,
      to: hex,
      modifiers: is.listOf(modifier),
      hitOn: faces,
      faceChanges: is.listOf(is.object<FaceChange>({ face, hits: is.boolean, rule })),
      faces,
      hits: count,
      hitRules: v.optional(is.listOf(rule)),
      flags: count,
    },
    rolled: { side, purpose: is.word, unit: is.orNull(unit), faces, rule },
    'flags-ignored': { unit, hex, flags: count, rule },
    'figures-lost': { unit, hex, figures: count, cause: is.word, rule },
    'figures-gained': { unit, hex, figures: count, rule },
    eliminated: { unit, hex },
    'terrain-added': { hex, kind, rule },
    'terrain-removed': { hex, kind, rule },
    'objective-changed': { objective: is.between(0, 9999), holder: is.orNull(side) },
    'medals-changed': { side, medals: count, change },
    'rule-applied': {
      rule,
      effect: is.word,
      side: v.optional(side),
      unit: v.optional(unit),
      hex: v.optional(hex),
      value: v.optional(v.union([v.number(), v.string()])),
    },
    'game-ended': { outcome: outcomeSchema(is) },
  };
  return byType(new Map(Object.entries(variants).map(([type, checks]) => [type, () => checks])));
}
