// Writes the lists through which `hexfront/render` and `hexfront/bots` find what stands beside each
// rule. They are apart from the rules' own lists, so that a bundle without those holds none of it.
import { readdirSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

const LISTS = [
  { part: 'words', name: 'RULE_WORDS', file: 'src/render/memoir44/rule-words.ts' },
  { part: 'art', name: 'RULE_ART', file: 'src/render/memoir44/rule-art.ts' },
  { part: 'hint', name: 'RULE_HINTS', file: 'src/bots/memoir44/rule-hints.ts' },
];

const camelCase = (id) => id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

function textOf({ part, name, file }) {
  const folders = readdirSync(`${root}src/memoir44`, { recursive: true })
    .map((path) => `src/memoir44/${path.replaceAll('\\', '/')}`)
    .filter((path) => /\/(expansions|house-rules)\//.test(path) && path.endsWith(`/${part}.ts`))
    .map((path) => ({ id: path.split('/').at(-2), path: posix.dirname(path) }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const imports = folders.map(({ id, path }) => {
    const from = posix.relative(posix.dirname(file), `${path}/${part}.js`);
    return `import { ${part} as ${camelCase(id)} } from '${from}';\n`;
  });
  const entries = folders.map(({ id }) =>
    id === camelCase(id) ? `  ${id},\n` : `  '${id}': ${camelCase(id)},\n`,
  );
  return `// Written by \`npm run lists\`, from each rule's ${part}.ts.\n${imports.join('')}\nexport const ${name} = {\n${entries.join('')}};\n`;
}

/** Each list's file, with the text that it should have. */
export const lists = () => LISTS.map((list) => ({ file: list.file, text: textOf(list) }));

if (process.argv[1] === fileURLToPath(import.meta.url))
  for (const { file, text } of lists()) writeFileSync(root + file, text);
