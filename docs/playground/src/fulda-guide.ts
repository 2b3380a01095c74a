import { fulda, type TypesOf } from 'hexfront';
import { fuldaWords } from 'hexfront/render';
import type { Guide } from './guide.js';
import { label, labelled, language } from './labels.js';

const words = () => fuldaWords(language());

/** The viewer's block that is being played, if it may move or act now. */
export function activeBlock(view: fulda.View) {
  const asked = fulda.decision(view);
  if (asked?.type !== 'impulse' || asked.stage !== 'activation') return undefined;
  return view.blocks.find(({ id, side }) => id === asked.block?.id && side === view.viewer);
}

export const fuldaGuide: Guide<TypesOf<typeof fulda>> = {
  cards: (view) =>
    view.camps[view.viewer].hand.flatMap((id) =>
      id === 'hidden'
        ? []
        : { id, where: 'hand', lines: words().describe(fulda.describeCard(view, id)) },
    ),

  goals(view) {
    const goals = fulda.describeGoals(view, view.viewer);
    const doubt = goals.standing.assumed.length > 0 ? label('asFarAsKnown') : undefined;
    return {
      lines: words().describe(goals),
      places: goals.places.flatMap(({ places }) => places),
      tracks: [],
      standing: goals.over ? '' : labelled('ifEnded', words().outcome(goals.standing), doubt),
    };
  },

  decision: (view) => words().describe(fulda.decision(view)!),

  place(view, at) {
    const place = fulda.describeHex(view, at);
    const blocks = place.blocks.map(({ id }) => fulda.describeUnit(view, id));
    return [...blocks, place].map((description) => words().describe(description));
  },

  route(view, to) {
    const block = activeBlock(view);
    if (!block || block.place === to) return null;
    const move = fulda.explainMove(view, block.id, to);
    return {
      path: [block.place, ...move.path].filter((place) => place >= 0),
      isRefused: move.refusal !== null,
      obstacle: move.refusal?.obstacle?.hex,
      lines: words().describe(move),
    };
  },

  legend(view) {
    const pieces = [
      ...view.blocks.map(({ id, side, place }) => ({
        name: `${words().blockType(view, id)} (${words().side(side)})`,
        at: place,
      })),
      ...view.hidden.map((at) => ({ name: label('hiddenBlock'), at })),
      ...view.counters.map(({ kind, place }) => ({ name: words().terrain(kind), at: place })),
    ].filter(({ at }) => at >= 0);
    const free = fulda
      .townOf(view)
      .locations.filter(({ place }) => !pieces.some(({ at }) => at === place));
    const ground = fulda.terrains.flatMap((terrain) => {
      const example = free.find(({ kind }) => kind === terrain);
      return example ? { name: words().terrain(terrain), at: example.place } : [];
    });
    return [...pieces, ...ground];
  },
};
