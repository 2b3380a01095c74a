import type { CollapsibleBoatsTerms } from '../expansions/units/collapsible-boats/rule.js';
import { isBridge } from '../expansions/units/ground.js';
import type { Superseded } from '../rules/rule.js';

/** A unit afloat could land on a bridge, as on a bank. */
export const LANDING_ON_BRIDGES: Superseded<CollapsibleBoatsTerms> = {
  until: 1,
  amend: (today, below) => ({
    entry: (mover, from, to) => (isBridge(mover.field, to) ? below : today).entry(mover, from, to),
  }),
};
