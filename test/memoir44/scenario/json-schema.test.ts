import { toJsonSchema } from '@valibot/to-json-schema';
import { expect, test } from 'vitest';
import { scenarioSchema } from '../../../src/memoir44/scenario/schema.js';

// After a change to the format, `npx vitest run json-schema -u` rewrites the file.
test('the published JSON Schema is that of the parser', async () => {
  // It shows the canonical spelling, and is the same for every board.
  const schema = toJsonSchema(scenarioSchema('standard'), {
    typeMode: 'output',
    ignoreActions: ['check', 'transform'],
  });
  const text = JSON.stringify({ title: "A hexfront scenario for Memoir '44", ...schema }, null, 2);
  await expect(`${text}\n`).toMatchFileSnapshot('../../../data/schemas/memoir44-scenario.json');
});
