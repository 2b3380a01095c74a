// Written by `npm run lists`, from each rule's art.ts.

export const RULE_ART = {
};
