import { hasForceInAttackBase, type Shift } from '../../../fulda/campaign/conditions.js';
import { VICTORY } from '../../../fulda/campaign/facts.js';
import type { VerdictPhrases } from '../../../fulda/campaign/verdict-phrases.js';
import type { campaign, Side } from '../../../fulda/index.js';
import { enemyOf } from '../../../fulda/side.js';
import { OF_THE_SIDE, SIDES, THE_SIDE } from '../../campaign/fr/booklet.js';
import type { Table } from '../phrases.js';
import { COLON, counted, quoted } from './grammar.js';

type Scale = campaign.CampaignOutcome['scale'];

const LEVELS = { decisive: 'décisive', marginal: 'marginale' } as const;
const SCALES: Table<Scale> = { tactical: 'tactique', strategic: 'stratégique' };

/** For a masculine noun. "Aucun" needs a negation before it, which the verbs below supply. */
const some = (count: number, one: string, many?: string): string =>
  count === 0 ? `aucun ${one}` : counted(count, one, many);

const has = (count: number, one: string): string =>
  `${count === 0 ? 'n’a' : 'a'} ${some(count, one)}`;

const lost = (count: number, one: string): string =>
  `${count === 0 ? 'n’a' : 'a'} perdu ${some(count, one)}`;

const controls = (count: number): string =>
  `${count === 0 ? 'ne ' : ''}contrôle ${some(count, 'objectif')}`;

const keyBuildings = (held: number): string =>
  `${held === 0 ? 'ne contrôle aucun' : `contrôle ${held}`} des ${VICTORY.keyBuildings} bâtiments clés`;

const intruders = (blocks: number, where: string, tanks: number): string =>
  `le PAVA ${has(blocks, 'bloc')} dans ${where}, et il ${tanks === 0 ? 'ne ' : ''}lui reste ${some(tanks, 'char')}`;

const completeForces = (count: number): string =>
  count === 0
    ? 'n’a aucune impulsion complète'
    : `a ${counted(count, 'impulsion complète', 'impulsions complètes')}`;

function fates({
  commandPostEliminated: post,
  logisticsEliminated: logistics,
}: campaign.RaidFacts): string {
  if (post === logistics)
    return `le PC et le bloc logistique ${post ? 'sont éliminés' : 'ont survécu'}`;
  return post
    ? 'le PC est éliminé mais le bloc logistique a survécu'
    : 'le bloc logistique est éliminé mais le PC a survécu';
}

/** The facts that decide each side's claim. */
function grounds(facts: campaign.BattleFacts): Record<Side, string> {
  switch (facts.scenario) {
    case 1:
      return {
        nato: intruders(facts.pactBlocksInDepot, 'le dépôt', facts.pactTanksLeft),
        pact: `il ${has(facts.pactBlocksInDepot, 'bloc')} dans le dépôt`,
      };
    case 2:
      return {
        nato: intruders(facts.pactBlocksInObjectives, 'les bâtis-objectifs', facts.pactTanksLeft),
        pact: `il ${controls(facts.objectivesControlledByPact)}`,
      };
    case 3: {
      const inside = `${has(facts.pactBlocksInKeyBuildings, 'bloc')} dans ces bâtiments`;
      const near = `${has(facts.pactBlocksNearWatchedBuildings, 'bloc')} à ${VICTORY.watchedWithin} PE ou moins du bâtiment 15 ou 20`;
      return {
        nato: `elle ${keyBuildings(facts.keyBuildingsControlledByNato)}, et le PAVA ${near}`,
        pact: `il ${keyBuildings(facts.keyBuildingsControlledByPact)}, ${inside} et ${near}`,
      };
    }
    case 4: {
      const targets = fates(facts);
      const left = facts.natoBlocksLeftBehind;
      return {
        nato: `${targets}, et l’OTAN ${left === 0 ? 'ne ' : ''}laisse ${some(left, 'bloc')} derrière elle`,
        pact: targets,
      };
    }
    case 5: {
      const escaped = `${completeForces(facts.natoForcesRegrouped)} dans la zone de réorganisation`;
      const ready = hasForceInAttackBase(facts) ? 'a une impulsion complète' : completeForces(0);
      return {
        nato: `elle ${escaped}`,
        pact: `il ${ready} dans la base d’attaque, l’impulsion ${VICTORY.rearguard} ${lost(facts.maddixBlocksEliminated, 'bloc')}, et l’OTAN ${escaped}`,
      };
    }
    case 6: {
      const held = controls(facts.objectivesControlledByNato);
      return {
        nato: `elle ${held}`,
        pact: `l’OTAN ${held}, et le PAVA ${lost(facts.pactTanksEliminated, 'char')}`,
      };
    }
  }
}

const CAUSES: Table<Shift['code'], (shift: Shift) => string> = {
  commander: ({ to }) => `Le CDU ${SIDES[enemyOf(to)]} est éliminé`,
  population: ({ levels }) => `L’OTAN a éliminé ${counted(levels, 'pion')} ${quoted('population')}`,
  'raiders-lost': ({ levels }) => `L’OTAN ${lost(levels, 'bloc')}`,
  'attack-base': () =>
    `Les impulsions ${VICTORY.assaultForces.join(' et ')} ne sont pas toutes deux complètes dans la base d’attaque`,
  'hague-convention': ({ levels }) =>
    `L’OTAN a frappé ${levels} fois à ${VICTORY.protectedWithin} PE ou moins du bâtiment protégé par la convention de La Haye`,
};

export function describeResult({ winner, level }: campaign.Result, scale?: Scale): string {
  const kind = scale ? ` ${SCALES[scale]}` : '';
  return winner === null || level === 'draw'
    ? `match nul${kind}`
    : `victoire${kind} ${LEVELS[level]} ${OF_THE_SIDE[winner]}`;
}

const aResult = (result: campaign.Result): string =>
  `${result.winner ? 'une' : 'un'} ${describeResult(result)}`;

const describeShift = ({ to, levels }: Omit<Shift, 'code'>): string =>
  `${counted(levels, 'niveau', 'niveaux')} en faveur ${OF_THE_SIDE[to]}`;

export const VERDICT: VerdictPhrases = {
  claim(side, claim, facts) {
    const met =
      claim === 'none'
        ? 'Aucune condition de victoire n’est'
        : `La condition de victoire ${LEVELS[claim]} est`;
    return `${met} remplie pour ${THE_SIDE[side]}${COLON} ${grounds(facts)[side]}.`;
  },
  position(result, contested) {
    const ruling = result.winner
      ? 'le niveau le plus élevé l’emporte'
      : 'les niveaux égaux s’annulent';
    const opening = contested
      ? `Les deux camps remplissent une condition, et ${ruling}${COLON} la`
      : 'La';
    return `${opening} position donne ${aResult(result)}.`;
  },
  shift: (shift) => `${CAUSES[shift.code](shift)}${COLON} ${describeShift(shift)}.`,
  result(result, net) {
    const shift =
      net.levels === 0 ? 'Sans décalage net' : `Avec un décalage net de ${describeShift(net)}`;
    return `${shift}, le résultat est ${aResult(result)}.`;
  },
};
