import * as v from 'valibot';
import { describeUnknownWord, fields, listOf, whole, word } from '../../core/parse.js';
import { quote } from '../../core/suggest.js';
import { SIDES, type Side } from '../side.js';
import { nameSchema, scenarioNumberSchema, withAnyCase } from './arguments.js';
import { D10_FACES } from './dice.js';
import { EVENT_IDS, type EventId } from './events.js';
import { factsSchema, LARGEST_COUNT, type BattleFacts } from './facts.js';
import type { ScenarioNumber } from './scenarios.js';
import type { Candidate } from './subjects.js';

/** What the players tell a battle. Dice that are left out are rolled with the generator. */
export type BattleAction =
  | {
      /** A side rolls on its table of events. */
      readonly type: 'roll-event';
      /** The side that the step names. */
      readonly side: Side;
      /** The die as rolled at the table, from 0 to 9. */
      readonly d10?: number;
    }
  | {
      /** A side tells what the card that it drew brings. */
      readonly type: 'draw-card';
      /** The side that the step names. */
      readonly side: Side;
      /** `null` for a card that brings none of the booklet's events. */
      readonly event: EventId | null;
    }
  | {
      /** A side lists what its event may fall on, and the booklet's rule picks one. */
      readonly type: 'choose-subject';
      /** The side that the step names. */
      readonly side: Side;
      /** The side's forces, or its vehicles, on the map. */
      readonly candidates: readonly Candidate[];
      /** The D10s that settle a tie. */
      readonly rolls?: readonly number[];
    }
  | {
      /** NATO takes the initiative in place of the roll, if the step allows it. */
      readonly type: 'counter-attack';
    }
  | {
      /** Rolls for whether the initiative changes sides. */
      readonly type: 'roll-initiative';
      /** The die as rolled at the table, from 0 to 9. */
      readonly d10?: number;
    }
  | {
      /** Rolls for whether a delayed force may enter. */
      readonly type: 'roll-entry';
      /** The name that the step gives. */
      readonly force: string;
      /** The die as rolled at the table, from 0 to 9. */
      readonly d10?: number;
    }
  | {
      /** The turn has been played on the map. */
      readonly type: 'end-turn';
    }
  | {
      /** Ends the battle, and has it judged. */
      readonly type: 'report';
      /** The final position. */
      readonly facts: BattleFacts;
    };

/** What the players tell a campaign. A battle's actions go to the battle in progress. */
export type CampaignAction =
  | {
      /** Begins to follow a battle turn by turn. A `report` needs none. */
      readonly type: 'start-battle';
      /** One that `nextBattles` lists. */
      readonly scenario: ScenarioNumber;
    }
  | {
      /** Forgets the battle in progress. */
      readonly type: 'abandon-battle';
    }
  | BattleAction;

/** More than a side has blocks, or a tie needs dice. */
export const LONGEST_LIST = 200;

const side = word(SIDES);
const d10 = whole(0, D10_FACES - 1);

const candidates = v.pipe(
  listOf(fields({ id: nameSchema, distance: v.nullable(whole(0, LARGEST_COUNT)) }), LONGEST_LIST),
  v.check(
    (list) => new Set(list.map(({ id }) => id)).size === list.length,
    'Each candidate needs an id of its own',
  ),
);

const BATTLE_OPTIONS = [
  fields({ type: v.literal('roll-event'), side, d10: v.optional(d10) }),
  fields({ type: v.literal('draw-card'), side, event: v.nullable(word(EVENT_IDS)) }),
  fields({
    type: v.literal('choose-subject'),
    side,
    candidates,
    rolls: v.optional(listOf(d10, LONGEST_LIST)),
  }),
  fields({ type: v.literal('counter-attack') }),
  fields({ type: v.literal('roll-initiative'), d10: v.optional(d10) }),
  fields({ type: v.literal('roll-entry'), force: nameSchema, d10: v.optional(d10) }),
  fields({ type: v.literal('end-turn') }),
  fields({ type: v.literal('report'), facts: factsSchema }),
] as const;

const CAMPAIGN_OPTIONS = [
  fields({ type: v.literal('start-battle'), scenario: scenarioNumberSchema }),
  fields({ type: v.literal('abandon-battle') }),
  ...BATTLE_OPTIONS,
] as const;

function actionSchema<const Options extends readonly (typeof CAMPAIGN_OPTIONS)[number][]>(
  options: Options,
) {
  const types = options.map(({ entries }) => entries.type.literal);
  const variants = v.variant('type', options, ({ input, path }) =>
    path
      ? describeUnknownWord(input, types)
      : `Expected an object with a "type", but found ${quote(input)}`,
  );
  return withAnyCase('type', types, variants);
}

export const battleActionSchema: v.GenericSchema<unknown, BattleAction> =
  actionSchema(BATTLE_OPTIONS);

export const campaignActionSchema: v.GenericSchema<unknown, CampaignAction> =
  actionSchema(CAMPAIGN_OPTIONS);
