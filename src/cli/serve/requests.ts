import * as v from 'valibot';
import {
  countFromOne,
  describeUnknownWord,
  fields,
  isRecord,
  parseWith,
  truth,
  word,
} from '../../core/parse.js';
import { CliError } from '../errors.js';

const text = v.string('Expected a string');
const textOrNumber = v.union([text, v.number()], 'Expected a number or a string');

const request = <const Op extends string, const Shape extends v.ObjectEntries>(
  op: Op,
  shape: Shape,
) => fields({ op: v.literal(op), id: v.optional(textOrNumber), ...shape });

const env = countFromOne();

const SCHEMAS = {
  open: request('open', {
    scenario: v.optional(text),
    accept: v.optional(truth(), false),
    options: v.optional(v.unknown()),
    opponent: v.optional(text),
    side: v.optional(text),
    maxTurns: v.optional(countFromOne()),
    spareActions: v.optional(v.number()),
    encoding: v.optional(word(['json', 'base64']), 'json'),
  }),
  reset: request('reset', { env, seed: textOrNumber }),
  step: request('step', { env, action: v.number('Expected an action index') }),
  observe: request('observe', { env, side: text }),
  actions: request('actions', { env }),
  board: request('board', { env }),
  close: request('close', { env }),
};

type Op = keyof typeof SCHEMAS;

export type Request = v.InferOutput<(typeof SCHEMAS)[Op]>;

export type OpenRequest = Extract<Request, { op: 'open' }>;

export function parseRequest(value: unknown): Request {
  const ops = Object.keys(SCHEMAS);
  if (!isRecord(value) || value.op === undefined)
    throw new CliError(`A request is a JSON object with an "op": ${ops.join(', ')}`);
  if (!ops.includes(value.op as string))
    throw new CliError(`${describeUnknownWord(value.op, ops)} (at op)`);
  return parseWith(SCHEMAS[value.op as Op], value, 'invalid-argument');
}
