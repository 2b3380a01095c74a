import { memoir44, type TypesOf } from 'hexfront';
import { memoir44Words, renderMemoir44 } from 'hexfront/render';
import { dataNumber, type Kit } from './kit.js';
import { label, labelled, language } from './labels.js';

const words = () => memoir44Words(language());

const SKIP_AMBUSH = 'skip-empty-ambush';

export const memoir44Kit: Kit<TypesOf<typeof memoir44>> = {
  game: memoir44,
  title: "Memoir '44",
  tickedAtFirst: [],
  words,

  readScenario(bytes) {
    const { scenario, warnings } = memoir44.readScenario(bytes);
    return { scenario, warnings: warnings.map(({ message }) => message) };
  },

  describe: ({ name, briefing = '' }) => ({ name: words().scenario({ name }), briefing }),

  options(scenario) {
    const relevant = memoir44.relevantRules(scenario);
    const boxes = memoir44.houseRules.map(({ id, number }) => {
      const { title, summary } = words().houseRule(id);
      return { id, text: `${number}. ${title}`, hint: summary, isIdle: !relevant.includes(id) };
    });
    const skipAmbush = { id: SKIP_AMBUSH, text: label('skipAmbush'), isApart: true };
    return { legend: label('houseRules'), boxes: [...boxes, skipAmbush] };
  },

  gameOptions: (ticked) => ({
    houseRules: ticked.filter((id) => id !== SKIP_AMBUSH),
    skipEmptyAmbush: ticked.includes(SKIP_AMBUSH),
  }),

  draw: renderMemoir44,

  placeAt: (target) => dataNumber(target, 'data-hex'),

  placesOf({ units }, action) {
    const hexes = [
      'unit' in action && units[action.unit]!.hex,
      'target' in action && units[action.target]!.hex,
      'other' in action && units[action.other]!.hex,
      'hex' in action && action.hex,
      'to' in action && action.to,
    ];
    return hexes.filter((hex): hex is number => hex !== false && hex >= 0);
  },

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

  dice(event) {
    if (event.type !== 'attacked' && event.type !== 'rolled') return [];
    const hitOn = event.type === 'attacked' ? event.hitOn : [];
    return event.faces.map((face) => ({ face: words().face(face), hit: hitOn.includes(face) }));
  },

  scene: (event) => (event.type === 'moved' || event.type === 'attacked' ? [event.to] : []),

  verdict: () => [],

  status({ turn, players, scenario, viewer, command }) {
    const scores = memoir44.sides.map(
      (side) => `${words().side(side)} ${players[side].medals}/${scenario.sides[side].medals}`,
    );
    const { hand, faceDown, faceUp } = players[viewer];
    const cards = [...hand, ...faceDown, ...faceUp].map((card) => words().card(card));
    return [
      `${label('turn')} ${turn} · ${labelled('medals', scores.join(', '))}`,
      labelled('hand', cards.join(', ') || '–'),
      ...(command ? [labelled('playing', words().card(command.as))] : []),
    ];
  },
};
