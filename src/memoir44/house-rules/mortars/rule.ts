import table from '../../../../data/memoir44/house-rules/mortars.json';
import { weaponTeams } from '../../expansions/index.js';
import {
  defineRule,
  type Refusal,
  type RuleActor,
  type RuleField,
  type RuleOrdered,
} from '../../engine.js';
import { hasMortars, isSetUp, lastBusy, packedIn, setUp } from './marks.js';

const id = 'mortars';

/** Each player's turn counts as one. */
const TURNS_IN_A_ROUND = 2;

const hasMoved = ({ order }: Pick<RuleOrdered, 'order'>): boolean => order.previous !== -1;

const hasJustPacked = ({ field, unit }: RuleActor): boolean =>
  packedIn.get(unit) === field.state.turn - 1;

/** House rule 4: Mortars. */
export const mortars = defineRule({
  id,
  number: 4,
  title: 'Mortars',
  summary: ({ stuckAfterIdleTurn }) =>
    `A mortar team is plain infantry until it sets up; it then fires as artillery, and can neither move nor retreat.${stuckAfterIdleTurn ? ' It still cannot retreat in the enemy turn after it packs up.' : ''}`,
  settings: table,
  limits: { dice: [0, 9] },
  matters: (_, { units }) => units.some(({ type }) => type === 'mortar-team'),
  needs: [weaponTeams],
  actions: { 'set-up-mortars': { unit: 'unit' } },
  refusals: {
    'no-mortars': 'That unit has no mortars',
    'already-set-up': 'Those mortars are already set up',
    'already-moved': 'A unit that has moved cannot set up its mortars',
    'not-rested':
      "Mortars are set up only by a unit that has had no order and no retreat since its side's last turn began",
  },
  marks: [setUp, lastBusy, packedIn],
  describe: {
    unit: ({ unit }) => ({
      'mortars-set-up': isSetUp(unit),
      'mortars-packed': hasMortars(unit) && !isSetUp(unit),
    }),
  },
  keepsOdds: true,
  amend(below, tools) {
    const { settings, refusals, report, inForce } = tools;
    const dice: Readonly<Record<number, readonly number[]>> = settings.dice;
    const mostFigures = Math.max(...Object.keys(dice).map(Number));

    function setUpBan(team: RuleOrdered): Refusal | null {
      const { field, unit } = team;
      if (!hasMortars(unit)) return refusals['no-mortars'];
      if (isSetUp(unit)) return refusals['already-set-up'];
      const busy = inForce(field).extraActionBan(team);
      if (busy) return { ...busy, rule: id };
      if (hasMoved(team)) return refusals['already-moved'];
      const ownLastTurn = field.state.turn - TURNS_IN_A_ROUND;
      return (lastBusy.get(unit) ?? -Infinity) >= ownLastTurn ? refusals['not-rested'] : null;
    }

    function packIdleMortars(field: RuleField): void {
      const { units, active, turn } = field.state;
      for (const unit of units) {
        if (!hasMortars(unit) || unit.side !== active) continue;
        packedIn.clear(unit);
        if (tools.actorOf(field, unit).order) {
          lastBusy.set(unit, turn);
        } else if (isSetUp(unit)) {
          setUp.clear(unit);
          if (settings.stuckAfterIdleTurn) packedIn.set(unit, turn);
          report(field, 'mortars-packed', unit);
        }
      }
    }

    return {
      profile: (field, unit) =>
        hasMortars(unit) ? tools.profileOf(field, 'infantry') : below.profile(field, unit),

      weaponIsReady: (team) =>
        hasMortars(team.unit) ? isSetUp(team.unit) : below.weaponIsReady(team),

      firingAs: (attacker) =>
        isSetUp(attacker.unit)
          ? tools.withProfile(attacker, { class: 'artillery', needsSight: false })
          : below.firingAs(attacker),

      diceByRange: (attacker) =>
        isSetUp(attacker.unit)
          ? dice[Math.min(Math.max(attacker.unit.figures, 1), mostFigures)]!
          : below.diceByRange(attacker),

      moveAllowance: (mover) => (isSetUp(mover.unit) ? 0 : below.moveAllowance(mover)),

      mayRetreat: (team, from, to) =>
        !isSetUp(team.unit) && !hasJustPacked(team) && below.mayRetreat(team, from, to),

      mayTakeGround: (attacker, to, overran) =>
        !isSetUp(attacker.unit) && below.mayTakeGround(attacker, to, overran),

      battleOptions(attacker, out) {
        below.battleOptions(attacker, out);
        if (!setUpBan(attacker)) out.push({ type: 'set-up-mortars', unit: attacker.unit.id });
      },

      perform(field, action) {
        const unit = field.state.units[action.unit]!;
        setUp.set(unit, true);
        report(field, 'mortars-set-up', unit);
      },

      refuse(field, action) {
        if (action.type !== 'set-up-mortars' || field.state.pending.at(-1)?.type !== 'battles')
          return below.refuse(field, action);
        const team = tools.findBattler(field, action.unit);
        return 'code' in team ? team : (setUpBan(team) ?? inForce(field).battleBan(team));
      },

      applyRoll(attack, faces) {
        const { field, attacker } = attack;
        const order = attacker && hasMortars(attacker.unit) && attacker.order;
        if (order && hasMoved({ order }) && tools.decides(attack))
          report(field, 'fired-after-moving', attacker.unit);
        below.applyRoll(attack, faces);
      },

      enter(mover, from, how) {
        const { field, unit } = mover;
        if (hasMortars(unit)) {
          if (how === 'retreat') lastBusy.set(unit, field.state.turn);
          else if (how === 'take-ground') report(field, 'took-ground', unit);
        }
        below.enter(mover, from, how);
      },

      // A team that is lifted out or eliminated leaves nothing set up.
      vacate(field, unit, hex) {
        setUp.clear(unit);
        below.vacate(field, unit, hex);
      },

      endTurn(field) {
        packIdleMortars(field);
        below.endTurn(field);
      },
    };
  },
});
