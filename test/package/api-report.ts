import ts from 'typescript';

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
const byName = (a, b) => (a.name < b.name ? -1 : a.name > b.name ? 1 : 0);

const print = (node) =>
  printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/^(declare )?/, ts.isVariableDeclaration(node) ? 'const ' : '')
    // The build numbers the names that clash, in no lasting order.
    .replace(/\$\d+\b/g, '')
    // A long union has a line for each member, so that a diff shows the one that changed.
    .replace(/^( *)(.{100,})$/gm, (_, indent, line) =>
      `${indent}${line}`.replaceAll(' | ', `\n${indent}    | `),
    );

const isTopLevel = (node) =>
  ts.isSourceFile((ts.isVariableDeclaration(node) ? node.parent.parent : node).parent ?? node);

/**
 * What each entry point exports, read from its file of types. A declaration is shown the first time
 * that it is met, and only named after that. The last part has the types that are merely named.
 */
export function reportApi(entryPoints) {
  const options = { module: ts.ModuleKind.NodeNext, types: [], noLib: true };
  const program = ts.createProgram(
    entryPoints.map(({ types }) => types),
    options,
  );
  const checker = program.getTypeChecker();
  const shown = new Map();
  const named = new Set();

  function original(symbol) {
    if (symbol.flags & ts.SymbolFlags.Alias) return original(checker.getAliasedSymbol(symbol));
    // The build fills a namespace with stand-ins, as in `type index_State = State`.
    const type = /^index(\$\d+)?_/.test(symbol.name) && symbol.declarations[0].type;
    return type ? original(checker.getSymbolAtLocation(type.typeName ?? type.exprName)) : symbol;
  }

  function noteNames(node) {
    const found = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const symbol = found && original(found);
    if (symbol && symbol.declarations?.some(isTopLevel)) named.add(symbol);
    ts.forEachChild(node, noteNames);
  }

  function declarationsOf(symbol) {
    symbol.declarations.forEach(noteNames);
    return symbol.declarations.map(print).join('\n');
  }

  const exportsOf = (module, place) =>
    checker
      .getExportsOfModule(module)
      .toSorted(byName)
      .map((member) => describe(member.name, original(member), place));

  function describe(name, symbol, place) {
    if (shown.has(symbol)) return `export ${name} = ${shown.get(symbol)}`;
    shown.set(symbol, `${place}.${name}`);
    if (symbol.flags & ts.SymbolFlags.Module) {
      const members = exportsOf(symbol, `${place}.${name}`).join('\n').replace(/^/gm, '    ');
      return `export namespace ${name} {\n${members}\n}`;
    }
    const alias = symbol.name.replace(/\$\d+$/, '') === name ? '' : `(as ${name}) `;
    return `export ${alias}${declarationsOf(symbol)}`;
  }

  const parts = entryPoints.map(({ name, types }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(types));
    return [`# ${name}`, ...exportsOf(module, `'${name}'`)];
  });
  // The set grows as it is read, until every name in a declaration has been followed.
  const unexported = [];
  for (const symbol of named) if (!shown.has(symbol)) unexported.push(declarationsOf(symbol));
  parts.push(['# Named above, but not exported', ...unexported.sort()]);
  return `${parts.flat().join('\n\n')}\n`;
}
