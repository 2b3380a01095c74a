import { NO_LIMIT } from '../../../memoir44/board/terrain.js';
import type { Section, Side, UnitClass } from '../../../memoir44/index.js';
import type { UnitFilter } from '../../../memoir44/scenario/scenario.js';
import { listed } from '../describe/lines.js';
import type { DescriptionPhrases } from '../describe/phrases.js';
import type { Lexicon } from '../lexicon.js';
import type { Table } from '../phrasebook.js';
import { counted, femininePlural, of } from './grammar.js';
import { army, ownedBy, SECTIONS } from './names.js';

const hexes = (count: number): string => counted(count, 'hexagone');
const dice = (count: number): string => counted(count, 'dé');
const medals = (count = 1): string => counted(count, 'médaille');
const cardDice = (card: { dice: number; dicePerCard: boolean }): string =>
  card.dicePerCard
    ? `1 dé par carte en main, y compris cette carte (${card.dice} pour l’instant)`
    : dice(card.dice);
const the = (side: Side): string => army(side).text;

const PLACES = { left: 'à gauche', centre: 'au centre', right: 'à droite' };

const placed = (sections: readonly Section[], last: string): string =>
  listed(
    sections.map((section) => PLACES[section]),
    last,
  );

/** Each follows "unité". */
const OF_CLASS: Table<UnitClass> = {
  infantry: 'd’infanterie',
  armour: 'de blindés',
  artillery: 'd’artillerie',
  ship: 'de marine',
  train: 'de train',
  aircraft: 'd’aviation',
};

const ofClasses = (classes: readonly UnitClass[], last: string): string =>
  listed(
    classes.map((name) => OF_CLASS[name]),
    last,
  );

const NEEDS = {
  contact: 'au contact de l’ennemi',
  'no-contact': 'hors du contact de l’ennemi',
  damage: 'ayant subi des pertes',
  'firm-ground': 'sur la terre ferme',
};

const quota: DescriptionPhrases['quota'] = ({ count, classes, needs, sections, half }, inEach) => {
  const everywhere = inEach ? 'dans chaque section' : 'dans n’importe quelle section';
  return [
    count < NO_LIMIT ? counted(count, 'unité') : 'toutes les unités',
    classes && ofClasses(classes, count < NO_LIMIT ? 'ou' : 'et'),
    needs && NEEDS[needs],
    sections?.length === 3 ? everywhere : sections && placed(sections, inEach ? 'et autant' : 'ou'),
    half && `(moitié ${half === 'left' ? 'gauche' : 'droite'})`,
  ]
    .filter(Boolean)
    .join(' ');
};

function filterText({ classes, types, from }: UnitFilter, { unitType }: Lexicon): string {
  const names = types?.map((type) => unitType(type).text);
  return [
    'seulement avec des unités',
    classes && ofClasses(classes, 'ou'),
    names && `de type ${listed(names, 'ou')}`,
    from && `parties de ${listed(from, 'ou')}`,
  ]
    .filter(Boolean)
    .join(' ');
}

const occupy = (names: readonly string[], count: number): string =>
  count === names.length
    ? listed(names, 'et')
    : count === 1
      ? listed(names, 'ou')
      : `${hexes(count)} parmi ${listed(names, 'et')}`;

const KEPT = {
  'for-good': 'gain définitif',
  'until-taken': 'gain conservé jusqu’à sa reprise par l’ennemi',
};
const CONTROL = {
  majority: 'en plus grand nombre que l’ennemi',
  sole: 'sans que l’ennemi en occupe aucun',
};

const objective: DescriptionPhrases['goals']['objective'] = (terms, lexicon) => {
  const { side, holder, occupied } = terms;
  const forSide = `pour ${side ? the(side) : 'l’un ou l’autre camp'}`;
  const held = holder ? `Objectif tenu par ${the(holder)}` : 'Objectif non tenu';
  const joined = (...parts: unknown[]): string => parts.filter(Boolean).join(', ');
  switch (terms.kind) {
    case 'hold':
      return `${joined(
        `${medals(terms.medals)} ${forSide} : occuper ${occupy(terms.hexes, terms.count ?? 1)}`,
        terms.control && CONTROL[terms.control],
        terms.only && filterText(terms.only, lexicon),
        terms.turnStart && 'au début du tour de ce camp',
        terms.kept && KEPT[terms.kept],
        terms.heldBy && `faute de quoi l’objectif compte pour ${the(terms.heldBy)}`,
        terms.required && 'indispensable à la victoire',
      )}. ${held}`;
    case 'sudden-death': {
      const { count = terms.hexes.length } = terms;
      return `${joined(
        `mort subite ${forSide} : occuper ${occupy(terms.hexes, count)}`,
        terms.only && filterText(terms.only, lexicon),
        terms.turnStart && 'au début du tour de ce camp',
        terms.turnEnd && 'à la fin du tour de ce camp',
      )}. Occupation : ${occupied[terms.side]} sur ${count}`;
    }
    case 'exit':
      return joined(
        `1 médaille ${forSide} : chaque unité qui sort du plateau par ${listed(terms.hexes, 'ou')}`,
        (terms.infantryMedals ?? 1) !== 1 &&
          `mais ${medals(terms.infantryMedals)} pour l’infanterie`,
      );
    case 'empty-section':
      return `${medals(terms.medals)} ${forSide} : une section sans unité ennemie, ${placed(terms.sections, 'ou')}, vu du bas du plateau. ${held}`;
  }
};

export const descriptions: DescriptionPhrases = {
  and: 'et',
  or: 'ou',
  classes: {
    infantry: 'infanterie',
    // Singular, so that one verb serves a line of any classes.
    armour: 'blindé',
    artillery: 'artillerie',
    ship: 'navire',
    train: 'train',
    aircraft: 'avion',
  },
  quota,
  flags: (count) =>
    `peut ignorer ${count < NO_LIMIT ? counted(count, 'drapeau', 'drapeaux') : 'tous les drapeaux'}`,
  card: {
    faceDown: 'elle est face cachée, et seul son détenteur la connaît',
    order: (quotas) => `activez ${quotas}`,
    inOneSection: 'd’une section de votre choix',
    repeats: (card) =>
      `rejouez la dernière carte de l’adversaire, dans la même partie du plateau${card ? `. En ce moment : ${card}` : ''}`,
    actsAs: (card) => `elle se joue comme ${card}`,
    alsoAs: (cards) => `elle peut aussi se jouer comme ${cards}`,
    ordersNothing: 'elle est sans effet',
    fallback: {
      'if-none': 'si vous n’en avez aucune, activez 1 unité de votre choix',
      now: 'vous n’avez aucune unité du type indiqué : les avantages de la carte sont perdus',
    },
    stays: 'elles ne peuvent pas se déplacer',
    noBattle: 'elles ne peuvent pas combattre',
    moves: (move, moveAndBattle) =>
      `chacune peut parcourir ${listed(
        [
          ...(moveAndBattle > 0
            ? [`jusqu’à ${hexes(moveAndBattle)} et combattre${move > moveAndBattle ? ',' : ''}`]
            : []),
          ...(move > moveAndBattle
            ? [`jusqu’à ${hexes(move)}${moveAndBattle > 0 ? ' sans combattre' : ''}`]
            : []),
        ],
        'ou',
      )}`,
    shots: (count) => `chacune peut combattre ${count} fois`,
    bonus: (count, closeOnly) =>
      `ajoutez ${dice(count)} à chaque ${closeOnly ? 'combat rapproché' : 'attaque'}`,
    strike: ({ targets, dice: count, starsHit }) =>
      `lancez ${dice(count)} contre ${targets === 1 ? '1 unité ennemie de votre choix' : `chaque unité d’un groupe de ${targets} unités ennemies au plus`}. Le terrain ne protège pas, ${starsHit ? 'les étoiles touchent, ' : ''}et aucun drapeau ne peut être ignoré`,
    reshuffles: 'mélangez ensuite la défausse à la pioche',
    scouts: 'piochez ensuite 2 cartes et gardez-en 1',
    own: {
      'artillery-bombard': ({ move }) =>
        `chacune peut soit parcourir jusqu’à ${hexes(move)}, soit tirer deux fois`,
      'behind-enemy-lines': ({ move, orders }) =>
        `${orders[0]?.count === 1 ? 'elle' : 'chacune'} peut parcourir jusqu’à ${hexes(move)}, combattre, puis en parcourir ${move} autres. Un terrain franchissable ne l’arrête ni ne la ralentit`,
      'close-assault': () => 'les blindés peuvent faire une percée, mais sans le bonus',
      'dig-in': () => 'chacune reçoit des sacs de sable, sans se déplacer ni combattre',
      'medics-and-mechanics': (card) =>
        `lancez ${cardDice(card)} : chaque étoile ou symbole de l’unité lui rend une figurine. Si elle en récupère, elle peut se déplacer et combattre`,
      'their-finest-hour': (card) =>
        `lancez ${cardDice(card)} : chaque soldat active une infanterie, chaque char une unité de blindés, et chaque étoile une unité de votre choix`,
      ambush: () =>
        'jouez-la quand l’adversaire annonce un combat rapproché : votre unité combat la première, et l’attaque est perdue si l’attaquant retraite ou est éliminé',
      'air-sortie': () =>
        'faites entrer un avion en jeu et activez-le. Elle se joue seule, ou avec une carte de section pour cette section',
    },
    changedBy: (rules) => `règles appliquées : ${rules}`,
  },
  unit: {
    figures: (left, strength, unitClass) =>
      `${counted(left, 'figurine')} sur ${strength} ; type : ${unitClass}`,
    moves(move, moveAndBattle, isArmed) {
      if (move === 0) return 'ne peut pas se déplacer';
      if (!isArmed) return `parcourt jusqu’à ${hexes(move)}`;
      if (moveAndBattle >= move) return `parcourt jusqu’à ${hexes(move)} et combat`;
      if (moveAndBattle === 0) return `parcourt jusqu’à ${hexes(move)} ou combat`;
      return `parcourt jusqu’à ${hexes(moveAndBattle)} et combat, ou ${move} sans combattre`;
    },
    dice: (row) => (row.length === 0 ? 'sans armes' : `dés selon la distance : ${row.join(', ')}`),
    hitBy: (faces) => `touchée par : ${faces}`,
    confirmedBy: (faces) => `chaque touche est relancée, et confirmée par : ${faces}`,
    indirect: 'tire sans ligne de mire',
    battlesOnEntry: 'peut combattre en entrant sur n’importe quel terrain',
    ignoresProtection: 'ignore la protection du terrain de sa cible',
    holds: 'ne fait jamais de prise de terrain',
    overruns: 'peut faire une percée de blindés après une prise de terrain',
    hexesPerFlag: (count) => `peut retraiter de ${hexes(count)} au plus par drapeau`,
    medals: (count) =>
      `${count === 0 ? 'ne rapporte aucune médaille' : `rapporte ${medals(count)}`} à l’adversaire`,
    ordered: (card, spent) =>
      `activée${card ? ` par ${card}` : ''}${spent > 0 ? ` ; elle a dépensé ${hexes(spent)} de déplacement` : ''}`,
    left: {
      both: 'il lui reste son déplacement et son combat',
      move: 'il ne lui reste que son déplacement',
      battle: 'son déplacement est terminé',
      none: 'son activation est terminée',
    },
  },
  hex: {
    sections: (sections, side) =>
      `section${sections.length > 1 ? 's' : ''} ${listed(
        sections.map((section) => SECTIONS[section]),
        'et',
      )}, pour ${the(side)}`,
    everyClass: 'toute unité',
    between: ' ; ',
    noEntryFromOpen: 'ne peut pas entrer depuis la plaine',
    effectsFor: (side) =>
      `ces effets valent pour les ${ownedBy(side, femininePlural('unités')).text}`,
    entry: {
      free: 'entre librement',
      soft: 'doit s’arrêter en entrant, mais peut encore faire une prise de terrain',
      stop: 'doit s’arrêter en entrant',
      no: 'ne peut pas entrer',
    },
    cost: (count) => `dépense ${hexes(count)} de déplacement pour entrer`,
    bonus: (count) => `gagne ${hexes(count)} si tout son déplacement se fait ainsi`,
    coming: (from, effect) => `depuis ${from}, ${effect}`,
    limitIn: (count) =>
      count === 1
        ? 'n’entre que depuis un hexagone adjacent'
        : `parcourt ${hexes(count)} au plus pour y entrer`,
    limitOut: (count) =>
      count === 0 ? 'ne peut pas en sortir' : `parcourt ${hexes(count)} au plus en sortant`,
    noRetreat: 'ne peut pas y retraiter',
    noBattle: 'ne peut pas y combattre',
    noBattleOnEntry: 'ne peut pas combattre au tour de son entrée',
    noBattleOnLeaving: 'ne peut pas combattre au tour de sa sortie',
    penalty: (count) => `lance ${dice(count)} de moins en attaquant depuis cet hexagone`,
    closeOut: 'n’y attaque que les hexagones adjacents',
    protection: (count, isRaised) =>
      `lance ${dice(count)} de moins en attaquant cet hexagone${isRaised ? ' depuis la plaine' : ''}`,
    hitOn: (faces) => `y touche l’infanterie sur ${faces}`,
    closeIn: 'ne l’attaque que depuis un hexagone adjacent',
    blocksSight: 'bloque la ligne de mire',
    blocksSightBelow: 'bloque la ligne de mire, sauf entre deux hexagones du même relief',
    own: {
      sandbags: 'les sacs de sable sont retirés quand leur unité s’en va',
      wire: 'un blindé retire les barbelés en entrant. L’infanterie peut les retirer au lieu de combattre',
    },
    clearSight: 'ne bloque pas la ligne de mire',
    objective: 'fait partie d’un objectif',
    lifted: (rules) => `également modifié par : ${rules}`,
  },
  goals: {
    title: (side) => `objectifs ${of(the(side))}`,
    score: (own, enemy) =>
      `victoire à ${medals(own.needed)} : ${own.medals} pour l’instant. L’adversaire en a ${enemy.medals} sur ${enemy.needed}`,
    kills: {
      true: 'chaque unité ennemie éliminée compte',
      false: 'les unités ennemies éliminées ne rapportent rien',
    },
    barred: 'les médailles ne suffisent pas encore pour gagner',
    objective,
    committed: (cards) => `sous le jeton du commissaire : ${cards}`,
  },
  move: {
    title: (hex) => `déplacement en ${hex}`,
    refused: (hex) => `déplacement impossible en ${hex}`,
    cannotStop: 'cette unité peut traverser cet hexagone, mais pas s’y arrêter',
    alreadyThere: 'cette unité s’y trouve déjà',
    via: (path) => `en passant par ${path}`,
    cost: (cost, left) =>
      `coûte ${hexes(cost)} de mouvement, ${left > 0 ? `et en laisse ${left}` : 'et s’arrête là'}`,
    mayBattle: 'l’unité peut encore combattre',
    risk: (where, rolled) => `risque : ${where}${rolled ? `, ${dice(rolled)}` : ''}`,
    removes: (where) => `à retirer : ${where}`,
    under: (card) => `avec la carte ${card}`,
    unit: 'unité',
  },
  decision: {
    decider: 'décision',
    roles: {
      commander: 'le commandant',
      generals: 'les généraux',
      left: 'le général de gauche',
      centre: 'le général du centre',
      right: 'le général de droite',
    },
    playing: 'carte en jeu',
    unit: 'unité',
    hex: 'hexagone',
    ordersLeft: 'reste à activer',
    unitsLeft: (count) => `${counted(count, 'unité peut', 'unités peuvent')} encore agir`,
    retreat: (flags, least, most) =>
      `${counted(flags, 'drapeau', 'drapeaux')} : l’unité ${least === 0 ? `peut rester sur place, ou retraiter de ${hexes(most)} au plus` : `doit encore retraiter de ${least < most ? `${least} à ` : ''}${hexes(most)}`}`,
    targets: {
      targets: (count) => counted(count, 'cible désignée', 'cibles désignées'),
      bombard: (count) => counted(count, 'cible restante', 'cibles restantes'),
    },
  },
};
