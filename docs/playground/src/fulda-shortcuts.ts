/** Clicks that stand for several of Fulda's small actions. The record holds the ordinary ones. */
import { createRng, fulda, type TypesOf } from 'hexfront';
import { fuldaWords } from 'hexfront/render';
import { activeBlock } from './fulda-guide.js';
import type { Shortcut } from './kit.js';
import { language } from './labels.js';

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

/**
 * A click on a block that could be activated after `first`. That is tried on a made-up state, so
 * the engine says which blocks those are.
 */
function activationsAfter(view: fulda.View, first: fulda.Action): FuldaShortcut[] {
  const rng = createRng(0);
  const after = fulda.playerView(
    fulda.applyAction(fulda.sampleState(view, rng), first, rng),
    view.viewer,
  );
  return fulda.legalActions(after).flatMap((second) => {
    if (second.type !== 'activate') return [];
    const { place } = view.blocks.find(({ id }) => id === second.block)!;
    const shortcut: FuldaShortcut = {
      places: [place],
      action: first,
      name: () => `${words().action(view, first)} → ${words().action(after, second)}`,
      followUp: (now) => (fulda.checkAction(now, second) ? null : second),
    };
    return place < 0 ? [] : [shortcut];
  });
}

/** Bringing the commander is a choice of its own, which stays a button. */
const leadsToActivation = (action: fulda.Action): boolean =>
  action.type === 'end-activation' || (action.type === 'begin-impulse' && !action.withCommander);

export const fuldaShortcuts = (view: fulda.View, actions: readonly fulda.Action[]) => [
  ...marches(view),
  ...actions.filter(leadsToActivation).flatMap((first) => activationsAfter(view, first)),
];
