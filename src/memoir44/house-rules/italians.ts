import nations from '../../../data/memoir44/expansions/nations.json';
import { countFace } from '../dice.js';
import { emit, type Actor } from '../rules/field.js';
import { defineRule } from '../rules/house-rule.js';
import { isOnBoard } from '../state.js';
import { flagsInForce } from '../turn/retreat.js';
import { isInDesert } from './desert-front.js';
import { nationality, unitsWithNations } from './nationality.js';

const id = 'italians';

/** Whether this rule is on, and spares a unit the desert's breakdown test. */
export const skipsBreakdownTest = ({ field: { state }, unit }: Actor): boolean =>
  state.houseRules.includes(id) && nationality(state.scenario, unit.side, unit.traits) === 'it';

export const italians = defineRule({
  id,
  number: 25,
  title: 'The Italians',
  summary: 'Italian units never break down in the desert, but lose their long retreat.',
  matters: (scenario) =>
    scenario.specialRules?.italian !== undefined ||
    (isInDesert(scenario) && unitsWithNations(scenario).some(({ nation }) => nation === 'it')),
  amend: (below) => ({
    hasMotorisedRetreat: () => false,

    applyRoll(attack, faces) {
      below.applyRoll(attack, faces);
      const { field, kind, target } = attack;
      const { unit } = target;
      if (kind === 'mine' || !isOnBoard(unit) || !below.hasMotorisedRetreat(target)) return;
      if (flagsInForce(attack, countFace(faces, 'flag')).may === 0) return;
      if (field.rules.hexesPerFlag(target) >= nations.italian.hexesPerFlag) return;
      const effect = 'retreat-shortened';
      emit(field, { type: 'rule-applied', rule: id, effect, unit: unit.id, hex: unit.hex });
    },
  }),
});
