import * as v from 'valibot';
import { HexfrontError, within } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { requireGame } from '../../core/guards.js';
import { fields, parseWith, whole } from '../../core/parse.js';
import { createRng, type Rng } from '../../core/rng.js';
import type { HostSettings, SetupData } from './types.js';

const setupEntries = { scenario: v.optional(v.unknown()), options: v.optional(v.unknown()) };

const setupSchema = fields(setupEntries);

const settingsSchema = fields({
  ...setupEntries,
  name: v.optional(
    v.pipe(v.string(), v.regex(/^\w[\w.-]*$/, 'Expected letters, digits, "_", "." and "-" only')),
  ),
  rng: v.optional(
    v.custom<Rng>(
      (rng) => typeof (rng as Partial<Rng> | null)?.int === 'function',
      'Expected a generator: see createRng',
    ),
  ),
});

function chooseScenario(game: Game, choice: unknown): unknown {
  if (typeof choice !== 'number') return within('scenario', () => game.parseScenario(choice));
  const index = whole(0, game.scenarios.length - 1);
  return game.scenarios[parseWith(index, choice, 'invalid-argument', 'scenario')];
}

/** The first state of a match. What its `setupData` leaves out comes from the host. */
export function createMatchState(game: Game, host: SetupData, setupData: unknown, rng: Rng) {
  const own = parseWith(setupSchema, setupData ?? {}, 'invalid-argument', 'setupData');
  const scenario = chooseScenario(game, own.scenario ?? host.scenario ?? 0);
  return game.createGame(scenario, own.options ?? host.options ?? {}, rng);
}

/** Only a game can judge its options, so one is dealt and thrown away. */
function tryOut(game: Game, host: SetupData, setupData?: unknown): void {
  createMatchState(game, host, setupData, createRng(0));
}

/** The host's settings, checked at once so that no match fails on them later. */
export function parseSettings(game: Game, settings: unknown): HostSettings {
  requireGame(game);
  const host = parseWith(settingsSchema, settings, 'invalid-argument', 'settings');
  tryOut(game, host);
  return host;
}

/** Why no match can be made of this, if none can. */
export function findSetupFault(
  game: Game,
  host: SetupData,
  setupData: unknown,
): string | undefined {
  try {
    tryOut(game, host, setupData);
    return undefined;
  } catch (error) {
    if (error instanceof HexfrontError) return error.message;
    throw error;
  }
}
