/** A path as one word of a POSIX shell, which no command takes for an option. */
export function shellWord(path: string): string {
  const text = path.startsWith('-') ? `./${path}` : path;
  return /^[\w./:+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
