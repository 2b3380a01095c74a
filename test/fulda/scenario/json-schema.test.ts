import { toJsonSchema } from '@valibot/to-json-schema';
import { expect, test } from 'vitest';
import { scenarioSchema } from '../../../src/fulda/tactics/scenario/schema.js';

// After a change to the format, `npx vitest run json-schema -u` rewrites the file.
test('the published JSON Schema is that of the parser', async () => {
  const schema = toJsonSchema(scenarioSchema(), {
    typeMode: 'output',
    ignoreActions: ['check', 'transform'],
  });
  const text = JSON.stringify({ title: 'A hexfront scenario for Fulda 1985', ...schema }, null, 2);
  await expect(`${text}\n`).toMatchFileSnapshot('../../../data/schemas/fulda-scenario.json');
});
