import { readdirSync, readFileSync } from 'node:fs';

export const root = new URL('../../', import.meta.url);

export const pages = [
  'README.md',
  ...readdirSync(new URL('docs', root))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const textOf = (page) => readFileSync(new URL(page, root), 'utf8');

/** The fenced blocks of a page that are in one of these languages. */
export const blocksOf = (page, ...languages) =>
  [...textOf(page).matchAll(/^```(\w*)\n([^]*?)^```$/gm)]
    .filter(([, language]) => languages.includes(language))
    .map(([, , code]) => code);

/** A block that starts with an import begins a program, and any other continues the one before. */
export function programsOf(page) {
  const programs = [];
  for (const code of blocksOf(page, 'ts', 'js', 'typescript', 'javascript')) {
    if (code.startsWith('import ') || programs.length === 0) programs.push(code);
    else programs.push(`${programs.pop()}\n${code}`);
  }
  return programs;
}
