import table from '../../../../data/memoir44/house-rules/kampfgruppen.json';
import {
  defineMark,
  defineRule,
  type Profile,
  type Refusal,
  type RuleField,
  type RuleOrdered,
  type Unit,
} from '../../engine.js';

/** On an order: its unit has received figures. */
const reinforced = defineMark('reinforced', 'boolean');

/** Trucks and half-tracks have re-supply instead, and a tally that a transfer would upset. */
const takesPart = (type: string, profile: Profile): boolean =>
  (profile.class === 'infantry' || profile.class === 'armour') &&
  type !== 'supply-truck' &&
  type !== 'half-track';

/** House rule 27: Kampfgruppen. */
export const kampfgruppen = defineRule({
  id: 'kampfgruppen',
  number: 27,
  title: 'Kampfgruppen',
  summary: 'In the desert, a German unit may spend its order to hand figures to a weak neighbour.',
  settings: table,
  limits: { receiverFigures: [1, 9], giverKeeps: [1, 9], mostGiven: [1, 9] },
  matters: ({ face, specialRules }, { units, profileOf }) =>
    (face === 'desert' || specialRules?.desert === true) &&
    units.some(({ type, nation }) => nation === 'de' && takesPart(type, profileOf(type))),
  actions: { transfer: { unit: 'unit', other: 'unit', figures: 'count' } },
  refusals: {
    'not-german': 'Only German units transfer figures',
    'wrong-class': 'Only infantry and armour transfer figures',
    'too-weak': 'That unit has no figure to spare',
    'order-used': 'A transfer takes the place of both moving and battling',
    'no-such-unit': 'There is no such unit on the board',
    'not-your-unit': 'That unit belongs to the other side',
    'not-adjacent': 'Figures go only to an adjacent unit',
    'other-category': 'Figures go only to a unit of the same category',
    'not-weakened': 'That unit has too many figures to receive any',
    'already-moved': 'A unit that has moved this turn cannot receive figures',
    'wrong-number': 'That number of figures cannot be transferred',
    reinforced: 'A unit that has received figures cannot move this turn',
  },
  marks: [reinforced],
  amend(below, tools) {
    const { settings, refusals, inForce, neighbours, actorOf, findOrdered } = tools;

    const isGerman = (field: RuleField, unit: Unit): boolean =>
      tools.nationOf(field, unit) === 'de';

    const figuresToGive = ({ figures }: Unit): number =>
      Math.min(settings.mostGiven, figures - settings.giverKeeps);

    const mostFigures = ({ field, unit }: RuleOrdered, other: Unit): number =>
      Math.min(figuresToGive(unit), inForce(field).missingFigures(field, other));

    function giverBan({ field, unit, order }: RuleOrdered): Refusal | null {
      if (!isGerman(field, unit)) return refusals['not-german'];
      if (!takesPart(unit.type, tools.profileOf(field, unit.type))) return refusals['wrong-class'];
      if (figuresToGive(unit) <= 0) return refusals['too-weak'];
      const isUsed = order.spent > 0 || !order.mayBattle || reinforced.get(order);
      return isUsed ? refusals['order-used'] : null;
    }

    /** The profile tells apart the units of one type that other rules put in classes. */
    const isSameCategory = ({ field, unit, profile }: RuleOrdered, other: Unit): boolean =>
      other.type === unit.type &&
      (other.traits.motorised ?? false) === (unit.traits.motorised ?? false) &&
      actorOf(field, other).profile === profile;

    function receiverBan(giver: RuleOrdered, other: Unit): Refusal | null {
      const { field, unit } = giver;
      if (other.side !== unit.side) return refusals['not-your-unit'];
      if (!neighbours(field, unit.hex).includes(other.hex)) return refusals['not-adjacent'];
      if (!isGerman(field, other)) return refusals['not-german'];
      if (!isSameCategory(giver, other)) return refusals['other-category'];
      if (other.figures > settings.receiverFigures || mostFigures(giver, other) <= 0)
        return refusals['not-weakened'];
      return actorOf(field, other).order?.spent ? refusals['already-moved'] : null;
    }

    function transferBan(giver: RuleOrdered, id: number, figures: number): Refusal | null {
      const other = giver.field.state.units.find((unit) => unit.id === id && unit.hex >= 0);
      if (!other) return refusals['no-such-unit'];
      const fits =
        Number.isInteger(figures) && figures >= 1 && figures <= mostFigures(giver, other);
      return (
        giverBan(giver) ?? receiverBan(giver, other) ?? (fits ? null : refusals['wrong-number'])
      );
    }

    return {
      // This holds the unit even where its card gives it a second move.
      moveAllowance: (mover) =>
        mover.order && reinforced.get(mover.order) ? 0 : below.moveAllowance(mover),

      otherMoves(giver, out) {
        below.otherMoves(giver, out);
        if (giverBan(giver)) return;
        const { field, unit } = giver;
        for (const hex of neighbours(field, unit.hex)) {
          const other = field.state.units[field.state.occupants[hex]!];
          if (!other || receiverBan(giver, other)) continue;
          for (let figures = 1; figures <= mostFigures(giver, other); figures++)
            out.push({ type: 'transfer', unit: unit.id, other: other.id, figures });
        }
      },

      perform(field, { unit, other, figures }) {
        const giver = findOrdered(field, unit) as RuleOrdered;
        tools.spendOrder(giver);
        if (field.state.outcome) return;
        tools.removeFigures(field, giver.unit, figures, 'transfer');
        tools.heal(field, field.state.units[other]!, figures);
        const receiver = findOrdered(field, other);
        if ('code' in receiver) return;
        reinforced.set(receiver.order, true);
        tools.holdStill(receiver);
      },

      refuse(field, action) {
        if (action.type !== 'transfer' && action.type !== 'move')
          return below.refuse(field, action);
        const actor = findOrdered(field, action.unit);
        if (action.type === 'transfer')
          return 'code' in actor ? actor : transferBan(actor, action.other, action.figures);
        const isHeld = !('code' in actor) && reinforced.get(actor.order);
        return isHeld ? refusals.reinforced : below.refuse(field, action);
      },
    };
  },
});
