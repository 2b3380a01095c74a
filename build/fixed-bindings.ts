import type { Options } from 'tsup';
import ts from 'typescript';

/** How a chunk uses its names. esbuild lets no local shadow a name of the top level. */
interface Uses {
  readonly assigned: Set<string>;
  readonly inFunctions: Set<string>;
}

function targetOf(node: ts.Node): ts.Node | null {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isForInStatement(node) || ts.isForOfStatement(node))
    return ts.isVariableDeclarationList(node.initializer) ? null : node.initializer;
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node))
    return [PlusPlusToken, MinusMinusToken].includes(node.operator) ? node.operand : null;
  if (!ts.isBinaryExpression(node)) return null;
  const { kind } = node.operatorToken;
  return kind >= FirstAssignment && kind <= LastAssignment ? node.left : null;
}

function findUses(file: ts.SourceFile): Uses {
  const uses: Uses = { assigned: new Set(), inFunctions: new Set() };
  function visit(node: ts.Node, isTarget: boolean, inFunction: boolean): void {
    if (ts.isIdentifier(node) && isTarget) uses.assigned.add(node.text);
    if (ts.isIdentifier(node) && inFunction) uses.inFunctions.add(node.text);
    const isMember = ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
    const target = targetOf(node);
    const body = ts.isFunctionLike(node) && 'body' in node ? node.body : null;
    ts.forEachChild(node, (child) => {
      visit(child, child === target || (isTarget && !isMember), inFunction || child === body);
    });
  }
  visit(file, false, false);
  return uses;
}

function fixImport(node: ts.ImportDeclaration, { inFunctions }: Uses): string {
  const names = node.importClause?.namedBindings;
  if (!names || !ts.isNamedImports(names) || node.importClause.name) return node.getText();
  let copies = '';
  const imported = names.elements.map((element) => {
    const { name, propertyName = name } = element;
    if (!inFunctions.has(name.text)) return element.getText();
    copies += `\nconst ${name.text} = ${name.text}$in;`;
    return `${propertyName.getText()} as ${name.text}$in`;
  });
  return `import { ${imported.join(', ')} } from ${node.moduleSpecifier.getText()};${copies}`;
}

function fixExport({ elements }: ts.NamedExports, { assigned, inFunctions }: Uses): string {
  let copies = '';
  const exported = elements.map((element) => {
    const { name, propertyName: local = name } = element;
    if (assigned.has(local.text))
      throw new Error(`${local.text} is exported and changes, but its importers hold a copy`);
    if (!inFunctions.has(local.text)) return element.getText();
    copies += `const ${name.text}$out = ${local.text};\n`;
    return `${name.text}$out as ${name.text}`;
  });
  return `${copies}export { ${exported.join(', ')} };`;
}

function fixFunction(node: ts.FunctionDeclaration, name: ts.Identifier): string {
  const { text } = node.getSourceFile();
  const nameless = text.slice(node.getStart(), name.getStart()) + text.slice(name.end, node.end);
  return `const ${name.text} = ${nameless};`;
}

export function fixBindings(source: string): string {
  const file = ts.createSourceFile('chunk.js', source, ts.ScriptTarget.Latest, true);
  const uses = findUses(file);
  const isFixed = ({ name, initializer }: ts.VariableDeclaration): boolean =>
    initializer !== undefined && ts.isIdentifier(name) && !uses.assigned.has(name.text);
  // Imports and functions go first, since a `const` is not hoisted as they were.
  const hoisted: string[] = [];
  const rest: string[] = [];
  for (const node of file.statements) {
    if (ts.isImportDeclaration(node)) hoisted.push(fixImport(node, uses));
    else if (ts.isFunctionDeclaration(node) && node.name)
      hoisted.push(fixFunction(node, node.name));
    else if (ts.isVariableStatement(node) && node.declarationList.declarations.every(isFixed))
      rest.push(node.getText().replace(/^var /, 'const '));
    else if (ts.isExportDeclaration(node) && node.exportClause && !node.moduleSpecifier)
      rest.push(fixExport(node.exportClause as ts.NamedExports, uses));
    else rest.push(node.getText());
  }
  return [...hoisted, ...rest, ''].join('\n');
}

/**
 * Makes a `const` of each name that never changes, in the ES modules that hold any of these source
 * files. At the top of a module V8 trusts only that: a `var`, a function, an import or an export is
 * fetched and checked at each use. It costs some bytes, so it is only for the hottest code.
 */
export const fixedBindings = (sources: string[]): NonNullable<Options['plugins']>[number] => ({
  name: 'fixed-bindings',
  renderChunk: (code, { path }) =>
    path.endsWith('.js') && sources.some((source) => code.includes(`// ${source}\n`))
      ? { code: fixBindings(code) }
      : undefined,
});
