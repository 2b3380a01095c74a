import { makePatches, type GameTypes, type Patch } from 'hexfront';

export const BOT_NAMES = ['heuristic', 'search', 'random'] as const;
export type BotName = (typeof BOT_NAMES)[number];

type View = GameTypes['view'];

export type Question = { game: string; bot: BotName; seed: string } & (
  { view: View } | { patches: readonly Patch[] }
);

/** A bot that thinks in a worker. It is sent one view, and from then on only what has changed. */
export class RemoteBot {
  private readonly worker = new Worker(new URL('bot-worker.js', import.meta.url), {
    type: 'module',
  });
  private sent: View | undefined;

  constructor(
    private readonly game: string,
    private readonly bot: BotName,
  ) {}

  choose(view: View, seed: string): Promise<GameTypes['action']> {
    const news = this.sent ? { patches: makePatches(this.sent, view) } : { view };
    this.sent = view;
    return new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }: MessageEvent<GameTypes['action']>) => resolve(data);
      this.worker.onerror = ({ message }) => reject(new Error(message ?? 'The bot did not load'));
      this.worker.postMessage({ game: this.game, bot: this.bot, seed, ...news } satisfies Question);
    });
  }

  /** Its pending answer, if any, never comes. */
  stop(): void {
    this.worker.terminate();
  }
}
