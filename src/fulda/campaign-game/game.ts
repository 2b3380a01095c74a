import type { Game } from '../../core/game.js';
import { refuseArgument } from '../../core/guards.js';
import type { Queries } from '../../core/queries.js';
import type { Rng } from '../../core/rng.js';
import type { FuldaTypes } from '../contract.js';
import type * as fulda from '../index.js';
import { SIDES, type Side } from '../side.js';
import { createGame, recordedOptions } from './create.js';
import * as play from './play.js';
import { load, save } from './save.js';
import { parseCampaignScenario, SCENARIOS, type CampaignScenario } from './scenario.js';
import type {
  CampaignGameAction,
  CampaignOptions,
  CampaignState,
  CampaignView,
  FuldaCampaignTypes,
} from './state.js';

/** A campaign as a `Game`: its battles one after another, with a stop before each. */
export interface FuldaCampaignGame<Battles extends Game<FuldaTypes> = typeof fulda> extends Omit<
  Game<FuldaCampaignTypes>,
  keyof Queries
> {
  /** Names the game in files. */
  readonly id: 'fulda-campaign';
  /** The small campaigns `north`, `link` and `south`, then the `grand` one. */
  readonly scenarios: readonly CampaignScenario[];
  /** The game that plays the battles. Its queries take a position's `battle`. */
  readonly battleGame: Battles;
  /** A new, frozen campaign, at the stop before its first battle. */
  createGame<S extends CampaignState = CampaignState>(
    scenario: CampaignScenario,
    options: CampaignOptions,
    rng: Rng,
  ): S;
  /** The next, frozen state. An illegal action throws `IllegalActionError`. */
  applyAction<S extends CampaignState = CampaignState>(
    state: S,
    action: CampaignGameAction,
    rng: Rng,
  ): S;
  /** The options as a record holds them, with defaults and shorthands written out. */
  recordedOptions(options: CampaignOptions, state: CampaignState): CampaignOptions;
  /** What that side may know. */
  playerView<V extends CampaignView = CampaignView>(state: CampaignState, side: Side): V;
  /** The state that `save` wrote, validated. */
  load<S extends CampaignState = CampaignState>(text: string | Uint8Array): S;
}

/**
 * The campaigns, with their battles played by this game: `fulda`, or one from `createFulda`.
 *
 * @throws `HexfrontError` `invalid-argument` for any other.
 */
export function createFuldaCampaign<Battles extends Game<FuldaTypes>>(
  battleGame: Battles,
): FuldaCampaignGame<Battles> {
  if ((battleGame as Partial<Battles> | undefined)?.id !== 'fulda')
    refuseArgument('createFuldaCampaign needs a game: fulda, or one from createFulda');
  const game: Game<FuldaCampaignTypes> = {
    id: 'fulda-campaign',
    sides: SIDES,
    scenarios: SCENARIOS,
    parseScenario: parseCampaignScenario,
    recordedOptions,
    outcome: play.outcome,
    createGame: (scenario, options, rng) => createGame(battleGame, scenario, options, rng),
    applyAction: (state, action, rng) => play.applyAction(battleGame, state, action, rng),
    checkAction: (position, action) => play.checkAction(battleGame, position, action),
    legalActions: (position) => play.legalActions(battleGame, position),
    toAct: (position) => play.toAct(battleGame, position),
    playerView: (state, side) => play.playerView(battleGame, state, side),
    sampleState: (view, rng) => play.sampleState(battleGame, view, rng),
    revealsSecret: (from, to) => play.revealsSecret(battleGame, from, to),
    clone: (state) => play.clone(battleGame, state),
    step: (state, action, rng) => play.step(battleGame, state, action, rng),
    save: (state) => save(battleGame, state),
    load: (text) => load(battleGame, text),
  };
  return Object.freeze({ ...game, battleGame }) as FuldaCampaignGame<Battles>;
}
