import * as v from 'valibot';

/** An object whose keys are all optional would otherwise take an empty list. */
export const notList = (schema: v.GenericSchema) =>
  v.pipe(
    v.unknown(),
    v.check((value) => !Array.isArray(value), 'Expected an object, but found a list'),
    schema,
  );
