// A plugin for typedoc, which `npm run api` runs.
import { Converter, ReflectionKind } from 'typedoc';

export function load(app) {
  // A rule's type argument is for the compiler alone: `Action` and the manual show what is in it.
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const { parent, type } of project.getReflectionsByKind(ReflectionKind.Variable)) {
      if (parent.name !== 'hexfront/memoir44/rules') continue;
      for (const argument of type.typeArguments ?? []) project.removeTypeReflections(argument);
      type.typeArguments = undefined;
    }
  });
}
