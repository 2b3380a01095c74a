import { defineRule } from 'hexfront/memoir44/engine';

export const hitBack = defineRule({
  id: 'hit-back',
  title: 'Hitting back',
  settings: { dice: 1 },
  limits: { dice: [1, 3] },
  summary: ({ dice }) =>
    `A unit that holds its hex in a close assault may battle back with ${dice === 1 ? 'one die' : `${dice} dice`}.`,
  decisions: { 'hit-back': { unit: 'unit', target: 'unit' } },
  actions: { 'hit-back': { unit: 'unit', target: 'unit' } },
  words: {
    en: {
      actions: { 'hit-back': ({ target }, { who }) => `hit back at ${who(target)}` },
      prompts: { 'hit-back': 'Hit back, or decline' },
    },
  },
  amend: (below, { settings, ask, strike, neighbours }) => ({
    afterAttack(field, aftermath) {
      below.afterAttack(field, aftermath);
      const { kind, attacker, target, from, to } = aftermath;
      const { side, hex } = field.state.units[target]!;
      const isAssault =
        (kind === 'battle' || kind === 'overrun') && neighbours(field, to).includes(from);
      if (isAssault && hex === to)
        ask(field, { type: 'hit-back', side, unit: target, target: attacker });
    },
    answers(field, { unit, target }, out) {
      const { units } = field.state;
      if (neighbours(field, units[unit]!.hex).includes(units[target]!.hex))
        out.push({ type: 'hit-back', unit, target }, { type: 'decline' });
    },
    perform(field, { unit, target }) {
      strike(field, field.state.units[unit]!, field.state.units[target]!);
    },
    dice: (attack) => (attack.kind === 'battle-back' ? settings.dice : below.dice(attack)),
  }),
});
