import { listOf, truth, whole, word } from '../../../core/parse.js';
import { SECTIONS } from '../../board/board.js';
import { SIDES } from '../../side.js';
import { PRINTED } from '../../tables.js';
import { LIMITS } from '../limits.js';
import { hexesSchema, sideSchema } from '../piece-schemas.js';
import { hasExit } from '../pieces.js';
import type { Objective, Scenario } from '../scenario.js';
import type { AirStrikes, SpecialRules } from '../special-rules.js';
import { readAirDrops } from './air-drop.js';
import type { Enlist } from './armies.js';
import { readBreakthroughs, readPassengers } from './arrivals.js';
import { markedBridges, readDemolition } from './demolition.js';
import type { Contents } from './hexagons.js';
import type { Part } from './part.js';
import { lookUp } from './tables.js';
import { medalsSchema } from './tags.js';
import type { Warnings } from './warnings.js';

interface Pieces {
  readonly hexes: readonly Contents[];
  readonly enlist: Enlist;
  readonly warnings: Warnings;
}

/** The option under `key`, and the scenario so far. */
interface Reading extends Pieces {
  readonly scenario: Scenario;
  readonly options: Part;
  readonly key: string;
}

/** Gives the scenario with the option. */
type OptionReader = (reading: Reading) => Scenario;

/** For an option that only sets special rules, or, giving `undefined`, nothing. */
const rules =
  (read: (reading: Reading, old: SpecialRules) => SpecialRules | undefined): OptionReader =>
  (reading) => {
    const { scenario } = reading;
    const added = read(reading, scenario.specialRules ?? {});
    return added ? { ...scenario, specialRules: { ...scenario.specialRules, ...added } } : scenario;
  };

const isSet = ({ options, key }: Reading) => options.lenient(key, truth());
const sideOf = ({ options, key }: Reading) => options.lenient(key, sideSchema);

const switchFor = (added: SpecialRules): OptionReader =>
  rules((reading) => (isSet(reading) ? added : undefined));

/** Reads an option that is an object, and warns of what is left in it. */
function within<T>({ options, key }: Reading, read: (option: Part) => T): T {
  const option = options.part(key);
  const result = read(option);
  option.finish('option', key);
  return result;
}

const withStrikes = ({ airStrikes = [] }: SpecialRules, strikes: AirStrikes): SpecialRules => ({
  airStrikes: [...airStrikes, strikes],
});

const airDrop = ({ isLater }: { isLater: boolean }): OptionReader =>
  rules(({ options, key, enlist }, { airDrops = [] }) => ({
    airDrops: [...airDrops, ...readAirDrops(options.part(key), { enlist, isLater })],
  }));

export const BOMBARD_DECK = 'AIR_POWER_AS_ARTILLERY_BOMBARD_DECK';

/** The options that are `true` or absent, and each give one special rule a plain value. */
export const SWITCHES: Readonly<Record<string, SpecialRules>> = {
  blitz_rules: { blitz: true },
  british_commonwealth: { commonwealth: 'allies' },
  gung_ho: { marines: 'allies' },
  italy_high_command: { italianHighCommand: 'axis' },
  italy_royal_army: { italian: 'axis' },
  north_african_desert_rules: { desert: true },
};

const OPTIONS: Readonly<Record<string, OptionReader>> = {
  ...Object.fromEntries(Object.entries(SWITCHES).map(([key, added]) => [key, switchFor(added)])),
  night_visibility_reverse_rule: switchFor({ night: { falling: true } }),
  airdrop: airDrop({ isLater: false }),
  airdrop2: airDrop({ isLater: true }),

  night_visibility_rules: rules((reading, { night = {} }) =>
    isSet(reading) ? { night } : undefined,
  ),

  night_visibility_team_turn: rules((reading, { night }) => {
    const rolledBy = sideOf(reading);
    return night && { night: { ...night, rolledBy } };
  }),

  russian_commissar_rule: rules((reading) => {
    const commissar = sideOf(reading);
    return commissar && { commissar };
  }),

  partial_blitz_rules: rules(({ options, key }) => {
    const slow = options.lenient(key, word([...SIDES, 'all']));
    return slow && { slowArmour: slow === 'all' ? SIDES : [slow] };
  }),

  air_strikes_rules: rules((reading, old) => {
    const side = sideOf(reading);
    return side && withStrikes(old, { side });
  }),

  hill317: rules(({ scenario, options, key }, old) =>
    withStrikes(old, {
      side: 'allies',
      whileHolding: options.required(key, hexesSchema(scenario.board)),
    }),
  ),

  deck_name: rules(({ options, key }) => {
    const deck = options.lenient(key, word([BOMBARD_DECK]));
    return deck && { airPowerAsBombard: true };
  }),

  deck_reshuffling: rules((reading) => (isSet(reading) === false ? { timeLimit: {} } : undefined)),

  // Both boxes' tokens play as the one pool.
  mine_deck_name({ scenario, options, key }) {
    options.lenient(key, word(['TERRAIN', 'PACIFIC']));
    return scenario;
  },

  smoke_screen: rules((reading) => ({
    smokeScreen: within(reading, (option) => option.required('side', sideSchema)),
  })),

  blowbridge_opt2: rules(({ scenario, options, key, hexes }) => {
    const bridgeDemolition = readDemolition(options.part(key), scenario, hexes);
    return bridgeDemolition && { bridgeDemolition };
  }),

  must_have_unit_exit: rules((reading) => {
    const exitsNeeded = within(reading, (option) => ({
      side: option.required('side', sideSchema),
      count: option.required('min_nbr_units', whole(1, LIMITS.medals)),
    }));
    if (hasExit(reading.scenario, exitsNeeded.side)) return { exitsNeeded };
    reading.options.warn({ kind: 'no-exit' });
    return undefined;
  }),

  empty_section_medals(reading) {
    const { scenario } = reading;
    const objective = within(reading, (option): Objective => {
      const indices = option.required('sections', listOf(whole(0, 2), SECTIONS.length));
      const medals = option.optional('count_for', medalsSchema);
      return {
        kind: 'empty-section',
        side: option.required('side', sideSchema),
        sections: indices.map((index) => SECTIONS[index]!),
        medals: medals === 1 ? undefined : medals,
      };
    });
    return { ...scenario, objectives: [...(scenario.objectives ?? []), objective] };
  },

  infantry_exit_counts_2(reading) {
    const { scenario } = reading;
    if (!isSet(reading)) return scenario;
    const objectives = scenario.objectives?.map((objective) =>
      objective.kind === 'exit' ? { ...objective, infantryMedals: 2 } : objective,
    );
    return { ...scenario, objectives };
  },

  armor_breakthrough_rules: rules((reading) => {
    const armourBreakthrough = within(reading, (option) =>
      readBreakthroughs(option, reading.enlist),
    );
    return armourBreakthrough.length > 0 ? { armourBreakthrough } : undefined;
  }),

  supply_train_rules({ scenario, options, key, warnings, enlist }) {
    const option = options.part(key);
    const side = option.lenient('side', sideSchema);
    const units = scenario.units.map((unit) => {
      if (!side || PRINTED.units[unit.type].class !== 'train') return unit;
      warnings.withdraw('guessed-side', unit.hex);
      return { ...unit, side };
    });
    const supplyTrain = readPassengers(option, units, enlist);
    option.finish('option', key);
    if (supplyTrain.length === 0) return { ...scenario, units };
    return { ...scenario, units, specialRules: { ...scenario.specialRules, supplyTrain } };
  },
};

/** The scenario with the special rules that an `options` object switches on. */
export function applyOptions(scenario: Scenario, options: Part, pieces: Pieces): Scenario {
  // In a fixed order, because that of a file's keys varies. Night thus precedes who rolls for it.
  for (const key of options.keys().sort()) {
    if (!options.has(key)) continue;
    const read = lookUp(OPTIONS, key);
    if (read) scenario = read({ scenario, options, key, ...pieces });
    else options.warn({ kind: 'unknown-option', key });
  }
  const bridges = scenario.specialRules?.bridgeDemolition ? [] : markedBridges(pieces.hexes);
  if (bridges.length > 0) options.warn({ kind: 'no-demolition-side', hexes: bridges });
  return scenario;
}
