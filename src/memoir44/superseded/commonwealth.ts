import { isCommonwealth } from '../expansions/nations/nationals.js';
import type { CommonwealthTerms } from '../house-rules/commonwealth/rule.js';
import type { Superseded } from '../rules/rule.js';

/** A unit's nation was not enough: the scenario had to give its side the official rule. */
export const ONLY_WITH_NATION_RULE: Superseded<CommonwealthTerms> = {
  until: 1,
  amend: (today) => ({
    earnsBattleBack: (defender, lost) =>
      isCommonwealth(defender) && today.earnsBattleBack(defender, lost),
  }),
};
