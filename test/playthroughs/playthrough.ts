import { existsSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { createRng } from '../../src/index.js';
import { pick } from '../properties/game-suite.js';

const words = (value) =>
  Array.isArray(value)
    ? `[${value.map(words).join(', ')}]`
    : typeof value === 'object' && value !== null
      ? Object.values(value).map(words).join(' ')
      : String(value);

const eventLines = ({ events }) => events.map((event) => `    ${words(event)}`);

/**
 * Replays the actions of a recorded game, and compares its events line by line. A game with no file
 * yet is played at random and recorded; after a deliberate change of the rules, delete the file.
 * A recording guards against change. It proves no rule.
 */
export async function expectPlaythrough(name, game, scenario, options, most = 500) {
  const file = new URL(`${name}.txt`, import.meta.url);
  const recorded =
    existsSync(file) &&
    readFileSync(file, 'utf8')
      .split('\n')
      .filter((line) => /^\w/.test(line));
  const [rng, chooser] = [createRng(name), createRng(`${name} choices`)];
  let state = game.createGame(scenario, options, rng);
  const lines = eventLines(state);
  for (let i = 0; i < most && game.outcome(state) === null; i++) {
    const legal = game.legalActions(state);
    const lineOf = (action) => `${game.toAct(state)}: ${words(action)}`;
    const action = recorded
      ? legal.find((other) => lineOf(other) === recorded[i])
      : pick(legal, chooser);
    if (!action) break;
    lines.push(lineOf(action));
    state = game.applyAction(state, action, rng);
    lines.push(...eventLines(state));
  }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`${name}.txt`);
}
