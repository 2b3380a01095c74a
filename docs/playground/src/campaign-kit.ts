/** A Fulda campaign. Within a battle, all is left to that battle's kit. */
import type { fulda } from 'hexfront';
import {
  fuldaCampaign,
  type CampaignEvent,
  type CampaignGameAction,
  type CampaignView,
  type FuldaCampaignTypes,
} from 'hexfront/fulda/campaign';
import { fuldaCampaignWords } from 'hexfront/render';
import { fuldaKit } from './fulda-kit.js';
import type { Lines } from './guide.js';
import type { EventOf, Kit } from './kit.js';
import { label, language } from './labels.js';

const words = () => fuldaCampaignWords(language());
const { guide } = fuldaKit;

const CAMPAIGN_EVENTS: readonly string[] = [
  'battle-started',
  'carried-over',
  'battle-ended',
  'line-ended',
  'campaign-ended',
] satisfies CampaignEvent['type'][];

const isOfBattle = (event: EventOf<FuldaCampaignTypes>): event is fulda.GameEvent =>
  !CAMPAIGN_EVENTS.includes(event.type);

const ofBattle = (action: CampaignGameAction): action is fulda.Action =>
  action.type !== 'start-battle';

/** `null` at a stop, where `view.battle` is the one that has ended. */
const fought = ({ battle }: CampaignView) => (battle?.outcome ? null : battle);

/** Asks the battle on the map, of which there is none before the first stop. */
const onMap =
  <Rest extends unknown[], Answer>(
    ask: (battle: fulda.View, ...rest: Rest) => Answer,
    otherwise: NoInfer<Answer>,
  ) =>
  ({ battle }: CampaignView, ...rest: Rest): Answer =>
    battle ? ask(battle, ...rest) : otherwise;

function briefingsOfNext({ scenario, nextBattles }: CampaignView): Lines[] {
  return scenario.battles
    .filter(({ number }) => nextBattles.some((next) => next.scenario === number))
    .map((battle) => fuldaKit.describe(battle))
    .map(({ name, briefing }) => [name, briefing]);
}

export const campaignKit: Kit<FuldaCampaignTypes> = {
  game: fuldaCampaign,
  title: fuldaKit.title,
  tickedAtFirst: fuldaKit.tickedAtFirst,
  words,

  guide: {
    cards: (view) => (fought(view) ? guide.cards(view.battle!) : []),
    goals: onMap(guide.goals, null),
    decision: (view) => (fought(view) ? guide.decision(view.battle!) : []),
    place: onMap(guide.place, []),
    route: onMap(guide.route, null),
    legend: onMap(guide.legend, []),
  },

  readScenario: (bytes) => ({
    scenario: fuldaCampaign.parseScenario(bytes),
    warnings: [],
    suggestions: [],
  }),

  describe: (scenario) => ({
    name: words().name(scenario),
    briefing: scenario.battles.map((battle) => fuldaKit.describe(battle).name).join(' · '),
  }),

  briefing: onMap(fuldaKit.briefing, ''),

  options: ({ battles }) => fuldaKit.options(battles[0]!),

  // Each stop then waits for a person, who can read the verdict.
  gameOptions: (ticked, people) => ({
    ...fuldaKit.gameOptions(ticked, people),
    chooser: people[0] ?? 'nato',
  }),

  draw: ({ battle }, options, finalState) =>
    battle ? fuldaKit.draw(battle, options, finalState?.battle ?? null) : '',

  isOver: (view) => !fought(view),

  picked: onMap(fuldaKit.picked, []),

  status: ({ battle }) =>
    battle ? [fuldaKit.describe(battle.scenario).name, ...fuldaKit.status(battle)] : [],

  report(view) {
    if (fought(view)) return [];
    if (!view.battle) return briefingsOfNext(view);
    return [
      [label('campaign'), ...words().summary(view)],
      [fuldaKit.describe(view.battle.scenario).name, ...words().verdict(view)],
    ];
  },

  placeAt: fuldaKit.placeAt,

  gestures: (view, action) =>
    ofBattle(action) ? fuldaKit.gestures(view.battle!, action) : [{ places: [] }],

  shortcuts(view, actions) {
    const battle = fought(view);
    return (battle ? fuldaKit.shortcuts(battle, actions.filter(ofBattle)) : []).map((shortcut) => ({
      ...shortcut,
      followUp: (now) => (fought(now) ? shortcut.followUp(now.battle!) : null),
    }));
  },

  // A stop is never answered for a person, even where only one battle can come next.
  forced: (view) => (fought(view) ? fuldaKit.forced!(view.battle!) : null),

  nameOf: (view, action) => words().action(view, action),

  odds: (view, action) => (ofBattle(action) ? fuldaKit.odds(view.battle!, action) : []),

  unused: (view, action) => (ofBattle(action) ? fuldaKit.unused(view.battle!, action) : null),

  isMidway: onMap(fuldaKit.isMidway, false),

  merge: (last, next) => (isOfBattle(last) && isOfBattle(next) ? fuldaKit.merge(last, next) : null),

  dice: (view, event) => (isOfBattle(event) ? fuldaKit.dice(view.battle!, event) : []),

  scene: (event) => (isOfBattle(event) ? fuldaKit.scene(event) : []),
};
