import { SECTIONS } from '../../../board/board.js';
import { SIDES } from '../../../side.js';
import type { Scenario } from '../../scenario.js';
import type { AirDrop } from '../../special-rules.js';
import { REGROUPS } from '../air-drop.js';
import { CANNOT_EXIT, CARS } from '../arrivals.js';
import { BOMBARD_DECK, SWITCHES } from '../options.js';
import { alike } from './differences.js';
import type { Draft } from './draft.js';
import { capitals, isPiece, objectAt, put, type Json } from './json.js';
import { writeUnit } from './units.js';

/** One option holds the drops that differ only in their number of units. */
function dropOption(scenario: Scenario, drops: readonly AirDrop[]): Json | undefined {
  const [first] = drops;
  if (!first) return undefined;
  const counts = drops.filter((drop) => isLike(drop, first)).map(({ count }) => count);
  const unit = writeUnit(scenario, first.side, first.unit);
  return {
    side: capitals(first.side),
    unit: first.regroups ? { ...unit, behavior: REGROUPS, turn: 1 } : unit,
    nbr_units: counts.length === 1 ? counts[0] : counts,
    nbr_drops: counts.length === 1 ? undefined : counts.length,
    range: first.scatter,
    center: first.aim,
    option: first.when === 'daylight' ? 'NEED_FULL_DAY_VISIBILITY' : undefined,
  };
}

const isLike = (a: AirDrop, b: AirDrop): boolean => alike({ ...a, count: 0 }, { ...b, count: 0 });

function dropOptions(scenario: Scenario): Json {
  const drops = scenario.specialRules?.airDrops ?? [];
  const early = drops.filter(({ when }) => when === undefined);
  const later = drops.filter(({ when }) => when !== undefined);
  return { airdrop: dropOption(scenario, early), airdrop2: dropOption(scenario, later) };
}

function breakthroughOption(scenario: Scenario): Json | undefined {
  const bySide = scenario.specialRules?.armourBreakthrough?.map((entry) => {
    const unit = { ...writeUnit(scenario, entry.side, entry.unit), nbr_units: entry.count };
    return [capitals(entry.side), entry.cannotExit ? { ...unit, behavior: CANNOT_EXIT } : unit];
  });
  return bySide?.length ? (Object.fromEntries(bySide) as Json) : undefined;
}

/** A file's train has passengers of one kind, and it gives every train to their side. */
function trainOption(scenario: Scenario): Json | undefined {
  const passengers = scenario.specialRules?.supplyTrain ?? [];
  const carOn = (hex?: string) => scenario.units.find((unit) => unit.hex === hex);
  const [first] = passengers;
  const side = carOn(first?.hex)?.side;
  if (!first || !side) return undefined;
  const aboard = passengers.filter(({ unit }) => alike(unit, first.unit));
  return {
    side: capitals(side),
    unit: writeUnit(scenario, side, first.unit),
    nbr_units: CARS.map((type) => aboard.filter(({ hex }) => carOn(hex)?.type === type).length),
  };
}

function objectiveOptions({ objectives = [] }: Scenario): Json {
  const empty = objectives.find((objective) => objective.kind === 'empty-section');
  const countsTwo = objectives.some((one) => one.kind === 'exit' && one.infantryMedals === 2);
  return {
    infantry_exit_counts_2: countsTwo || undefined,
    empty_section_medals: empty && {
      side: capitals(empty.side),
      sections: empty.sections.map((section) => SECTIONS.indexOf(section)),
      count_for: empty.medals ?? 1,
    },
  };
}

/** Every option that the writer knows, each `undefined` unless the scenario calls for it. */
function optionsOf(scenario: Scenario): Json {
  const rules = scenario.specialRules ?? {};
  const { night, slowArmour = [], airStrikes = [], smokeScreen, exitsNeeded } = rules;
  const [demolition] = rules.bridgeDemolition ?? [];
  const switches = Object.entries(SWITCHES).map(([option, added]) => {
    const isOn = Object.entries(added).every(([key, value]) => (rules as Json)[key] === value);
    return [option, isOn || undefined] as const;
  });
  return {
    ...Object.fromEntries(switches),
    night_visibility_rules: night && !night.falling ? true : undefined,
    night_visibility_reverse_rule: night?.falling,
    night_visibility_team_turn: capitals(night?.rolledBy),
    russian_commissar_rule: capitals(rules.commissar),
    partial_blitz_rules: SIDES.every((side) => slowArmour.includes(side))
      ? 'all'
      : capitals(slowArmour[0]),
    air_strikes_rules: capitals(airStrikes.find(({ whileHolding }) => !whileHolding)?.side),
    hill317: airStrikes.find((one) => one.side === 'allies' && one.whileHolding)?.whileHolding,
    deck_name: rules.airPowerAsBombard && BOMBARD_DECK,
    deck_reshuffling: rules.timeLimit && false,
    smoke_screen: smokeScreen && { side: capitals(smokeScreen) },
    blowbridge_opt2: demolition && {
      side: capitals(demolition.side),
      option: demolition.needsNeighbour && 'NEED_NEIGHBOUR_UNIT',
    },
    must_have_unit_exit: exitsNeeded && {
      side: capitals(exitsNeeded.side),
      min_nbr_units: exitsNeeded.count,
    },
    armor_breakthrough_rules: breakthroughOption(scenario),
    supply_train_rules: trainOption(scenario),
    ...dropOptions(scenario),
    ...objectiveOptions(scenario),
  };
}

export function writeOptions({ file, held, wanted }: Draft): void {
  const info = objectAt(file, 'game_info');
  // Some files have their options one level too high.
  const home = !isPiece(info.options) && isPiece(file.options) ? file : info;
  const [before, after] = [optionsOf(held), optionsOf(wanted)];
  for (const [key, value] of Object.entries(after)) {
    if (alike(value, before[key]) || (value === undefined && !isPiece(home.options))) continue;
    put(objectAt(home, 'options'), key, value);
    if (!isPiece(home.options)) put(home, 'options', undefined);
  }
}
