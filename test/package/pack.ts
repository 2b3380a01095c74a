import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { install, root, run } from './project.js';

/** Packs the tarball and installs it, once for all the tests. */
export default async function setup({ provide }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'hexfront-package-')));
  const flags = ['--json', '--ignore-scripts', '--pack-destination', scratch];
  const [{ filename, files }] = JSON.parse(await run(root, 'npm', 'pack', ...flags));
  const tarball = join(scratch, filename);
  provide('scratch', scratch);
  provide('tarball', tarball);
  provide(
    'packed',
    files.map(({ path }) => path),
  );
  provide('installed', await install(join(scratch, 'from-tarball'), tarball));
  return () => rmSync(scratch, { recursive: true });
}
