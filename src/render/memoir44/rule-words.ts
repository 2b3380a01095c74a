// Written by `npm run lists`, from each rule's words.ts.

export const RULE_WORDS = {
};
