import { HexfrontError } from '../core/errors.js';

/**
 * Work that yields whatever a bot returned, and is given back its settled value. So the arena is
 * written once, for bots that answer at once and for those that answer later.
 */
export type Waiting<Result> = Generator<unknown, Result, unknown>;

export const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as Partial<PromiseLike<unknown>> | null | undefined)?.then === 'function';

/** Does the work at once. `caller` has an asynchronous twin, which the error names. */
export function withoutWaiting<Result>(work: Waiting<Result>, caller: string): Result {
  let next = work.next();
  for (; !next.done; next = work.next(next.value)) {
    if (!isPromise(next.value)) continue;
    // Nobody will wait for it, and its failure must not end the process.
    next.value.then(undefined, () => {});
    const cause = `A bot returned a promise, and ${caller} cannot wait: use ${caller}Async`;
    throw new HexfrontError('invalid-argument', cause, 'setting.bots');
  }
  return next.value;
}

export async function withWaiting<Result>(work: Waiting<Result>): Promise<Result> {
  let next = work.next();
  while (!next.done) next = work.next(isPromise(next.value) ? await next.value : next.value);
  return next.value;
}
