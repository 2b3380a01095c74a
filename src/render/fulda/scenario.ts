import { campaign, sides, type Scenario, type Side } from '../../fulda/index.js';
import type { Plan } from '../../fulda/tactics/scenario/plan-types.js';
import { knownPlan } from '../../fulda/tactics/scenario/known.js';
import { layoutOf } from '../../fulda/tactics/town/layout.js';
import { counted, entry, inWords, tally } from '../text.js';
import { COUNTER_NAMES, SIDE_ADJECTIVES, SIDE_NAMES } from './en/names.js';

/** The places that the victory conditions speak of, as the scenario writes them. */
export const landmarkLines = ({ landmarks = {} }: Scenario): string[] => [
  ...entry('Depot', landmarks.depot ?? []),
  ...entry('Regrouping zone', landmarks.regrouping ?? []),
  ...entry('Attack base', landmarks.attackBase ?? []),
  ...entry('Key buildings', landmarks.keyBuildings ?? []),
  ...entry('Watched buildings', landmarks.watchedBuildings ?? []),
  ...entry('Protected buildings', landmarks.protectedBuildings ?? []),
];

/** Where and when a battle is fought, and what it is about. */
export function briefingLines({ number, briefing }: Scenario): string[] {
  const { town, date, turns, night } = campaign.booklet[number];
  return [
    ...entry(`Scenario ${number}`, [town, date, counted(turns, 'turn'), night ? 'night' : 'day']),
    ...entry('Briefing', briefing ? [briefing] : []),
  ];
}

function armyLines({ forces, roster, support }: Plan, side: Side): string[] {
  const army = SIDE_ADJECTIVES[side];
  const dummies = roster.filter((block) => block.side === side && block.role === 'dummy').length;
  return [
    ...forces
      .filter((force) => force.side === side)
      .flatMap(({ id, name, entry: ways, fromTurn, counterAttacks }) => {
        const when = counterAttacks ? 'with the counter-attack' : `from turn ${fromTurn}`;
        return entry(
          `${army}, ${name}${ways.length > 0 ? ` (enters ${when})` : ''}`,
          tally(roster.filter(({ force }) => force === id).map(({ values }) => values.name)),
        );
      }),
    ...entry(`${army}, dummies`, dummies > 0 ? [String(dummies)] : []),
    ...entry(
      `${army}, support`,
      Object.entries(support[side]).map(([kind, { uses }]) => `${uses} ${inWords(kind)}`),
    ),
  ];
}

/** What a scenario holds, in a few lines. */
export function scenarioLines(scenario: Scenario): string[] {
  const plan = knownPlan(scenario);
  const { town, defender, counters, secretObjectives: secret } = plan;
  return [
    ...briefingLines(scenario),
    ...entry('Maps', [
      ...layoutOf(town).sheets.map(({ sheet }) => sheet.id),
      counted(town.buildings.size, 'building'),
      `${SIDE_NAMES[defender]} defends`,
    ]),
    ...sides.flatMap((side) => armyLines(plan, side)),
    ...entry('Counters', tally(counters.pool.map((kind) => COUNTER_NAMES[kind]))),
    ...landmarkLines(scenario),
    ...(secret
      ? entry(`${SIDE_ADJECTIVES[secret.side]} objectives, ${secret.count} of`, secret.candidates)
      : []),
  ];
}
