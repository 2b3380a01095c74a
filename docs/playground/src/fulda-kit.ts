import { fulda, type TypesOf } from 'hexfront';
import { fuldaWords, renderFulda } from 'hexfront/render';
import { dataNumber, type Kit } from './kit.js';
import { label, labelled, language } from './labels.js';

const words = () => fuldaWords(language());

const READY_MADE = 'ready-made';

export const fuldaKit: Kit<TypesOf<typeof fulda>> = {
  game: fulda,
  title: 'Fulda 1985',
  tickedAtFirst: [READY_MADE],
  words,

  readScenario: (bytes) => ({ scenario: fulda.parseScenario(bytes), warnings: [] }),

  describe: ({ name, briefing = '' }) => ({ name, briefing }),

  options: () => ({
    legend: label('setUp'),
    boxes: [{ id: READY_MADE, text: label('readyMade') }],
  }),

  gameOptions: (ticked) => ({ setUp: ticked.includes(READY_MADE) ? READY_MADE : 'printed' }),

  draw: renderFulda,

  placeAt: (target) => dataNumber(target, 'data-place'),

  placesOf(view, action) {
    const placeOf = (block: number) => view.blocks.find(({ id }) => id === block)?.place ?? -1;
    const places = [
      'block' in action && placeOf(action.block),
      'carrier' in action && placeOf(action.carrier),
      'cell' in action && fulda.townOf(view).placeAt[action.cell]!,
      'place' in action && action.place,
      'to' in action && action.to,
    ];
    return places.filter((place): place is number => place !== false && place >= 0);
  },

  odds: (view, action) =>
    fulda
      .explainAction(view, action)
      .map(({ to, refusal, attack, defence, odds, attackerOdds, assumed, best, worst }) => {
        if (refusal)
          return {
            at: to,
            reasons: [{ heading: words().refusal(refusal), terms: [] }],
            chances: [],
          };
        const unsure = assumed.length > 0;
        const doubts = assumed.map((assumption) => words().assumption(assumption));
        return {
          at: to,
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
      }),

  dice(event) {
    if (event.type === 'duel') {
      return [
        { face: String(event.attackRoll), hit: event.margin > 0 },
        { face: String(event.defenceRoll), hit: event.answered && event.margin < 0 },
      ];
    }
    return 'roll' in event && event.roll >= 0 ? [{ face: String(event.roll), hit: false }] : [];
  },

  scene: (event) => (event.type === 'moved' || event.type === 'attack-declared' ? [event.to] : []),

  verdict: (outcome) => words().verdict(outcome),

  status: ({ scenario, turn, camps, viewer }) => [
    `${label('turn')} ${turn}/${fulda.campaign.booklet[scenario.number].turns}`,
    labelled('hand', camps[viewer].hand.map((card) => words().card(card)).join(', ') || '–'),
  ],
};
