import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** What a user may import, such as `hexfront/bots`, with the file of its types. */
export const entryPoints = Object.entries(manifest.exports)
  .filter(([, target]) => target.import)
  .map(([path, target]) => ({ name: `hexfront${path.slice(1)}`, types: target.import.types }));

/** One of the development tools. */
export const tool = (name) => join(root, 'node_modules/.bin', name);

/** A command's output. If it fails, the error holds all that it printed. */
export const run = (cwd, command, ...args) =>
  new Promise((resolve, reject) => {
    execFile(command, args, { cwd, maxBuffer: 2 ** 26 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    ).stdin.end();
  });

/** Installs a package, as a user would, in a new and empty project. */
export async function install(folder, ...sources) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...sources);
  return folder;
}

/** A repository whose one commit is the working tree, so that what is not committed is tested too. */
export async function copyRepository(folder) {
  const ignored = ['.git', ...readFileSync(join(root, '.gitignore'), 'utf8').match(/.+/g)];
  const isSource = (path) => !ignored.includes(relative(root, path));
  cpSync(root, folder, { recursive: true, filter: isSource });
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  await run(folder, 'git', 'init', '--initial-branch=main');
  await run(folder, 'git', 'add', '.');
  await run(folder, 'git', ...author, 'commit', '--no-gpg-sign', '--quiet', '--message=Copy');
  return folder;
}
