import * as v from 'valibot';
import { undrafted } from '../../core/drafts.js';
import { HexfrontError, within } from '../../core/errors.js';
import { isFileContents, readJson } from '../../core/json.js';
import { knownScenarios } from '../../core/known-scenarios.js';
import { checkFormat, fields, isRecord, listOf, parseWith, whole } from '../../core/parse.js';
import { remembered } from '../../core/remembered.js';
import { makeTrust } from '../../core/trust.js';
import { nameSchema } from '../campaign/arguments.js';
import { linesOf, scopeSchema, type CampaignScope } from '../campaign/campaign.js';
import { LINE_IDS, LINES } from '../campaign/lines.js';
import { SCENARIO_NUMBERS, type ScenarioNumber } from '../campaign/scenarios.js';
import { scenarios as bundledBattles } from '../tactics/scenario/bundled.js';
import { parseScenario, selfContained } from '../tactics/scenario/parse.js';
import type { Scenario } from '../tactics/scenario/scenario.js';

const FORMAT = 'hexfront-fulda-campaign-scenario';
const VERSION = 1;

/** A campaign to play, with the scenario of each of its battles. */
export interface CampaignScenario {
  /** Tells it from other files. */
  readonly format: 'hexfront-fulda-campaign-scenario';
  /** The version of the format. */
  readonly version: 1;
  /** Its title. */
  readonly name: string;
  /** The lines that it is fought on. */
  readonly scope: CampaignScope;
  /** One for each scenario of those lines, in the booklet's order. */
  readonly battles: readonly Scenario[];
}

const { trust, isTrusted } = makeTrust<CampaignScenario>();

const numbersOf = (scope: CampaignScope): ScenarioNumber[] =>
  linesOf({ scope }).flatMap((line) => LINES[line].scenarios);

export const bundledName = (scope: CampaignScope): string => `The ${scope} campaign`;

export const SCENARIOS: readonly CampaignScenario[] = Object.freeze(
  [...LINE_IDS, 'grand' as const].map((scope) =>
    trust({
      format: FORMAT,
      version: VERSION,
      name: bundledName(scope),
      scope,
      battles: numbersOf(scope).map((number) => bundledBattles[number - 1]!),
    }),
  ),
);

const schema = fields({
  format: v.string(),
  version: whole(1, VERSION),
  name: nameSchema,
  scope: scopeSchema,
  battles: listOf(v.custom(isRecord, "Expected a battle's scenario"), SCENARIO_NUMBERS.length),
});

export function parseCampaignScenario(given: unknown): CampaignScenario {
  const input = undrafted(given);
  if (isTrusted(input)) return input;
  const value = isFileContents(input) ? readJson(input) : input;
  checkFormat(value, FORMAT, VERSION);
  const { name, scope, battles: listed } = parseWith(schema, value, 'invalid-scenario');
  const battles = listed.map((battle, i) => within(`battles[${i}]`, () => parseScenario(battle)));
  const wanted = numbersOf(scope).join(', ');
  const found = battles.map(({ number }) => number).join(', ');
  if (found !== wanted) {
    const cause = `The ${scope} campaign needs the scenarios ${wanted}, but has ${found || 'none'}`;
    throw new HexfrontError('invalid-scenario', cause, 'battles');
  }
  return trust({ format: FORMAT, version: VERSION, name, scope, battles });
}

/** The same campaign with its maps and values written out, so that a save outlives changes to ours. */
export const writtenOut = remembered((scenario: CampaignScenario): CampaignScenario => {
  const battles = scenario.battles.map(selfContained);
  const isWrittenOut = battles.every((battle, i) => battle === scenario.battles[i]);
  return isWrittenOut ? scenario : trust({ ...scenario, battles });
});

const byContent = knownScenarios(parseCampaignScenario, isTrusted);

/** The checked scenario that holds the same as that of a state or a save. */
export const knownScenario = (value: unknown): CampaignScenario =>
  isTrusted(value) ? value : within('scenario', () => byContent(value));

export const battleNumbered = ({ battles }: CampaignScenario, wanted: ScenarioNumber): Scenario =>
  battles.find(({ number }) => number === wanted)!;
