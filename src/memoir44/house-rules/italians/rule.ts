import nations from '../../../../data/memoir44/expansions/nations.json';
import { countFace } from '../../dice.js';
import type { ItalianSeams } from '../../expansions/nations/italian-royal-army/rule.js';
import { italianSeams } from '../../expansions/nations/italian-royal-army/seams.js';
import { emit } from '../../rules/field.js';
import { makeRule } from '../../rules/rule.js';
import { isOnBoard } from '../../state.js';
import { flagsInForce } from '../../turn/retreat.js';
import type { BreakdownSeams } from '../desert-breakdowns/rule.js';
import { isInDesert } from '../shared/desert-front.js';
import { nationality, unitsWithNations } from '../../scenario/nationality.js';

const id = 'italians';

export interface ItaliansTerms {
  effect: 'retreat-shortened';
  /** @internal */
  seams: ItalianSeams & BreakdownSeams;
}

/** House rule 25: The Italians. */
export const italians = makeRule<ItaliansTerms>({
  id,
  number: 25,
  title: 'The Italians',
  summary: 'Italian units never break down in the desert, but lose their long retreat.',
  matters: (scenario) =>
    scenario.specialRules?.italian !== undefined ||
    (isInDesert(scenario) && unitsWithNations(scenario).some(({ nation }) => nation === 'it')),
  asks: [italianSeams],
  amend: (below) => ({
    hasMotorisedRetreat: () => false,

    skipsBreakdownTest: (actor) =>
      nationality(actor.field.state.scenario, actor.unit.side, actor.unit.traits) === 'it' ||
      below.skipsBreakdownTest(actor),

    applyRoll(attack, faces) {
      below.applyRoll(attack, faces);
      const { field, kind, target } = attack;
      const { unit } = target;
      if (kind === 'mine' || !isOnBoard(unit) || !below.hasMotorisedRetreat(target)) return;
      if (flagsInForce(attack, countFace(faces, 'flag')).may === 0) return;
      if (field.rules.hexesPerFlag(target) >= nations.italian.hexesPerFlag) return;
      const effect = 'retreat-shortened';
      emit<ItaliansTerms>(field, {
        type: 'rule-applied',
        rule: id,
        effect,
        unit: unit.id,
        hex: unit.hex,
      });
    },
  }),
});
