import { format, resolveConfig } from 'prettier';
import { root, textOf } from './pages.js';

const isBranch = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const cell = (value) =>
  (Array.isArray(value)
    ? value.join(typeof value[0] === 'string' ? ', ' : ' ')
    : String(value ?? '')
  ).replaceAll('-', ' ');

/** An object's keys are the rows. Where its values are objects, their keys are the columns. */
function makeTable(data, headers) {
  const keysOf = (branch) => Object.keys(branch);
  const byFigures = (keys) =>
    keys.every((key) => /^\d+$/.test(key)) ? keys.toSorted((a, b) => b - a) : keys;
  const columns = byFigures([...new Set(Object.values(data).filter(isBranch).flatMap(keysOf))]);
  const rows = byFigures(keysOf(data)).map((key) =>
    [key, ...(isBranch(data[key]) ? columns.map((column) => data[key][column]) : [data[key]])].map(
      cell,
    ),
  );
  if (rows.some((row) => row.length !== headers.length))
    throw new Error(`The table needs other headers than ${headers}`);
  return [headers, headers.map(() => '---'), ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

/** A page with its tables and examples made afresh from the files that their markers name. */
export async function regenerate(page) {
  const text = textOf(page)
    .replace(
      /(<!-- table (\S+) (\S+): (.*?) -->)\n(?:\n(?:\|.*\n)+)?/g,
      (_, marker, file, path, headers) => {
        const keys = path.split('.').filter(Boolean);
        const data = keys.reduce(
          (branch, key) => branch[key],
          JSON.parse(textOf(`data/memoir44/house-rules/${file}`)),
        );
        return `${marker}\n\n${makeTable(data, headers.split(' | '))}\n`;
      },
    )
    .replace(/(<!-- example (\S+) -->)\n(?:\n```ts\n[^]*?\n```\n)?/g, (_, marker, file) => {
      return `${marker}\n\n\`\`\`ts\n${textOf(`docs/examples/${file}`)}\`\`\`\n`;
    });
  return format(text, { ...(await resolveConfig(new URL(page, root))), parser: 'markdown' });
}
