/** A scenario's place in the booklet. */
export type ScenarioNumber = 1 | 2 | 3 | 4 | 5 | 6;
