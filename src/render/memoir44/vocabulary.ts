export type { Effect, LossCause, RollPurpose, Decision, AddOnId, HouseRuleId };
type Effect = string;
type LossCause = string;
type RollPurpose = string;
type Decision = string;
type AddOnId = string;
type HouseRuleId = string;
