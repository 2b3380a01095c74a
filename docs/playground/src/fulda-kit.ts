import { fulda, type TypesOf } from 'hexfront';
import { fuldaWords, messageWords, renderFulda } from 'hexfront/render';
import { activeBlock, fuldaGuide } from './fulda-guide.js';
import { fuldaShortcuts } from './fulda-shortcuts.js';
import { dataNumber, type Kit, type Odds } from './kit.js';
import { label, labelled, language } from './labels.js';

const words = () => fuldaWords(language());
const messages = () => messageWords(language());

const READY_MADE = 'ready-made';

/** There are seldom more than a few of these, so each has a button as well as its place. */
const FEW_OF_A_KIND: readonly fulda.Action['type'][] = ['opportunity-fire', 'assault', 'support'];

/** A line for each event in force this turn, and for what it falls on, where the viewer knows that. */
const eventLines = (view: fulda.View): string[] =>
  fulda.sides.flatMap((side) =>
    view.camps[side].conditions.flatMap(({ event, subject }) => [
      labelled('event', words().bookletEvent(event), words().side(side)),
      ...(subject < 0
        ? []
        : [words().event(view, { type: 'event-subject', side, event, subject })]),
    ]),
  );

function oddsOf(duel: fulda.AttackExplanation): Odds {
  const { to, refusal, noEffect, attack, defence, odds, attackerOdds, assumed, best, worst } = duel;
  const warning = noEffect && words().noEffect(noEffect);
  if (refusal)
    return {
      at: to,
      warning,
      reasons: [{ heading: words().refusal(refusal), terms: [] }],
      chances: [],
    };
  const unsure = assumed.length > 0;
  const doubts = assumed.map((assumption) => words().assumption(assumption));
  return {
    at: to,
    warning,
    reasons: [
      { heading: label('attacker'), terms: attack.map((term) => words().modifier(term)) },
      { heading: label('defender'), terms: defence.map((term) => words().modifier(term)) },
      ...(unsure ? [{ heading: label('assumptions'), terms: doubts }] : []),
    ],
    chances: [
      {
        heading: label('defenderLoses'),
        odds,
        range: unsure ? [worst.odds, best.odds] : undefined,
      },
      {
        heading: label('attackerLoses'),
        odds: attackerOdds,
        range: unsure ? [worst.attackerOdds, best.attackerOdds] : undefined,
      },
    ],
  };
}

export const fuldaKit: Kit<TypesOf<typeof fulda>> = {
  game: fulda,
  title: 'Fulda 1985',
  tickedAtFirst: [READY_MADE],
  guide: fuldaGuide,
  words,

  readScenario: (bytes) => ({
    scenario: fulda.parseScenario(bytes),
    warnings: [],
    suggestions: [],
  }),

  describe: (scenario) => ({
    name: messages().scenario(scenario),
    briefing: messages().briefing(scenario),
  }),

  options: () => ({
    legend: label('setUp'),
    boxes: [{ id: READY_MADE, text: label('readyMade') }],
  }),

  gameOptions: (ticked) => ({
    setUp: ticked.some(({ id }) => id === READY_MADE) ? READY_MADE : 'printed',
  }),

  draw: (view, options, finalState) => renderFulda(finalState ?? view, options),

  isOver: ({ outcome }) => outcome !== null,

  picked: () => [],

  placeAt: (target) => dataNumber(target, 'data-place'),

  gestures(view, action) {
    if ('cell' in action)
      return [{ places: [fulda.townOf(view).placeAt[action.cell]!], cell: action.cell }];
    const placeOf = (block: number) => view.blocks.find(({ id }) => id === block)?.place ?? -1;
    const places = [
      'block' in action && placeOf(action.block),
      'carrier' in action && placeOf(action.carrier),
      'place' in action && action.place,
      'to' in action && action.to,
    ];
    const onMap = places.filter((place): place is number => place !== false && place >= 0);
    const isOnTheSpot = action.type === 'work' && action.place === activeBlock(view)?.place;
    const isButtonToo = isOnTheSpot || FEW_OF_A_KIND.includes(action.type);
    return [{ places: onMap }, ...(isButtonToo ? [{ places: [] }] : [])];
  },

  shortcuts: fuldaShortcuts,

  forced: fulda.forcedAction,

  nameOf: (view, action) => words().action(view, action),

  unused({ camps, viewer }, { type }) {
    const { activation, impulse, forcesPlayed } = camps[viewer];
    if (type === 'end-activation' && activation?.spent === 0 && !activation.acted)
      return 'idleBlock';
    if (type === 'end-impulse' && !impulse?.started) return 'noActivation';
    return type === 'pass' && forcesPlayed.length === 0 ? 'noImpulse' : null;
  },

  isMidway(view) {
    const asked = fulda.decision(view);
    return asked?.type === 'request-support' && asked.support !== null;
  },

  odds: (view, action) => fulda.explainAction(view, action).map(oddsOf),

  merge(last, next) {
    if (next.type !== 'moved') return null;
    // The move says that the block was activated.
    if (last.type === 'activated') return last.block === next.block ? next : null;
    if (last.type !== 'moved' || last.how !== 'step' || next.how !== 'step') return null;
    const goesOn = next.side === last.side && next.block === last.block && next.from === last.to;
    return goesOn && next.from >= 0 && next.to !== last.from ? { ...next, from: last.from } : null;
  },

  dice(view, event) {
    if (event.type === 'duel') {
      const noEffect = fulda.noEffectOf(view, event);
      const note = noEffect ? words().noEffect(noEffect) : undefined;
      return [
        { face: String(event.attackRoll), hit: event.margin > 0 && !noEffect, note },
        { face: String(event.defenceRoll), hit: event.answered && event.margin < 0 },
      ];
    }
    return 'roll' in event && event.roll >= 0 ? [{ face: String(event.roll), hit: false }] : [];
  },

  scene: (event) => (event.type === 'moved' || event.type === 'attack-declared' ? [event.to] : []),

  status: (view) => [
    `${label('turn')} ${view.turn}/${fulda.describeGoals(view, view.viewer).turns}`,
    ...eventLines(view),
  ],

  briefing: ({ scenario }) => messages().briefing(scenario),

  report: ({ outcome }) =>
    outcome ? [[words().outcome(outcome), ...words().verdict(outcome)]] : [],
};
