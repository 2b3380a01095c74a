import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, isAbsolute, sep } from 'node:path';

/** What a disk without hard links answers, such as a FAT stick or some network shares. */
const NO_LINKS = ['EPERM', 'ENOTSUP', 'ENOSYS'];
/** What a file answers that may be written but not replaced: in a locked folder, or mounted alone. */
const FIXED_IN_PLACE = ['EACCES', 'EPERM', 'EROFS', 'EBUSY'];
/** Where `/dev/stdout` and its like lead. */
const DESCRIPTOR_FOLDER = /^\/(dev|proc\/.+)\/fd$/;

const failedWith = (error: unknown, codes: readonly string[]): boolean =>
  codes.includes((error as NodeJS.ErrnoException).code ?? '');

/** Not `join`, whose tidying of ".." is wrong after a link. */
const beside = (path: string, name: string): string => dirname(path) + sep + name;

/** The file that a path leads to, which need not exist yet. A device, pipe or descriptor has none. */
export function fileBehind(path: string): string | undefined {
  // This also throws for links that lead in a circle.
  if (fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false) return undefined;
  if (DESCRIPTOR_FOLDER.test(fs.realpathSync.native(dirname(path)))) return undefined;
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const next = fs.readlinkSync(path);
  return fileBehind(isAbsolute(next) ? next : beside(path, next));
}

/** Writes the text beside its file, for `publish` to give it that name in one step. */
function withDraft(path: string, text: string, mode: number, publish: (draft: string) => void) {
  const draft = beside(path, `.hexfront-${randomUUID()}.tmp`);
  const file = fs.openSync(draft, 'wx', mode);
  try {
    try {
      fs.writeFileSync(file, text);
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    publish(draft);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Makes a new file. It throws `EEXIST` if the name is taken, even in the meantime. */
export function createWhole(path: string, text: string): void {
  if (fs.lstatSync(path, { throwIfNoEntry: false })) {
    throw Object.assign(new Error(`${path} exists`), { code: 'EEXIST' });
  }
  withDraft(path, text, 0o666, (draft) => {
    try {
      // Unlike a rename, a link never replaces a file.
      fs.linkSync(draft, path);
    } catch (error) {
      if (!failedWith(error, NO_LINKS)) throw error;
      fs.closeSync(fs.openSync(path, 'wx'));
      try {
        fs.renameSync(draft, path);
      } catch (failure) {
        fs.rmSync(path);
        throw failure;
      }
    }
  });
}

function copyPermissions({ uid, gid, mode }: fs.Stats, path: string): void {
  for (const copy of [
    () => fs.chownSync(path, -1, gid),
    () => fs.chownSync(path, uid, -1),
    () => fs.chmodSync(path, mode),
  ]) {
    try {
      copy();
    } catch {
      // Only root may give a file away, and some disks have neither owners nor modes.
    }
  }
}

/** Replaces a regular file in one step, so that a crash or a full disk leaves the old one whole. */
export function replaceWhole(path: string, text: string): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  withDraft(path, text, old?.mode ?? 0o666, (draft) => {
    if (old) copyPermissions(old, draft);
    fs.renameSync(draft, path);
  });
}

/** The old bytes keep their room on the disk until the new ones are in, so they can be put back. */
function rewriteInPlace(path: string, text: string): void {
  const old = fs.readFileSync(path);
  function put(bytes: Uint8Array): void {
    fs.writeFileSync(path, bytes, { flag: 'r+' });
    fs.truncateSync(path, bytes.length);
  }
  try {
    put(Buffer.from(text));
  } catch (error) {
    put(old);
    throw error;
  }
}

/** Writes to whatever a path leads to. A link stays a link, and a device or pipe stays one. */
export function overwriteWhole(path: string, text: string): void {
  const file = fileBehind(path);
  if (file === undefined) return fs.writeFileSync(path, text);
  if (!fs.existsSync(file)) return replaceWhole(file, text);
  // A rename would pay no heed to a read-only file.
  fs.accessSync(file, fs.constants.W_OK);
  try {
    replaceWhole(file, text);
  } catch (error) {
    if (!failedWith(error, FIXED_IN_PLACE)) throw error;
    rewriteInPlace(file, text);
  }
}
