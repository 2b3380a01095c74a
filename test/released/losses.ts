import ts from 'typescript';

const { SymbolFlags, TypeFlags, SignatureKind } = ts;

/** Which way a value passes: `out` of the library, `in` to it, or `either` for a type on its own. */
const REVERSED = { out: 'in', in: 'out', either: 'either' };

const KINDS = [
  TypeFlags.StringLike,
  TypeFlags.NumberLike,
  TypeFlags.BooleanLike,
  TypeFlags.Null,
  TypeFlags.Undefined | TypeFlags.Void,
  TypeFlags.Object | TypeFlags.NonPrimitive,
];

/**
 * Lists what one module has and another lacks: an export, a member, a member of a union, an overload
 * or a parameter. It compares the types that the compiler arrives at, never their names or spelling.
 */
export function lossesBetween(program, oldFile, newFile) {
  const checker = program.getTypeChecker();
  const show = (type) => checker.typeToString(type);
  const membersOf = (type) => (type.isUnion() ? type.types : [type]);
  const under = (step, losses) => losses.map((loss) => `${step}${loss}`);
  const isOptional = (symbol) => Boolean(symbol.flags & SymbolFlags.Optional);
  const isReadonly = (symbol) =>
    symbol.declarations?.some(
      (node) => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Readonly,
    );
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));
  const kindOf = (type) =>
    type.isIntersection()
      ? Math.min(...type.types.map(kindOf))
      : KINDS.findIndex((flags) => type.flags & flags);
  const isObject = (type) => kindOf(type) === KINDS.length - 1;
  const isList = (type) => checker.isArrayType(type) || checker.isTupleType(type);
  const isGeneric = (type) => Boolean(type.flags & TypeFlags.Instantiable);

  // A pair that is being compared counts as sound, which ends the walk of a recursive type.
  const compared = new Map();
  function compare(old, now, way) {
    if (old === now) return [];
    const key = `${old.id} ${now.id} ${way}`;
    if (!compared.has(key)) {
      compared.set(key, []);
      compared.set(key, compareTypes(old, now, way).slice(0, 5));
    }
    return compared.get(key);
  }

  function compareTypes(old, now, way) {
    if (now.flags & TypeFlags.Any) return old.flags & TypeFlags.Any ? [] : [' has become any'];
    if (now.flags & TypeFlags.Unknown) return way === 'in' ? [] : [' has become unknown'];
    if (isGeneric(old) || isGeneric(now)) {
      const [a, b] = [old, now].map((type) => checker.getBaseConstraintOfType(type));
      if (!a || !b || isGeneric(a) || isGeneric(b)) return [];
      return compare(a, b, way);
    }
    if (old.isUnion() || now.isUnion()) return compareUnions(old, now, way);
    if (isObject(old) && isObject(now)) return compareObjects(old, now, way);
    return checker.isTypeAssignableTo(old, now) ? [] : [` has lost ${show(old)}`];
  }

  function compareUnions(old, now, way) {
    const losses = membersOf(old).flatMap((member) => {
      if (isGeneric(member)) return [];
      if (!isObject(member))
        return checker.isTypeAssignableTo(member, now) ? [] : ` has lost ${show(member)}`;
      const objects = membersOf(now).filter((type) => isObject(type) || isGeneric(type));
      const tags = tagsOf(member);
      if (tags.length === 0)
        return fewest(
          objects.map((other) => compare(member, other, way)),
          show(member),
        );
      // `{ type: 'a' | 'b' }` may have been split in two, or joined with another.
      return tags.flatMap((tag) => {
        const others = objects.filter((other) => tagsOf(other).includes(tag));
        const tries = others.map((other) => compareObjects(member, other, way, 'type'));
        return under(`<${tag}>`, fewest(tries, 'its place in the union'));
      });
    });
    // A caller is ready for a new code or event, but not for a new `null`.
    const kinds = membersOf(old).map(kindOf);
    const strange = membersOf(now).filter((member) => !kinds.includes(kindOf(member)));
    if (way === 'out' && !kinds.includes(-1))
      losses.push(...strange.map((member) => ` may now be ${show(member)}`));
    return losses;
  }

  const fewest = (tries, what) =>
    tries.toSorted((a, b) => a.length - b.length)[0] ?? [` has lost ${what}`];

  function tagsOf(type) {
    const tag = checker.getPropertyOfType(type, 'type');
    const values = tag ? membersOf(checker.getTypeOfSymbol(tag)) : [];
    return values.filter((value) => value.isStringLiteral()).map(({ value }) => value);
  }

  function compareObjects(old, now, way, skipped) {
    if (isList(old) || isBuiltIn(old.symbol)) {
      if (isList(old) || old.symbol.flags & SymbolFlags.Interface)
        return compareContainers(old, now, way);
    }
    const losses = checker.getPropertiesOfType(old).flatMap((member) => {
      if (member.name === skipped) return [];
      const kept = checker.getPropertyOfType(now, member.name);
      return under(`.${member.name}`, kept ? compareMembers(member, kept, way) : [' is gone']);
    });
    for (const { keyType, type } of checker.getIndexInfosOfType(old)) {
      const kept = checker.getIndexInfosOfType(now).find((info) => info.keyType === keyType);
      losses.push(...under('[key]', kept ? compare(type, kept.type, way) : [' is gone']));
    }
    for (const kind of [SignatureKind.Call, SignatureKind.Construct])
      for (const signature of checker.getSignaturesOfType(old, kind)) {
        const overloads = checker.getSignaturesOfType(now, kind);
        const tries = overloads.map((other) => compareSignatures(signature, other, way));
        losses.push(...fewest(tries, 'its signature'));
      }
    return losses;
  }

  function compareMembers(old, now, way) {
    if (isOptional(old) && !isOptional(now) && way !== 'out') return [' is now required'];
    if (!isOptional(old) && isOptional(now) && way !== 'in') return [' is now optional'];
    if (!isReadonly(old) && isReadonly(now) && way !== 'in') return [' is now read-only'];
    return compare(checker.getTypeOfSymbol(old), checker.getTypeOfSymbol(now), way);
  }

  function compareContainers(old, now, way) {
    if (isList(old) ? !isList(now) : old.symbol !== now.symbol) return [` has lost ${show(old)}`];
    const [was, is] = [old, now].map((type) => Boolean(checker.getPropertyOfType(type, 'push')));
    if (was && !is && way !== 'in') return [' is now read-only'];
    if (!was && is && way === 'in') return [' no longer takes a read-only list'];
    const [olds, news] = [old, now].map((type) =>
      type.target ? checker.getTypeArguments(type) : [],
    );
    return olds.flatMap((type, index) => {
      const kept = news[checker.isArrayType(now) ? 0 : index];
      return under('[]', kept ? compare(type, kept, way) : [' is shorter']);
    });
  }

  function compareSignatures(old, now, given) {
    const way = given === 'either' ? 'out' : given;
    const losses = old.parameters.flatMap((parameter, index) => {
      const kept = now.parameters[index];
      if (!kept) return `(${parameter.name}) is gone`;
      const types = [old, now].map((signature) => signature.getTypeParameterAtPosition(index));
      return under(`(${parameter.name})`, compare(...types, REVERSED[way]));
    });
    if (way === 'out' && now.minArgumentCount > old.minArgumentCount)
      losses.push('() needs more arguments');
    if (old.getReturnType().flags & TypeFlags.Void) return losses;
    return [...losses, ...under('()', compare(old.getReturnType(), now.getReturnType(), way))];
  }

  const original = (symbol) =>
    symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  function compareExports(old, now) {
    if (old.flags & SymbolFlags.Module) {
      if (!(now.flags & SymbolFlags.Module)) return [' is no longer a namespace'];
      const exported = new Map(checker.getExportsOfModule(now).map((one) => [one.name, one]));
      return checker.getExportsOfModule(old).flatMap((one) => {
        const kept = exported.get(one.name);
        const losses = kept ? compareExports(original(one), original(kept)) : [' is gone'];
        return under(`.${one.name}`, losses);
      });
    }
    const meanings = [
      [SymbolFlags.Type, (symbol) => checker.getDeclaredTypeOfSymbol(symbol), 'either'],
      [SymbolFlags.Value, (symbol) => checker.getTypeOfSymbol(symbol), 'out'],
    ];
    return meanings.flatMap(([flags, typeOf, way]) => {
      if (!(old.flags & flags)) return [];
      return now.flags & flags ? compare(typeOf(old), typeOf(now), way) : [' is gone'];
    });
  }

  const moduleOf = (file) => checker.getSymbolAtLocation(program.getSourceFile(file));
  return compareExports(moduleOf(oldFile), moduleOf(newFile));
}
