import type { HouseRuleId } from '../vocabulary.js';
import type { RuleWords, Table } from '../phrasebook.js';

export const houseRules: Table<HouseRuleId, RuleWords> = {
  firepower: {
    title: 'Puissance de feu',
    summary:
      'Une unité affaiblie lance moins de dés, mais toujours au moins un là où elle pourrait tirer à plein effectif.',
  },
  retreat: {
    title: 'Retraite',
    summary:
      'Une unité recule en s’éloignant du tir, et jamais sur un hexagone adjacent à l’ennemi.',
  },
  'armour-classes': {
    title: 'Catégories de blindés',
    summary:
      'Les blindés sont légers, normaux ou lourds, ce qui fixe leur vitesse, leur retraite et ce qui peut les toucher.',
  },
  'artillery-crews': {
    title: 'Servants d’artillerie',
    summary:
      'L’artillerie compte deux pièces et deux servants, touchés séparément, et l’artillerie de campagne avance de 2 hexagones.',
  },
  katyusha: {
    title: 'Katioucha',
    summary:
      'Les lance-roquettes ont 3 figurines, se déplacent et sont touchés comme des blindés, et tirent comme de l’artillerie.',
  },
  mortars: {
    title: 'Mortiers',
    summary:
      'Une unité de mortiers est de l’infanterie ordinaire jusqu’à sa mise en batterie ; elle tire alors comme l’artillerie, sans pouvoir bouger ni battre en retraite.',
  },
  cavalry: {
    title: 'Cavalerie',
    summary:
      'La cavalerie tire comme l’infanterie, et chaque drapeau la fait reculer de 1 ou 2 hexagones.',
  },
  snipers: {
    title: 'Tireurs d’élite',
    summary: 'La portée d’un tireur d’élite passe de 5 à 4 hexagones.',
  },
  mines: {
    title: 'Mines',
    summary:
      'Les mines frappent aussi le camp qui les a posées et les unités en retraite, avec moins de dés.',
  },
  'landing-craft': {
    title: 'Barges de débarquement',
    summary:
      'Une unité dont la barge touche le rivage dès son premier hexagone peut en parcourir un autre à pied.',
  },
  fortresses: {
    title: 'Forteresses',
    summary:
      'L’infanterie lance deux dés de moins contre une unité retranchée dans une forteresse.',
  },
  'field-bunkers': {
    title: 'Casemates',
    summary: 'Une unité qui commence la partie dans une casemate est camouflée.',
  },
  bunkers: {
    title: 'Bunkers',
    summary:
      'Contre un bunker, l’artillerie de campagne ou mobile, les mortiers et les lance-roquettes n’ont qu’un dé, et l’artillerie lourde perd son dé de ciblage.',
  },
  recovery: {
    title: 'Hôpitaux de campagne et oasis',
    summary: 'La récupération dans un hôpital de campagne ou une oasis se joue à quatre dés.',
  },
  mountains: {
    title: 'Montagnes',
    summary:
      'Une montagne est lente à gravir, domine le terrain à son pied et protège moins des tirs venus d’une colline adjacente.',
  },
  caves: {
    title: 'Cavernes',
    summary:
      'Les galeries ne relient que les cavernes d’un même ensemble de collines et de montagnes.',
  },
  'frozen-rivers': {
    title: 'Rivières gelées',
    summary:
      'Les dés du test de solidité de la glace dépendent du poids de l’unité, et les troupes à ski n’en lancent aucun.',
  },
  sabotage: {
    title: 'Sabotage',
    summary:
      'Le génie sabote avec un dé de plus, et un bâtiment détruit devient des ruines urbaines.',
  },
  'bridge-demolition': {
    title: 'Faire sauter un pont',
    summary: 'Un pont saute par sabotage, sur une seule étoile ; l’unité qui s’y tient le quitte.',
  },
  spotting: {
    title: 'Repérage',
    summary:
      'Un observateur donne à l’artillerie le ciblage de l’artillerie lourde, mais pas sa portée.',
  },
  strafing: {
    title: 'Mitraillage au sol',
    summary:
      'Le camouflage, les cavernes et les bâtiments mettent à l’abri du mitraillage, et sous les arbres ses étoiles ne touchent pas.',
  },
  bombing: {
    title: 'Bombardement',
    summary:
      'Chaque unité clouée par une interdiction au sol subit un dé, et une étoile lui coûte une figurine.',
  },
  storch: {
    title: 'Le Storch',
    summary:
      'Le Storch se pose en terrain dégagé, transporte une unité d’infanterie et repère des cibles pour l’artillerie.',
  },
  'soviet-rush': {
    title: 'Ruée soviétique',
    summary:
      'Une ligne d’infanterie soviétique, activée à raison de deux unités par ordre, avance de 2 hexagones en formation, puis attaque en combat rapproché avec 2 dés.',
  },
  'russian-seasons': {
    title: 'Saisons sur le front russe',
    summary:
      'À l’Est, la boue ralentit véhicules et canons, et le gel tue les troupes qui n’y sont pas habituées.',
  },
  'desert-breakdowns': {
    title: 'Pannes dans le désert',
    summary:
      'Chaque unité activée en plein désert lance un dé, et ne peut pas bouger sur une étoile.',
  },
  italians: {
    title: 'Les Italiens',
    summary:
      'Les unités italiennes ne tombent jamais en panne dans le désert, mais perdent leur longue retraite.',
  },
  commonwealth: {
    title: 'Le Commonwealth britannique',
    summary:
      'Une unité du Commonwealth qui perd une figurine en combat rapproché et tient sa position peut riposter.',
  },
  kampfgruppen: {
    title: 'Kampfgruppen',
    summary:
      'Dans le désert, une unité allemande peut consacrer son activation à céder des figurines à une voisine affaiblie.',
  },
  blitzkrieg: {
    title: 'Blitzkrieg',
    summary:
      'Avec les règles du Blitz, l’Axe commence la partie avec une Sortie aérienne en plus de sa main.',
  },
  'section-piles': {
    title: 'Pioches par section',
    summary:
      'Chaque section a sa pioche, et les joueurs choisissent la leur à chaque carte piochée.',
  },
  'infantry-assault': {
    title: 'Assaut d’infanterie',
    summary:
      'La carte fait avancer toute l’infanterie d’un hexagone de plus, mais seule l’infanterie normale peut combattre après un mouvement plus long.',
  },
  'behind-enemy-lines': {
    title: 'Infiltration',
    summary:
      'La carte n’affranchit du terrain que le premier mouvement : celui qui suit le combat y est soumis.',
  },
  'dig-in': {
    title: 'Consolidation de position',
    summary:
      'Les unités qui consolident leur position sont aussi camouflées, sauf si l’ennemi est adjacent ou les y a attaquées.',
  },
};
