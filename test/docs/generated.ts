import { format, resolveConfig } from 'prettier';
import { limitText, offeredRules, valueText } from '../../src/cli/rule-text.js';
import { limitAt, settingsByPath } from '../../src/core/rules/settings.js';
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

/** Every setting of every house rule, with its default and its limits. */
function settingsTable() {
  const rows = [...offeredRules().known.values()].flatMap((rule) =>
    settingsByPath(rule.settings ?? {}).map(([path, value], i) => {
      const usual = valueText(value).replaceAll('/', typeof value[0] === 'string' ? ', ' : ' ');
      const limit = limitAt(rule, path);
      return `| ${i === 0 ? `\`${rule.id}\`` : ''} | \`${path}\` | ${usual} | ${limit ? limitText(limit) : typeof value === 'boolean' ? 'true, false' : 'see above'} |`;
    }),
  );
  return ['| rule | setting | default | may be |', '| --- | --- | --- | --- |', ...rows].join('\n');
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
    .replace(
      /(<!-- settings -->)\n(?:\n(?:\|.*\n)+)?/,
      (_, marker) => `${marker}\n\n${settingsTable()}\n`,
    )
    .replace(/(<!-- example (\S+) -->)\n(?:\n```ts\n[^]*?\n```\n)?/g, (_, marker, file) => {
      return `${marker}\n\n\`\`\`ts\n${textOf(`docs/examples/${file}`)}\`\`\`\n`;
    });
  return format(text, { ...(await resolveConfig(new URL(page, root))), parser: 'markdown' });
}
