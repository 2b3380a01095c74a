import { HexfrontError } from '../../../core/errors.js';
import { quote } from '../../../core/suggest.js';

export function fail(cause: string, place: string): never {
  throw new HexfrontError('invalid-scenario', cause, place);
}

export function checkUnique(names: readonly string[], placeOf: (index: number) => string): void {
  const index = names.findIndex((name, i) => names.indexOf(name) !== i);
  if (index >= 0) fail(`${quote(names[index])} is used twice`, placeOf(index));
}
