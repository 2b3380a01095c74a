import { defineRule, type RuleOrdered } from 'hexfront/memoir44/engine';

export const entrench = defineRule({
  id: 'entrench',
  title: 'Entrenching',
  summary: 'An ordered infantry unit may dig in, instead of moving and battling.',
  actions: { entrench: { unit: 'unit' } },
  refusals: {
    'no-spades': 'Only infantry digs in',
    'no-time': 'Digging in takes the whole of an order',
    'no-soil': 'That hex has sandbags already, or cannot hold them',
  },
  // Sandbags spare the unit a part of the harm that is coming, and cost it this turn's shot.
  hint: ({ unit }, { danger, bestAttack }) => danger(unit) / 4 - bestAttack(unit),
  words: {
    en: { actions: { entrench: ({ unit }, { who }) => `dig in with ${who(unit)}` } },
    fr: {
      title: 'Retranchement',
      summary: 'Une infanterie activée peut se retrancher, au lieu de bouger et de combattre.',
      actions: { entrench: ({ unit }, { who }) => `retrancher ${who(unit)}` },
      refusals: {
        'no-spades': 'Seule l’infanterie se retranche',
        'no-time': 'Se retrancher demande toute une activation',
        'no-soil': 'Cet hexagone a déjà des sacs de sable, ou ne peut pas en recevoir',
      },
    },
  },
  amend(below, tools) {
    const { refusals, hasTerrain, findOrdered } = tools;

    function ban(digger: RuleOrdered) {
      const { field, unit, profile, order } = digger;
      if (profile.class !== 'infantry') return refusals['no-spades'];
      if (order.spent > 0 || !order.mayBattle) return refusals['no-time'];
      const unfit = ['sandbags', 'ocean', 'shore', 'river'] as const;
      if (unfit.some((kind) => hasTerrain(field, unit.hex, kind))) return refusals['no-soil'];
      return tools.inForce(field).extraActionBan(digger);
    }

    return {
      otherMoves(mover, out) {
        below.otherMoves(mover, out);
        if (!ban(mover)) out.push({ type: 'entrench', unit: mover.unit.id });
      },
      refuse(field, action) {
        if (action.type !== 'entrench') return below.refuse(field, action);
        const digger = findOrdered(field, action.unit);
        return 'code' in digger ? digger : ban(digger);
      },
      perform(field, action) {
        const digger = findOrdered(field, action.unit) as RuleOrdered;
        tools.spendOrder(digger);
        tools.addTerrain(field, digger.unit.hex, 'sandbags');
      },
    };
  },
});
