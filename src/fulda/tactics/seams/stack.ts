import { deepFreeze } from '../../../core/commit.js';
import { checkedSeams, publishedSeams, type Seam } from '../../../core/rules/definition.js';
import { amended, OFFICIAL, type Layer } from '../../../core/rules/layers.js';
import { withOverrides, type SettingValues } from '../../../core/rules/settings.js';
import type { Values } from '../scenario/values.js';
import { checkedAnswers } from './checked-answers.js';
import type { Rule } from './define-rule.js';
import { officialSeams } from './official.js';
import type { Seams } from './seams.js';

/** The facts of one question go to several rules, so none may write to them. */
const withFrozenFacts =
  (seam: Seam): Seam =>
  (...facts) =>
    seam(...facts.map(deepFreeze));

/** The official seams, and then the seams as each rule in turn leaves them. */
export function layersOf(
  values: Values,
  rules: readonly Rule[],
  settings: Readonly<Record<string, SettingValues>> = {},
): Layer<Seams>[] {
  const official = officialSeams(values);
  const names = Object.keys(official);
  const layers: Layer<Seams>[] = [{ id: OFFICIAL, rules: official }];
  const ids: string[] = [];
  for (const { id, amend, settings: usual = {} } of rules) {
    const below = layers.at(-1)!.rules;
    const tools = Object.freeze({ settings: withOverrides(usual, settings[id]), values });
    const given = checkedSeams(id, amend(publishedSeams(below, names) as Seams, tools), names);
    const own = Object.fromEntries(given.map(([name, seam]) => [name, withFrozenFacts(seam)]));
    ids.push(id);
    const checked = checkedAnswers([...ids], amended(below, own), below, official);
    const changes = Object.entries(checked).filter(([name]) => name in own);
    layers.push({ id, rules: amended(below, Object.fromEntries(changes)) });
  }
  return layers;
}
