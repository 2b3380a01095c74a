/** What a user may import: each name, with its source and the name of its files in dist/. */
export const ENTRY_POINTS = [
  ['hexfront', 'src/index.ts', 'index'],
  ['hexfront/memoir44', 'src/memoir44/index.ts', 'memoir44'],
  ['hexfront/memoir44/engine', 'src/memoir44/engine.ts', 'memoir44-engine'],
  ['hexfront/memoir44/rules', 'src/memoir44/all-rules.ts', 'memoir44-rules'],
  ['hexfront/memoir44/bots', 'src/bots/memoir44/index.ts', 'memoir44-bots'],
  ['hexfront/fulda', 'src/fulda/index.ts', 'fulda'],
  ['hexfront/fulda/engine', 'src/fulda/engine.ts', 'fulda-engine'],
  ['hexfront/fulda/campaign', 'src/fulda/campaign-game/index.ts', 'fulda-campaign'],
  ['hexfront/fulda/bots', 'src/bots/fulda/index.ts', 'fulda-bots'],
  ['hexfront/bots', 'src/bots/index.ts', 'bots'],
  ['hexfront/lab', 'src/lab/index.ts', 'lab'],
  ['hexfront/env', 'src/env/index.ts', 'env'],
  ['hexfront/render', 'src/render/index.ts', 'render'],
  ['hexfront/boardgame.io', 'src/adapters/boardgame-io/index.ts', 'boardgame-io'],
].map(([name, source, file]) => ({ name, source, file }));
