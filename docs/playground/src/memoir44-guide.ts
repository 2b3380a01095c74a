import { memoir44, type TypesOf } from 'hexfront';
import { memoir44Words } from 'hexfront/render';
import type { Card, Guide } from './guide.js';
import { language } from './labels.js';

const words = () => memoir44Words(language());

export const memoir44Guide: Guide<TypesOf<typeof memoir44>> = {
  cards(view) {
    const { hand, faceUp } = view.players[view.viewer];
    const playing = memoir44.decision(view)?.playing;
    const cards = (where: Card['where'], ids: typeof hand, side = view.viewer): Card[] =>
      ids.flatMap((id) =>
        id === 'hidden'
          ? []
          : { id, where, lines: words().describe(memoir44.describeCard(view, id, side)) },
      );
    return [
      ...cards('playing', playing ? [playing] : [], view.active),
      ...cards('hand', [...hand, ...faceUp]),
      ...cards('underChip', [...memoir44.describeGoals(view, view.viewer).committed]),
    ];
  },

  goals(view) {
    const goals = memoir44.describeGoals(view, view.viewer);
    const names = goals.objectives.flatMap((one) => ('hexes' in one ? one.hexes : []));
    return {
      lines: words().describe(goals),
      places: names.map((name) => memoir44.hexNamed(view, name)),
      tracks: memoir44.sides.map((side) => {
        const { medals, needed } = side === goals.side ? goals : goals.enemy;
        return { side: words().side(side), won: medals, of: needed };
      }),
    };
  },

  // Its title is the prompt.
  decision: (view) => [words().describe(memoir44.decision(view)!).slice(1).join(' ')],

  place: (view, at) =>
    [
      ...view.units
        .filter(({ hex }) => hex === at)
        .map(({ id }) => memoir44.describeUnit(view, id)),
      memoir44.describeHex(view, at),
    ].map((description) => words().describe(description)),

  route(view, to, picked) {
    const asked = memoir44.decision(view);
    if (asked?.type !== 'moves' || picked === undefined || picked === to) return null;
    const id = asked.units.find((unit) => view.units[unit]!.hex === picked);
    if (id === undefined) return null;
    const move = memoir44.explainMove(view, id, to);
    return {
      path: [picked, ...move.path],
      isRefused: move.refusal !== null,
      obstacle: move.refusal?.obstacle?.hex,
      lines: words().describe(move),
    };
  },

  legend(view) {
    const units = view.units.filter(({ hex }) => hex >= 0);
    const isHidden = (at: number): number => Number(units.some(({ hex }) => hex === at));
    const terrain = view.terrain
      .flatMap((stack, at) => stack.map(({ kind }) => ({ name: words().terrain(kind), at })))
      .sort((a, b) => isHidden(a.at) - isHidden(b.at));
    return [...units.map(({ id, hex }) => ({ name: words().unit(view, id), at: hex })), ...terrain];
  },
};
