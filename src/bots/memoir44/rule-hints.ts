// Written by `npm run lists`, from each rule's hint.ts.

export const RULE_HINTS = {
};
