import { memoir44, type TypesOf } from 'hexfront';
import { memoir44Words, messageWords, renderMemoir44 } from 'hexfront/render';
import { dataNumber, type Kit, type Option } from './kit.js';
import { label, labelled, language } from './labels.js';
import { memoir44Guide } from './memoir44-guide.js';
import { asSeen, rushGestures } from './rush.js';

const words = () => memoir44Words(language());
const messages = () => messageWords(language());

const SKIP_AMBUSH = 'skip-empty-ambush';

/** The targets named so far, or the units in a rush that is being formed. */
function unitsPicked(view: memoir44.View): readonly number[] {
  const asked = memoir44.decision(view);
  if (asked?.type === 'targets') return asked.targets;
  return asked?.type === 'form-rush' ? asked.units : [];
}

export const memoir44Kit: Kit<TypesOf<typeof memoir44>> = {
  game: memoir44,
  title: "Memoir '44",
  tickedAtFirst: [],
  guide: memoir44Guide,
  words,

  readScenario(bytes, accepted) {
    const plain = memoir44.readScenario(bytes);
    const accept = plain.suggestions.filter(({ quote }) => accepted.includes(quote));
    const read = accept.length > 0 ? memoir44.readScenario(bytes, { accept }) : plain;
    return { scenario: read.scenario, warnings: read.warnings, suggestions: plain.suggestions };
  },

  describe: (scenario) => ({
    name: messages().scenario(scenario),
    briefing: messages().briefing(scenario),
  }),

  options(scenario) {
    const relevant = memoir44.relevantRules(scenario);
    const boxes = memoir44.houseRules.map(({ id, number, settings }): Option => ({
      id,
      text: `${number}. ${words().houseRule(id).title}`,
      summary: (changed) => words().houseRule({ id, ...changed }).summary,
      settings,
      isIdle: !relevant.includes(id),
    }));
    const skipAmbush = { id: SKIP_AMBUSH, text: label('skipAmbush'), isApart: true };
    return { legend: label('houseRules'), boxes: [...boxes, skipAmbush] };
  },

  gameOptions: (ticked) => ({
    // The settings were typed into a form, so it is `createGame` that checks them.
    houseRules: ticked
      .filter(({ id }) => id !== SKIP_AMBUSH)
      .map(({ id, settings }) =>
        Object.keys(settings).length > 0 ? { id, ...settings } : id,
      ) as memoir44.GameOptions['houseRules'],
    skipEmptyAmbush: ticked.some(({ id }) => id === SKIP_AMBUSH),
  }),

  draw(view, options) {
    const scenario = { ...view.scenario, labels: messages().labels(view.scenario) };
    return renderMemoir44({ ...view, scenario }, options);
  },

  isOver: ({ outcome }) => outcome !== null,

  picked: (view) => unitsPicked(view).map((id) => ({ at: view.units[id]!.hex, kind: 'selected' })),

  placeAt: (target) => dataNumber(target, 'data-hex'),

  gestures(view, action) {
    if (action.type === 'move-rush') return rushGestures(view, action);
    const { units } = view;
    const hexes = [
      'unit' in action && units[action.unit]!.hex,
      'target' in action && units[action.target]!.hex,
      'other' in action && units[action.other]!.hex,
      'hex' in action && action.hex,
      'to' in action && action.to,
    ];
    return [{ places: hexes.filter((hex): hex is number => hex !== false && hex >= 0) }];
  },

  shortcuts: () => [],

  nameOf: (view, action) =>
    words().action(view, action.type === 'move-rush' ? asSeen(view, action) : action),

  unused(view, { type }) {
    const { orders } = view;
    if (type === 'end-orders' && orders.length === 0) return 'noOrder';
    if (type === 'end-moves' && orders.every(({ previous }) => previous < 0)) return 'noMove';
    if (type === 'end-battles' && orders.every(({ attacks }) => attacks === 0)) return 'noBattle';
    return type === 'end-targets' && unitsPicked(view).length === 0 ? 'noTarget' : null;
  },

  isMidway: (view) => memoir44.decision(view)?.type === 'form-rush',

  odds: (view, action) =>
    memoir44.explainAction(view, action).map(({ to, dice, modifiers, hitOn, odds, ...rest }) => ({
      at: to,
      badge: String(dice),
      reasons: [
        { heading: labelled('dice', dice), terms: modifiers.map((term) => words().modifier(term)) },
        {
          heading: labelled('hitOn', hitOn.map((face) => words().face(face)).join(', ')),
          terms: words().oddsNotes(rest),
        },
      ],
      chances: [{ heading: label('figuresLost'), odds }],
    })),

  merge(last, next) {
    if (last.type !== 'moved' || next.type !== 'moved') return null;
    const goesOn = next.unit === last.unit && next.how === last.how && next.rule === last.rule;
    return goesOn && next.to !== last.from ? { ...next, from: last.from } : null;
  },

  dice(_view, event) {
    if (event.type !== 'attacked' && event.type !== 'rolled') return [];
    const hitOn = event.type === 'attacked' ? event.hitOn : [];
    return event.faces.map((face) => ({ face: words().face(face), hit: hitOn.includes(face) }));
  },

  scene: (event) => (event.type === 'moved' || event.type === 'attacked' ? [event.to] : []),

  status: ({ turn }) => [`${label('turn')} ${turn}`],

  briefing: ({ scenario }) => messages().briefing(scenario),

  report: () => [],
};
