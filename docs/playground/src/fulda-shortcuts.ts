/** Clicks that stand for several of Fulda's small actions. The record holds the ordinary ones. */
import { createRng, fulda, type TypesOf } from 'hexfront';
import { fuldaWords } from 'hexfront/render';
import { activeBlock } from './fulda-guide.js';
import type { Shortcut } from './kit.js';
import { label, language } from './labels.js';

type FuldaShortcut = Shortcut<TypesOf<typeof fulda>>;

const words = () => fuldaWords(language());

/** A click on a place that is several steps away. */
function marches(view: fulda.View): FuldaShortcut[] {
  const block = activeBlock(view);
  return (block ? fulda.reachable(view, block.id) : [])
    .filter(({ path }) => path.length > 1)
    .map(({ place, path }) => ({
      places: [place],
      action: { type: 'move', to: path[0]! },
      name: () => words().describe(fulda.explainMove(view, block!.id, place))[0]!,
      followUp(now) {
        const { status, action } = fulda.stepTowards(now, place, view);
        return status === 'waiting' ? 'wait' : action;
      },
    }));
}

/** Bringing the commander is a choice of its own, which stays a button. */
const leadsOn = (action: fulda.Action): boolean =>
  action.type === 'end-activation' || (action.type === 'begin-impulse' && !action.withCommander);

/**
 * A click on a block that could be activated after `first`, or on the end of the impulse. `first` is
 * tried on a made-up state, so the engine says what may follow.
 */
function pairs(view: fulda.View, first: fulda.Action): FuldaShortcut[] {
  const rng = createRng(0);
  const state = fulda.applyAction(fulda.sampleState(view, rng), first, rng);
  const after = fulda.playerView(state, view.viewer);
  return fulda.legalActions(after).flatMap((second): FuldaShortcut | [] => {
    if (second.type !== 'activate' && second.type !== 'end-impulse') return [];
    const block = view.blocks.find(({ id }) => 'block' in second && id === second.block);
    const places = block && block.place >= 0 ? [block.place] : [];
    // The buttons of all forces together would be too many.
    if (places.length === 0 && first.type === 'begin-impulse') return [];
    const names = [words().action(view, first), words().action(after, second)];
    return {
      places,
      action: first,
      name: () => (places.length > 0 ? names.join(' → ') : names[1]!),
      followUp: (now) => (fulda.checkAction(now, second) ? null : second),
    };
  });
}

const enemyPlaces = ({ hidden, blocks, viewer }: fulda.View): number[] => [
  ...hidden,
  ...blocks.flatMap(({ side, place }) => (side !== viewer && place >= 0 ? place : [])),
];

/** Holds fire for as long as the same enemy moves, and nothing else changes. */
function lettingPass(view: fulda.View): FuldaShortcut[] {
  const asked = fulda.decision(view);
  if (asked?.type !== 'opportunity') return [];
  const action = { type: 'decline' } as const;
  const others = (some: fulda.View, mover: number): string =>
    String(enemyPlaces(some).filter((place) => place !== mover));
  const followUp: FuldaShortcut['followUp'] = (now) => {
    const next = fulda.decision(now);
    if (!next || now.turn !== view.turn) return null;
    if (next.side !== view.viewer) return 'wait';
    const isSameMover =
      next.type === 'opportunity' &&
      next.mover?.id === asked.mover?.id &&
      others(now, next.at.place) === others(view, asked.at.place);
    return isSameMover ? action : null;
  };
  return [{ places: [], action, name: () => label('letPass'), followUp }];
}

export const fuldaShortcuts = (view: fulda.View, actions: readonly fulda.Action[]) => [
  ...marches(view),
  ...actions.filter(leadsOn).flatMap((first) => pairs(view, first)),
  ...lettingPass(view),
];
