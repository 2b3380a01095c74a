// Either game against a bot. Every sentence is the answer to a query, put into words.
import { createRng, type DescribedGame, type Description, type GameTypes } from 'hexfront';
import { randomBot } from 'hexfront/bots';
import type { Language, Words } from 'hexfront/render';
import type { Scene } from './scenes.js';

export function createTable<T extends GameTypes>(
  game: DescribedGame<T>,
  options: T['options'],
  wordsIn: (language: Language) => Required<Words<T>>,
  sceneOf: (view: T['view']) => Scene,
) {
  const [rng, bot, side] = [createRng(1), randomBot(game), game.sides[0]!];
  let state = game.createGame(game.scenarios[0]!, options, rng);

  function letBotPlay(): void {
    for (let next; (next = game.toAct(state)) && next !== side;) {
      const view = game.playerView(state, next);
      state = game.applyAction(state, bot.choose(view, game.legalActions(view), rng), rng);
    }
  }

  /** What the person sees and may do now. */
  return function look(language: Language) {
    letBotPlay();
    const [view, words] = [game.playerView(state, side), wordsIn(language)];
    const say = (description: Description) => words.describe(description);
    const scene = sceneOf(view);
    return {
      ...scene,
      prompt: words.prompt(view),
      actions: game.legalActions(view).map((action) => ({
        text: words.action(view, action),
        play: () => void (state = game.applyAction(state, action, rng)),
      })),
      goals: say(game.describeGoals(view, side)),
      cards: scene.hand.map((card) => say(game.describeCard(view, card))),
      unit: (id: number) => say(game.describeUnit(view, id)),
      hex: (at: number) => say(game.describeHex(view, at)),
      move(id: number, to: number) {
        const move = game.explainMove(view, id, to);
        return { path: move.path, isRefused: move.refusal !== null, lines: say(move) };
      },
    };
  };
}
