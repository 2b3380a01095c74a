import { createRng, memoir44 } from 'hexfront';
import { createMemoir44 } from 'hexfront/memoir44/engine';
import { recovery } from 'hexfront/memoir44/rules';

// Only compiled: each house rule takes its own settings, and no others.

const scenario = memoir44.scenarios[0]!;
const start = (options: memoir44.GameOptions) =>
  memoir44.createGame(scenario, options, createRng(1));

export function choose(): void {
  start({
    houseRules: [
      'retreat',
      { id: 'recovery', dice: 5 },
      { id: 'mines', own: { moving: 0 } },
      { id: 'firepower', rows: { infantry: { 2: [2, 2, 1] } }, units: { cavalry: 'armour' } },
      { id: 'strafing', woods: ['forest'] },
      { id: 'fortresses', infantryProtection: 1 },
    ],
  });
  // @ts-expect-error No rule has that key.
  start({ houseRules: [{ id: 'recovery', dise: 5 }] });
  // @ts-expect-error That key is another rule's.
  start({ houseRules: [{ id: 'recovery', range: 5 }] });
  // @ts-expect-error Recovery takes a number, though cavalry takes a list.
  start({ houseRules: [{ id: 'recovery', dice: [5] }] });
  // @ts-expect-error A table has no such key.
  start({ houseRules: [{ id: 'mines', own: { running: 0 } }] });
  // @ts-expect-error That is no terrain.
  start({ houseRules: [{ id: 'strafing', woods: ['forrest'] }] });
  // @ts-expect-error The rule has no settings.
  start({ houseRules: [{ id: 'retreat', dice: 1 }] });

  const small = createMemoir44({ rules: [recovery] });
  small.createGame(scenario, { houseRules: [{ id: 'recovery', dice: 5 }] }, createRng(1));
  // @ts-expect-error That game lacks the rule.
  small.createGame(scenario, { houseRules: [{ id: 'snipers', range: 3 }] }, createRng(1));
}
