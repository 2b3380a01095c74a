import { listOf, truth, whole } from '../../../core/parse.js';
import { quote } from '../../../core/suggest.js';
import { SECTIONS } from '../../board/board.js';
import { hexesSchema, sideSchema } from '../piece-schemas.js';
import type { Objective, Scenario } from '../scenario.js';
import type { AirStrikes, SpecialRules } from '../special-rules.js';
import { readAirDrops } from './air-drop.js';
import type { Part } from './part.js';
import { lookUp } from './tables.js';
import { medalsSchema } from './tags.js';

/** Reads the option under `key`, and returns the scenario with it. */
type OptionReader = (scenario: Scenario, options: Part, key: string) => Scenario;

const withRules = (scenario: Scenario, rules: SpecialRules): Scenario => ({
  ...scenario,
  specialRules: { ...scenario.specialRules, ...rules },
});

const withAirStrikes = (scenario: Scenario, strikes: AirStrikes): Scenario =>
  withRules(scenario, { airStrikes: [...(scenario.specialRules?.airStrikes ?? []), strikes] });

const OPTIONS: Readonly<Record<string, OptionReader>> = {
  airdrop: (scenario, options, key) =>
    withRules(scenario, { airDrops: readAirDrops(options.part(key), scenario) }),

  air_strikes_rules: (scenario, options, key) =>
    withAirStrikes(scenario, { side: options.required(key, sideSchema) }),

  hill317: (scenario, options, key) =>
    withAirStrikes(scenario, {
      side: 'allies',
      whileHolding: options.required(key, hexesSchema(scenario.board)),
    }),

  empty_section_medals(scenario, options, key) {
    const option = options.part(key);
    const indices = option.required('sections', listOf(whole(0, 2), SECTIONS.length));
    const medals = option.optional('count_for', medalsSchema);
    const objective: Objective = {
      kind: 'empty-section',
      side: option.required('side', sideSchema),
      sections: indices.map((index) => SECTIONS[index]!),
      medals: medals === 1 ? undefined : medals,
    };
    option.finish(`the option ${quote(key)}`);
    return { ...scenario, objectives: [...(scenario.objectives ?? []), objective] };
  },

  infantry_exit_counts_2(scenario, options, key) {
    if (!options.required(key, truth())) return scenario;
    const objectives = scenario.objectives?.map((objective) =>
      objective.kind === 'exit' ? { ...objective, infantryMedals: 2 } : objective,
    );
    return { ...scenario, objectives };
  },
};

/** The scenario with the special rules that an `options` object switches on. */
export function applyOptions(scenario: Scenario, options: Part): Scenario {
  // In a fixed order, because that of a file's keys varies.
  for (const key of options.keys().sort()) {
    if (!options.has(key)) continue;
    const read = lookUp(OPTIONS, key);
    if (read) scenario = read(scenario, options, key);
    else options.warn('unknown-option', `The option ${quote(key)} is not known, so it is ignored`);
  }
  return scenario;
}
