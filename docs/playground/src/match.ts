import type { GameTypes, Recorder, Rng } from 'hexfront';
import { showProblem } from './dom.js';
import type { Kit } from './kit.js';
import type { Recording } from './recording.js';
import { RemoteBot, type BotName } from './remote-bot.js';

export type Seat = 'person' | BotName;
/** By side. */
export type Seats = Readonly<Record<string, Seat>>;

type State = GameTypes['state'];
type View = GameTypes['view'];

export interface MatchSetting {
  readonly kit: Kit;
  readonly name: string;
  readonly recording: Recording;
  readonly seats: Seats;
  readonly rng: Rng;
  /** The least time that a bot's action takes, in milliseconds, so that a person can follow. */
  readonly pace: number;
  readonly onChange: () => void;
}

/** A game being played: who sits where, whose view is shown, and the bots' turns. */
export class Match {
  /** The side whose view is shown. */
  viewer: string;
  /** Whether the screen shows nobody's view, while it passes from one person to the other. */
  isCovered: boolean;
  /** Whether it holds anything that no file does. */
  isUnsaved = false;
  private readonly bots = new Map<string, RemoteBot>();
  private readonly views = new Map<string, WeakMap<State, View>>();
  /** Counts the changes, so that a bot's late answer is known as stale. */
  private changes = 0;

  constructor(readonly setting: MatchSetting) {
    const { sides } = setting.kit.game;
    const people = sides.filter((side) => this.isPerson(side));
    this.viewer = people.find((side) => side === this.toAct) ?? people[0] ?? sides[0]!;
    this.isCovered = people.length > 1;
    for (const side of sides) this.views.set(side, new WeakMap());
  }

  private get recorder(): Recorder<GameTypes> {
    return this.setting.recording.recorder;
  }

  /** The whole truth, once the game is over. */
  get finalState(): State | null {
    return this.toAct === null ? this.recorder.state : null;
  }

  get toAct(): string | null {
    return this.setting.kit.game.toAct(this.recorder.state);
  }

  /** At one screen, the person who must take it over before the game goes on. */
  get awaited(): string | null {
    return this.isPerson(this.toAct) && this.toAct !== this.viewer ? this.toAct : null;
  }

  get canUndo(): boolean {
    const { recorder, setting } = this;
    return (
      !this.isCovered &&
      recorder.canUndo() &&
      setting.kit.game.toAct(recorder.states.at(-2)!) === this.viewer &&
      this.isPerson(this.viewer)
    );
  }

  get canRedo(): boolean {
    return !this.isCovered && this.recorder.canRedo();
  }

  /** Whether something is half done, such as a request with no target, and can be taken back. */
  get canCancel(): boolean {
    return this.canUndo && this.setting.kit.isMidway(this.view());
  }

  isPerson(side: string | null): boolean {
    return side !== null && this.setting.seats[side] === 'person';
  }

  view(state = this.recorder.state, side = this.viewer): View {
    const known = this.views.get(side)!;
    if (!known.has(state)) known.set(state, this.setting.kit.game.playerView(state, side));
    return known.get(state)!;
  }

  play(action: GameTypes['action']): void {
    this.recorder.apply(action, this.setting.rng);
    this.isUnsaved = true;
    this.goOn();
  }

  undo(): void {
    this.stopBots();
    this.recorder.undo();
    this.goOn();
  }

  cancel(): void {
    while (this.canCancel) this.recorder.undo();
    this.goOn();
  }

  redo(): void {
    this.stopBots();
    this.recorder.redo();
    this.goOn();
  }

  cover(): void {
    this.isCovered = true;
    this.setting.onChange();
  }

  handOver(): void {
    this.isCovered = false;
    this.viewer = this.awaited ?? this.viewer;
    this.setting.onChange();
  }

  goOn(): void {
    this.changes++;
    this.setting.onChange();
    this.askBot().catch(showProblem);
  }

  stopBots(): void {
    this.changes++;
    for (const bot of this.bots.values()) bot.stop();
    this.bots.clear();
  }

  private async askBot(): Promise<void> {
    const { kit, seats, rng, pace } = this.setting;
    const { toAct: side, changes } = this;
    const seat = side === null ? 'person' : seats[side]!;
    if (side === null || seat === 'person') return;
    if (!this.bots.has(side)) this.bots.set(side, new RemoteBot(kit.game.id, seat));
    const [action] = await Promise.all([
      this.bots.get(side)!.choose(this.view(this.recorder.state, side), `bot ${rng.int(2 ** 32)}`),
      new Promise((resolve) => setTimeout(resolve, pace)),
    ]);
    if (changes === this.changes) this.play(action);
  }
}
