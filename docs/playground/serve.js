import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build, context } from 'esbuild';

const USAGE = 'Usage: npm run playground -- [--port 4400 | --out folder]';

const settings = {
  absWorkingDir: fileURLToPath(new URL('.', import.meta.url)),
  entryPoints: ['index.html', 'style.css', 'src/main.ts', 'src/bot-worker.ts'],
  entryNames: '[name]',
  loader: { '.html': 'copy' },
  bundle: true,
  splitting: true,
  format: 'esm',
  minify: true,
  sourcemap: true,
};

async function run({ port, out }) {
  if (out !== undefined) {
    const outdir = resolve(process.env.INIT_CWD ?? '.', out);
    await build({ ...settings, outdir });
    return `The playground is in ${outdir}. Any static server can host it.`;
  }
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new Error(`--port takes a number from 0 to 65535, not "${port}"`);
  const builder = await context({ ...settings, outdir: 'site', write: false });
  const server = await builder.serve({ host: '127.0.0.1', port: Number(port) });
  return `The playground is at http://127.0.0.1:${server.port}/ (Ctrl-C stops it)`;
}

try {
  const options = { port: { type: 'string', default: '4400' }, out: { type: 'string' } };
  console.log(await run(parseArgs({ options }).values));
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(1);
}
