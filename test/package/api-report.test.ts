import { join } from 'node:path';
import { expect, test } from 'vitest';
import { reportApi } from './api-report.js';
import { entryPoints, root } from './project.js';

// After a change that is meant, `npm run api:report` rewrites the report.
test('the public API is as reported', async () => {
  // The root comes last, so that each game is shown under its own entry point.
  const [whole, ...parts] = entryPoints.map(({ name, types }) => ({
    name,
    types: join(root, types),
  }));
  await expect(reportApi([...parts, whole])).toMatchFileSnapshot('api-report.txt');
});
