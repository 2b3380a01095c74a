import { expect, test } from 'vitest';
import { loadGames } from '../../src/cli/serve/games.js';
import { makeServer } from '../../src/cli/serve/server.js';
import { createEnv } from '../../src/env/index.js';
import { memoir44 } from '../../src/index.js';
import { m44, scratch } from './shell.js';

const { file } = scratch();

async function connect(load?: string) {
  const answer = makeServer(await loadGames(load));
  return (request) =>
    JSON.parse(answer(typeof request === 'string' ? request : JSON.stringify(request)));
}

test('games that are open at once keep apart, and match the library', async () => {
  const ask = await connect();
  const options = { houseRules: ['firepower', { id: 'recovery', dice: 5 }] };
  const { env } = ask({ op: 'open', scenario: 'memoir44:2', options, encoding: 'base64' });
  const other = ask({ op: 'open', scenario: 'fulda:4' });
  const local = createEnv(memoir44, { scenario: memoir44.scenarios[1], options });
  local.reset(7);
  let reply = ask({ op: 'reset', env, seed: 7 });
  let beside = ask({ op: 'reset', env: other.env, seed: 7 });
  for (let step = 0; step < 20; step++) {
    local.step(reply.legal[0]);
    reply = ask({ op: 'step', env, action: reply.legal[0] });
    beside = ask({ op: 'step', env: other.env, action: beside.legal[0] });
  }
  expect(reply).toMatchObject({ toAct: local.toAct(), legal: local.legalIndices() });
  const bytes = Uint8Array.from(Buffer.from(reply.observation, 'base64'));
  expect(new Float32Array(bytes.buffer)).toEqual(local.observe(reply.side));
  expect(beside.observation).toHaveLength(other.observationSize);
});

test.each(['random', 'heuristic', 'search:2'])(
  '%s plays the other side of a file',
  async (opponent) => {
    const ask = await connect();
    const scenario = file('duel.m44', m44('Duel à deux', 'woods'));
    const { env, ...facts } = ask({ op: 'open', scenario, opponent, side: 'axis', maxTurns: 6 });
    expect(facts.scenario).toBe('Duel à deux');
    let reply = ask({ op: 'reset', env, seed: 1 });
    while (reply.toAct !== null) {
      expect(reply).toMatchObject({ toAct: 'axis', side: 'axis' });
      reply = ask({ op: 'step', env, action: reply.legal[0] });
    }
    expect(reply.terminated).toBe(!reply.truncated);
  },
);

test('a bad request gets its cause, and the server goes on', async () => {
  const ask = await connect();
  const { env } = ask({ op: 'open' });
  const faults = [
    ['{"op":', /JSON/],
    ['[]', /an "op"/],
    [{ op: 'opne' }, /"open"/],
    [{ op: 'open', oponent: 'random' }, /oponent/],
    [{ op: 'open', opponent: 'clever' }, /Unknown bot/],
    [{ op: 'open', opponent: 'random', side: 'nato' }, /nato/],
    [{ op: 'open', side: 'axis' }, /needs an "opponent"/],
    [{ op: 'open', scenario: 'memoir44:99' }, /no bundled scenario/],
    [{ op: 'open', options: { houseRules: ['firepowr'] } }, /firepower/],
    [{ op: 'step', env, action: 0 }, /"reset" first/],
    [{ op: 'step', env, action: 'a' }, /at action/],
    [{ op: 'reset', env }, /seed/],
    [{ op: 'reset', env: 99, seed: 1 }, /No environment 99/],
  ];
  for (const [request, cause] of faults) expect(ask(request).error.message).toMatch(cause);
  const { legal } = ask({ op: 'reset', env, seed: 1 });
  const refused = ask({ op: 'step', env, action: -1, id: 'mine' });
  expect(refused).toMatchObject({ id: 'mine', error: { code: 'malformed-action' } });
  expect(ask({ op: 'actions', env }).actions.map(({ index }) => index)).toEqual(legal);
  expect(ask({ op: 'close', env })).toEqual({ closed: true });
  expect(ask({ op: 'board', env }).error.code).toBe('bad-request');
});

test("a loaded rule's action has indices", async () => {
  const rule = `export default { id: 'salute', title: 'Salute', summary: 'Nothing.',
    actions: { salute: { unit: 'unit' } }, amend: () => ({}) };`;
  const ask = await connect(file('salute.mjs', rule));
  const { layout } = ask({ op: 'open', options: { houseRules: ['salute'] } });
  expect(layout.actions.map(({ name }) => name)).toContain('salute');
});

test('a byte order mark is skipped, and an unknown rule points to --load', async () => {
  const ask = await connect();
  expect(ask('\uFEFF{"op":"open"}').actionCount).toBeGreaterThan(0);
  const { error } = ask({ op: 'open', options: { houseRules: ['mud'] } });
  expect(error).toMatchObject({ code: 'unknown-rule', message: expect.stringContaining('--load') });
});
