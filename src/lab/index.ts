/**
 * The balance lab as a function.
 *
 * @module hexfront/lab
 */

export {};
