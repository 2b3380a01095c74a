/**
 * What a scenario of either game says in words.
 *
 * @inline
 */
export interface ScenarioText {
  /** Its name as written. */
  readonly name: string;
  /** Its briefing as written. */
  readonly briefing?: string;
  /** The place names on its map. */
  readonly labels?: readonly {
    /** The printed name of a hex. */
    readonly hex: string;
    /** What is written on it. */
    readonly text: string;
  }[];
}

const labelTexts = ({ labels = [] }: ScenarioText): string =>
  JSON.stringify(labels.map(({ text }) => text));

/** Whether a scenario still has all the words of one of these, so that their translation is true of it. */
export const readsAsOneOf = (bundled: readonly ScenarioText[], scenario: ScenarioText): boolean =>
  bundled.some(
    (one) =>
      one.name === scenario.name &&
      one.briefing === scenario.briefing &&
      labelTexts(one) === labelTexts(scenario),
  );
