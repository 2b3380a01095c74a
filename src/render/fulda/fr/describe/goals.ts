import { VICTORY } from '../../../../fulda/campaign/facts.js';
import { judgeIn } from '../../../../fulda/campaign/victory.js';
import type {
  GoalAssumption,
  GoalsDescription,
  Landmark,
  SpecialRule,
} from '../../../../fulda/index.js';
import { enemyOf } from '../../../../fulda/side.js';
import { carryOver } from '../../../campaign/fr/booklet.js';
import { BATTLE_TITLES } from '../../../campaign/fr/titles.js';
import { findIn } from '../../../words/look-up.js';
import { phraseOf, type Conditions, type Lines, type PhraseByType } from '../../describing.js';
import type { Table } from '../../phrases.js';
import { COLON, quoted, SEMICOLON } from '../grammar.js';
import { OF_THE_SIDE, SIDES, SUPPORTS, THE_SIDE } from '../names.js';
import { describeResult, VERDICT } from '../verdict.js';
import { LANDMARKS } from './hex.js';
import { theForce, type InScenario } from './names.js';

const ESCAPING = `des impulsions ${VICTORY.escapingForces.join(', ')}`;
const WATCHED = `à ${VICTORY.watchedWithin} PE ou moins d’un bâtiment surveillé`;
const TARGETS = 'le PC et le bloc logistique';

const regrouped = (missing: number): string =>
  `${VICTORY.escapingForces.length - missing} ${ESCAPING} sont complètes dans la zone de réorganisation`;

const CONDITIONS: Conditions = {
  1: {
    nato: {
      decisive: 'aucun bloc PAVA dans le dépôt, et tous les chars PAVA détruits',
      marginal: 'aucun bloc PAVA dans le dépôt',
    },
    pact: {
      decisive: `${VICTORY.depotDecisive} blocs PAVA ou plus dans le dépôt`,
      marginal: `${VICTORY.depotMarginal} blocs PAVA ou plus dans le dépôt`,
    },
  },
  2: {
    nato: {
      decisive: 'aucun bloc PAVA dans les bâtis-objectifs, et tous les chars PAVA détruits',
      marginal: 'aucun bloc PAVA dans les bâtis-objectifs',
    },
    pact: {
      decisive: 'il contrôle ses deux bâtis-objectifs',
      marginal: 'il contrôle un de ses bâtis-objectifs',
    },
  },
  3: {
    nato: {
      decisive: `elle contrôle les ${VICTORY.keyBuildings} bâtiments clés, sans aucun bloc PAVA ${WATCHED}`,
      marginal: `elle contrôle les ${VICTORY.keyBuildings} bâtiments clés`,
    },
    pact: {
      decisive: `il contrôle un bâtiment clé, et a un bloc ${WATCHED}`,
      marginal: 'il a un bloc dans un bâtiment clé',
    },
  },
  4: {
    nato: {
      decisive: `${TARGETS} sont éliminés, et tous les blocs OTAN survivants sont exfiltrés`,
      marginal: `${TARGETS} sont éliminés`,
    },
    pact: {
      decisive: `${TARGETS} survivent`,
      marginal: 'le PC ou le bloc logistique survit, mais pas les deux',
    },
  },
  5: {
    nato: { decisive: `les ${regrouped(0).replace(' des ', ' ')}`, marginal: regrouped(1) },
    pact: {
      decisive: `une impulsion PAVA est complète dans la base d’attaque, et l’impulsion ${VICTORY.rearguard} a perdu ${VICTORY.rearguardLosses} blocs ou plus`,
      marginal: `une seule ${ESCAPING} est complète dans la zone de réorganisation`,
    },
  },
  6: {
    nato: {
      decisive: 'elle contrôle ses deux objectifs',
      marginal: 'elle contrôle un de ses objectifs',
    },
    pact: {
      decisive: 'l’OTAN ne contrôle aucun de ses objectifs, et aucun char PAVA n’est éliminé',
      marginal: 'l’OTAN ne contrôle aucun de ses objectifs',
    },
  },
};

type Shift = GoalsDescription['shifts'][number];

const SHIFTS: Table<Shift['code'], (shift: Shift) => string> = {
  commander: ({ to }) => `si le CDU ${SIDES[enemyOf(to)]} est éliminé`,
  population: () => `par pion ${quoted('population')} que l’OTAN élimine`,
  'raiders-lost': () => 'par bloc OTAN éliminé',
  'attack-base': () =>
    `sauf si les impulsions ${VICTORY.assaultForces.join(' et ')} sont toutes deux complètes dans la base d’attaque`,
  'hague-convention': () =>
    `par tir au canon de char ou action 3D de l’OTAN qui tombe à ${VICTORY.protectedWithin} PE ou moins du bâtiment protégé`,
};

const RULES: PhraseByType<SpecialRule, InScenario> = {
  initiative: ({ side, staysOn }) =>
    `${THE_SIDE[side]} commence avec l’initiative, que son détenteur garde sur un jet de ${staysOn} ou moins`,
  night: ({ unaided, nightVision }) =>
    `il fait nuit${COLON} un bloc voit un emplacement non éclairé jusqu’à ${unaided} PE, ou ${nightVision} avec la vision nocturne`,
  entry: ({ side, force, fromTurn }, within) =>
    `${theForce(force, within)} (${SIDES[side]}) entre en jeu à partir du tour ${fromTurn}`,
  'counter-attack': ({ side, force, fromTurn }, within) =>
    `une fois, à partir du tour ${fromTurn}, ${THE_SIDE[side]} peut lancer sa contre-attaque, qui lui donne l’initiative et libère ${theForce(force, within)}`,
  'knows-exits': ({ side }) => `${THE_SIDE[side]} connaît les entrées des souterrains`,
  exfiltration: ({ side }) =>
    `un bloc ${SIDES[side]} s’exfiltre en suivant un souterrain jusque hors de la carte`,
  'tunnel-dummies': ({ side }) => `${THE_SIDE[side]} peut faire sortir des leurres des souterrains`,
  support: ({ side, support, uses, perTurn, left }) =>
    `${THE_SIDE[side]} peut demander ${SUPPORTS[support]}${COLON} il en reste ${left} sur ${uses}, ${perTurn} au plus par tour`,
  'carry-over': (rule) => `à la suite de la bataille précédente, ${carryOver(rule.carryOver)}`,
  'house-rule': ({ rule }) => `la règle ${quoted(rule)} est en vigueur`,
};

const ASSUMPTIONS: Table<GoalAssumption> = {
  'hidden-blocks': 'chaque bloc ennemi caché est réel et sans passager, et aucun ne s’est exfiltré',
  control: 'les blocs ennemis passés par les bâtiments étaient réels',
  objectives: 'les objectifs secrets de l’ennemi sont ceux où il est le mieux placé',
};

function placeText({ role, name, control }: Landmark): string {
  return `${LANDMARKS[role]}${COLON} ${name}${control ? `, aux mains ${OF_THE_SIDE[control]}` : ''}`;
}

export function goals(it: GoalsDescription): Lines {
  const { standing } = it;
  const reasons = judgeIn(VERDICT, standing.facts).lines.filter(({ code }) => code !== 'result');
  const result = `${COLON} ${describeResult(standing)}`;
  return [
    `conditions de victoire ${OF_THE_SIDE[it.side]}${COLON} ${findIn(BATTLE_TITLES, it.scenario) ?? it.scenario}`,
    `la victoire se juge à la fin du tour ${it.turns}${it.over ? '' : `${SEMICOLON} nous sommes au tour ${it.turn}`}`,
    ...it.levels.map(
      ({ side, level }) =>
        `${describeResult({ winner: side, level })}${COLON} ${CONDITIONS[it.number][side][level]}`,
    ),
    `si les deux camps remplissent une condition, le niveau le plus élevé l’emporte${SEMICOLON} à égalité, ou sans condition remplie, c’est un match nul`,
    it.number === 5 &&
      'une impulsion est complète si elle n’a perdu aucun bloc et si tous sont dans la zone',
    ...it.shifts.map(
      (shift) => `un niveau en faveur ${OF_THE_SIDE[shift.to]} ${SHIFTS[shift.code](shift)}`,
    ),
    it.drawIsRung
      ? 'le match nul compte comme un niveau pour les décalages'
      : 'un décalage saute le match nul',
    ...it.places.map(placeText),
    ...it.rules.map((rule) => phraseOf(RULES, rule, it)),
    it.over
      ? `résultat${result}`
      : `résultat ${standing.assumed.length > 0 ? 'apparent ' : ''}si la bataille s’arrêtait maintenant${result}`,
    ...reasons.map(({ text }) => text),
    ...standing.assumed.map((assumption) => `par hypothèse, ${ASSUMPTIONS[assumption]}`),
  ];
}
