import type { GameTypes, Recorder, Rng } from 'hexfront';
import type { FollowUp, Kit } from './kit.js';
import { showProblem } from './problem.js';
import type { Recording } from './recording.js';
import { RemoteBot, type BotName } from './remote-bot.js';

export type Seat = 'person' | BotName;
/** By side. */
export type Seats = Readonly<Record<string, Seat>>;

type Action = GameTypes['action'];
type State = GameTypes['state'];
type View = GameTypes['view'];

export interface MatchSetting {
  readonly kit: Kit;
  readonly recording: Recording;
  readonly seats: Seats;
  /** Whether two people agree to have every forced decision answered, whatever that gives away. */
  readonly answersAll: boolean;
  readonly rng: Rng;
  /** The least time that a bot's action takes, in milliseconds, so that a person can follow. */
  readonly pace: number;
  readonly onChange: () => void;
}

/** A game being played: who sits where, whose view is shown, and what is played unasked. */
export class Match {
  /** The side whose view is shown. */
  viewer: string;
  /** Whether the screen shows nobody's view, while it passes from one person to the other. */
  isCovered: boolean;
  /** Whether it holds anything that no file does. */
  isUnsaved = false;
  private readonly bots = new Map<string, RemoteBot>();
  private readonly views = new Map<string, WeakMap<State, View>>();
  /** What is left of each side's last shortcut. */
  private readonly errands = new Map<string, FollowUp>();
  /** The states that were left with no click. Undo and Redo pass over them. */
  private readonly passed = new WeakSet<State>();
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

  get name(): string {
    return this.setting.kit.describe(this.recorder.state.scenario).name;
  }

  /** The whole truth, once the battle is over. */
  get finalState(): State | null {
    return this.setting.kit.isOver(this.view()) ? this.recorder.state : null;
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

  play(action: Action, followUp?: FollowUp): void {
    if (followUp) this.errands.set(this.toAct!, followUp);
    this.passed.delete(this.recorder.state);
    this.apply(action);
    this.goOn();
  }

  /** Takes back one click's worth, or as much of it as has told no secret. */
  undo(): void {
    this.stopBots();
    this.errands.clear();
    do this.recorder.undo();
    while (this.passed.has(this.recorder.state) && this.canUndo);
    this.goOn();
  }

  cancel(): void {
    while (this.canCancel) this.recorder.undo();
    this.goOn();
  }

  redo(): void {
    this.stopBots();
    do this.recorder.redo();
    while (this.passed.has(this.recorder.state) && this.canRedo);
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
    // Nothing is played unasked after an undo, which it would cancel.
    for (let action; !this.recorder.canRedo() && (action = this.nextOfErrand() ?? this.forced());) {
      this.passed.add(this.recorder.state);
      this.apply(action);
    }
    this.changes++;
    this.setting.onChange();
    this.askBot().catch(showProblem);
  }

  stopBots(): void {
    this.changes++;
    for (const bot of this.bots.values()) bot.stop();
    this.bots.clear();
  }

  private apply(action: Action): void {
    this.recorder.apply(action, this.setting.rng);
    this.isUnsaved = true;
  }

  private nextOfErrand(): Action | null {
    let action: Action | null = null;
    for (const [side, followUp] of this.errands) {
      const next = followUp(this.view(this.recorder.state, side));
      if (next === null) this.errands.delete(side);
      else if (next !== 'wait') action = next;
    }
    return action;
  }

  /** A person's only answer, unless another person would learn something from its speed. */
  private forced(): Action | null {
    const { kit, answersAll } = this.setting;
    if (!this.isPerson(this.toAct)) return null;
    const forced = kit.forced?.(this.view(this.recorder.state, this.toAct!));
    const isWatched = kit.game.sides.every((side) => this.isPerson(side)) && !answersAll;
    return !forced || (forced.tells && isWatched) ? null : forced.action;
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
