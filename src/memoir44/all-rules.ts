/**
 * Every add-on and house rule, each under its id in camel case, to give to `createMemoir44`.
 *
 * @module hexfront/memoir44/rules
 */

export * from './expansions/index.js';
export * from './house-rules/index.js';
