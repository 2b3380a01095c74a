import * as v from 'valibot';
import { readJson } from './json.js';
import { checkFormat, isRecord, listOf, parseWith, whole } from './parse.js';

// What the saves of every game have round their own `progress`.

export interface SaveFormat {
  readonly format: string;
  readonly version: number;
}

export interface SaveParts {
  readonly scenario: unknown;
  /** As `createGame` takes them. A game that has none may leave them out. */
  readonly houseRules?: readonly unknown[] | undefined;
  /** The part of the state that changes in play. */
  readonly progress: unknown;
}

const MOST_RULES = 2000;

export const writeSave = (
  { format, version }: SaveFormat,
  { scenario, houseRules, progress }: SaveParts,
): string => JSON.stringify({ format, version, scenario, houseRules, progress });

/** The parts of a save, for its game to check. */
export function readSave({ format, version }: SaveFormat, text: string | Uint8Array): SaveParts {
  const json = readJson(text);
  checkFormat(json, format, version);
  const schema = v.object({
    version: whole(1, version),
    scenario: v.custom<Readonly<Record<string, unknown>>>(isRecord, 'Expected an object'),
    houseRules: v.optional(listOf(v.unknown(), MOST_RULES)),
    progress: v.unknown(),
  });
  return parseWith(schema, json, 'invalid-save');
}
