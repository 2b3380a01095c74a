import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { copyRepository, manifest, root, run, tool } from './project.js';

const changesetsIn = (folder) =>
  readdirSync(join(folder, '.changeset')).filter((name) => name.endsWith('.md'));

const pending = changesetsIn(root);
const squeezed = (text) => text.replace(/\s+/g, ' ').trim();

// Just after a release there is nothing to version.
test.skipIf(pending.length === 0)(
  'changeset version gives a release and its changelog',
  async () => {
    const copy = await copyRepository(join(inject('scratch'), 'release'));
    symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'));
    await run(copy, tool('changeset'), 'version');

    const { version } = JSON.parse(readFileSync(join(copy, 'package.json'), 'utf8'));
    if (manifest.version === '0.0.0') expect(version).toBe('0.1.0');
    else expect(version).not.toBe(manifest.version);

    const changelog = squeezed(readFileSync(join(copy, 'CHANGELOG.md'), 'utf8'));
    expect(changelog).toContain(`## ${version}`);
    for (const name of pending) {
      const [, , summary] = readFileSync(join(root, '.changeset', name), 'utf8').split(/^---$/m);
      expect(changelog).toContain(squeezed(summary));
    }
    expect(changesetsIn(copy)).toEqual([]);
  },
);
