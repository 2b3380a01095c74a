import { applyCampaignAction, createCampaign } from '../../../src/fulda/campaign/index.js';

const NO_LOSS = { populationEliminatedByNato: 0 };

/** A position in each scenario that shifts nothing. */
const QUIET = {
  1: { pactBlocksInDepot: 0, pactTanksLeft: 1, pactCommanderEliminated: false, ...NO_LOSS },
  2: {
    pactBlocksInObjectives: 0,
    objectivesControlledByPact: 0,
    pactTanksLeft: 1,
    pactCommanderEliminated: false,
    ...NO_LOSS,
  },
  3: {
    keyBuildingsControlledByNato: 0,
    keyBuildingsControlledByPact: 0,
    pactBlocksInKeyBuildings: 0,
    pactBlocksNearWatchedBuildings: 0,
    natoCommanderEliminated: false,
    ...NO_LOSS,
  },
  4: {
    commandPostEliminated: false,
    logisticsEliminated: false,
    natoBlocksLeftBehind: 1,
    natoBlocksEliminated: 0,
  },
  5: {
    natoForcesRegrouped: 0,
    pasternakInAttackBase: true,
    bogomolovInAttackBase: true,
    otherPactForceInAttackBase: false,
    maddixBlocksEliminated: 0,
    ...NO_LOSS,
  },
  6: { objectivesControlledByNato: 0, pactTanksEliminated: 1, hagueViolations: 0, ...NO_LOSS },
};

export const facts = (scenario, changes = {}) => ({ scenario, ...QUIET[scenario], ...changes });

/** Scenarios 4 and 6 cannot be drawn. */
const ENDINGS = {
  1: { nato: {}, pact: { pactBlocksInDepot: 2 }, draw: { pactBlocksInDepot: 1 } },
  2: {
    nato: {},
    pact: { pactBlocksInObjectives: 1, objectivesControlledByPact: 1 },
    draw: { pactBlocksInObjectives: 1 },
  },
  3: { nato: { keyBuildingsControlledByNato: 3 }, pact: { pactBlocksInKeyBuildings: 1 }, draw: {} },
  4: { nato: { commandPostEliminated: true, logisticsEliminated: true }, pact: {} },
  5: { nato: { natoForcesRegrouped: 2 }, pact: { natoForcesRegrouped: 1 }, draw: {} },
  6: { nato: { objectivesControlledByNato: 1 }, pact: {} },
};

export const report = (scenario, ending) => ({
  type: 'report',
  facts: facts(scenario, ENDINGS[scenario][ending]),
});

/** A campaign after battles written as `1 nato, 2 draw`. */
export const campaignAfter = (scope, battles = '') =>
  battles
    .split(', ')
    .filter(Boolean)
    .map((battle) => battle.split(' '))
    .reduce(
      (campaign, [scenario, ending]) =>
        applyCampaignAction(campaign, report(Number(scenario), ending)),
      createCampaign(scope),
    );

/** An answer to a battle's next step that leaves every die to the generator. */
export function answer({ steps: [step], scenario }) {
  const { type, side, force } = step;
  const tied = ['A', 'B', 'C'].map((id) => ({ id, distance: 4 }));
  if (type === 'report') return report(scenario, 'nato');
  if (type === 'draw-card') return { type, side, event: 'lapse' };
  if (type === 'choose-subject') return { type, side, candidates: tied };
  return side ? { type, side } : force ? { type, force } : { type };
}

export function thrown(run) {
  try {
    run();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown');
}
