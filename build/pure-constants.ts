import type { Plugin } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import ts from 'typescript';

/** Whether a bundler must assume that working this out has an effect. */
function mayHaveEffects(node: ts.Node): boolean {
  if (ts.isFunctionLike(node) || ts.isTypeNode(node)) return false;
  return (
    ts.isCallExpression(node) ||
    ts.isNewExpression(node) ||
    ts.isPropertyAccessExpression(node) ||
    ts.isElementAccessExpression(node) ||
    ts.isSpreadElement(node) ||
    ts.isSpreadAssignment(node) ||
    ts.isTemplateExpression(node) ||
    ts.isTaggedTemplateExpression(node) ||
    (ts.forEachChild(node, mayHaveEffects) ?? false)
  );
}

function markConstants(path: string, source: string): string {
  const values = ts
    .createSourceFile(path, source, ts.ScriptTarget.Latest)
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .flatMap(({ initializer }) => initializer ?? [])
    .filter(mayHaveEffects);
  return values.reduceRight(
    (text, { pos, end }) =>
      `${text.slice(0, pos)} /* @__PURE__ */ (() => (${text.slice(pos, end)}))()${text.slice(end)}`,
    source,
  );
}

/**
 * Tells users' bundlers that a constant which nothing reads may be dropped, such as the schemas of
 * the `.m44` reader. `sideEffects: false` says so only of whole files, and the build joins those.
 * No constant of the library may therefore be declared for its effect alone.
 */
export const pureConstants: Plugin = {
  name: 'pure-constants',
  setup(build) {
    const program = resolve('src/cli') + sep;
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) =>
      path.startsWith(program)
        ? undefined
        : { contents: markConstants(path, await readFile(path, 'utf8')), loader: 'ts' },
    );
  },
};
