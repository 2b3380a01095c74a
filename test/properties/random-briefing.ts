import { createRng } from '../../src/index.js';
import { PROFILES } from '../../src/memoir44/unit-types.js';
import { pick } from './game-suite.js';

const SIDES = ['allies', 'axis'];
const CARDS = ['air-power', 'barrage', 'recon-left', 'probe-centre', 'their-finest-hour'];
const GROUND = ['infantry', 'armour', 'artillery'];

/** A scenario with some of the terms that briefings add. Its own dice leave the rest as it was. */
export function withBriefing(scenario, seed) {
  const rng = createRng(`briefing ${seed}`);
  const one = (items) => pick(items, rng);
  const sometimes = (odds, make) => (rng.int(odds) === 0 ? make() : {});
  const startsOf = (side) =>
    scenario.units.filter((unit) => unit.side === side).map(({ hex }) => hex);

  function withTerms(objective) {
    const { kind, side, hexes } = objective;
    const only = () => ({
      only: side ? { from: startsOf(side).slice(0, 3) } : { classes: ['armour'] },
    });
    if (kind === 'sudden-death')
      return { ...objective, ...sometimes(2, () => ({ turnEnd: true })), ...sometimes(3, only) };
    if (kind !== 'hold') return objective;
    const laid = scenario.terrain.find(
      ({ hex, kind }) => hexes.includes(hex) && kind !== 'minefield',
    );
    return {
      ...objective,
      ...sometimes(3, only),
      ...sometimes(4, () => ({ required: true })),
      ...sometimes(3, () => side && { heldBy: SIDES.find((other) => other !== side) }),
      ...sometimes(2, () => laid && { removes: laid.kind }),
    };
  }

  const withTraits = (unit) =>
    GROUND.includes(PROFILES[unit.type].class)
      ? { ...unit, ...sometimes(30, () => ({ [one(['amphibious', 'clearsMines'])]: true })) }
      : unit;

  const group = (side) => ({
    side,
    [one(['turn', 'medals'])]: 1 + rng.int(3),
    units: [{ type: one(GROUND) }, { type: one(['infantry', 'engineers', 'sniper']) }],
    ...sometimes(2, () => ({ waiting: startsOf(side).slice(0, 1) })),
  });

  const swap = () => ({
    cards: [one(CARDS)],
    as: one(['artillery-bombard', 'dig-in', 'attack-left']),
    optional: rng.int(2) === 0,
    ...sometimes(2, () => ({ side: one(SIDES) })),
  });

  return {
    ...scenario,
    units: scenario.units.map(withTraits),
    objectives: scenario.objectives.map(withTerms),
    specialRules: {
      ...scenario.specialRules,
      ...sometimes(6, () => ({ removedCards: [one([...CARDS, 'ambush'])] })),
      ...sometimes(4, () => ({
        bannedCards: [{ side: one(SIDES), cards: [one(CARDS), 'ambush'] }],
      })),
      ...sometimes(5, () => ({ cardSwaps: [swap()] })),
      ...sometimes(8, () => ({ noMedalsForKills: [one(SIDES)] })),
      ...sometimes(4, () => ({ reinforcements: [group(one(SIDES)), group(one(SIDES))] })),
      ...sometimes(6, () => ({ attrition: { side: one(SIDES), dice: 2 } })),
    },
  };
}
