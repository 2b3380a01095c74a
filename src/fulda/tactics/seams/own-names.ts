/** The name of a card or a modifier that a rule brings: the rule's id, a slash, and a name. */
export type OwnName = `${string}/${string}`;

export const isOwnName = (value: unknown): value is OwnName =>
  typeof value === 'string' && /^[a-z][a-z0-9-]{0,49}\/[a-z][a-z0-9-]{0,49}$/.test(value);

export const ruleOfName = (name: OwnName): string => name.slice(0, name.indexOf('/'));
