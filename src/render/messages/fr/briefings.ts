import type { Table } from '../../memoir44/phrasebook.js';
import { COLON } from './grammar.js';

/** The briefings of both games' bundled scenarios, by their English names. */
export const BRIEFINGS: Table<string> = {
  'The Bridges of Valmerenne':
    'Une bataille imaginaire. Deux forces égales atteignent l’Aubrelle le même matin. Chacune gagne une médaille tant qu’elle tient le pont le plus proche de l’ennemi, et la ville de Valmerenne garde le passage entre les deux ponts.',
  'The Sands of Kerbrizel':
    'Les Alliés arrivent en barges de débarquement. Ils gagnent une médaille en tenant le village de Kerbrizel, et une autre en tenant le vieux fort. Les défenseurs sont peu nombreux, mais attendent derrière mines et barbelés, avec un canon dans un bunker et de l’infanterie dans une casemate.',
  'The Wells of Bir Zaffrah':
    'Une colonne britannique et une colonne germano-italienne foncent sur la même piste vers les puits, qui valent une médaille à qui les tient. Chaque camp part d’une oasis où son infanterie peut récupérer, et les Allemands restent près d’une compagnie éprouvée qui pourrait avoir besoin de leurs hommes.',
  'The Road to Gryazovitsy':
    'Les chars allemands avancent dans la boue d’automne par l’unique route, et gagnent une médaille tant qu’ils tiennent Gryazovitsy, au-delà de la rivière. Le génie soviétique se tient prêt à faire sauter le pont, ce qui vaut une médaille, tandis que les Katioucha et la cavalerie surveillent les deux gués.',
  'The Ice of the Studyanitsa':
    'Une ligne d’infanterie soviétique, flanquée de troupes à ski d’un côté et de chars de l’autre, doit franchir la rivière gelée pour atteindre Morozhino, dont chaque hexagone vaut une médaille. Les Allemands se sont retranchés avec des mortiers et un tireur d’élite, et gardent des blindés lourds en réserve.',
  'The Caves of Tavurei':
    'Les Marines s’enfoncent dans les terres avec un char lance-flammes et des mortiers, et gagnent une médaille tant qu’ils tiennent la piste d’aviation. Elle s’étend entre deux massifs, dont les cavernes permettent aux Japonais de frapper sur l’un ou l’autre flanc.',
  'The Raid on Skarvotn':
    'Commandos et partisans ont franchi les montagnes pour détruire la centrale électrique, l’usine et le pont, qui valent une médaille chacun, et leur guetteur, posté sur le sommet, règle le tir d’un canon. La garnison doit les chasser avant que les charges ne soient posées, avec l’aide de la forteresse située sur l’autre rive.',
  'The Airfields of Aubercy':
    'Deux aérodromes se font face de part et d’autre du village d’Aubercy, et chaque camp gagne une médaille tant qu’il tient celui de l’adversaire. Ni l’un ni l’autre ne manque de cartes Sortie aérienne, si bien que le gros de l’infanterie commence dans les bois. Les Allemands ont un Storch prêt à observer ou à transporter des troupes.',

  'Lunch at Frankfurt':
    'La compagnie de Tourgiev entre dans Steinau an der Strasse par l’est, et vise le dépôt ceint de murs. La Team Yankee de Milton doit lui en interdire l’accès, et choisir le moment d’engager ses chars.',
  'The Breakthrough':
    'Maksimov a jusqu’au crépuscule pour traverser Gelnhausen et s’emparer de deux bâtiments qui en commandent le pont. La Team Alpha de Sherman, renforcée d’une section de la Bundeswehr, connaît les souterrains de la ville, mais ignore quels bâtiments il convoite.',
  "They're Coming":
    'La Team Bravo de Bolden assure la liaison entre deux divisions à Bad Kissingen, et doit tenir la gare, l’école et la poste. Andreiev attaque par le sud-est, et sa section de réserve suit par la voie ferrée.',
  Shadows:
    'Un régiment soviétique a installé pour la nuit son PC et sa logistique dans Gelnhausen, sous la garde négligente de Lagounov. Trois détachements de l’OTAN arrivent par les souterrains pour faire sauter l’un et l’autre, et doivent repartir par le même chemin.',
  'The Great Escape':
    'La nuit a surpris trois des sections de Chauncey dans la vieille ville de Schweinfurt. Couvertes par Maddix, elles doivent s’exfiltrer vers l’ouest pour se regrouper, tandis que les éclaireurs de Matveev les traquent et que ses sections d’assaut gagnent leur base d’attaque.',
  'No Mercy': `Chauncey revient à Schweinfurt par l’ouest, avec des chars français, pour reprendre deux bâtiments. Krupin a eu le temps de se préparer, et une église se dresse au cœur de sa défense${COLON} il est interdit de la bombarder.`,
};

/** The labels on their maps that are more than a proper name. */
export const LABELS: Table<string> = {
  Lookout: 'Poste de guet',
  'North Bridge': 'Pont nord',
  'Old Fort': 'Vieux fort',
  'South Bridge': 'Pont sud',
  'Tavurei airstrip': 'Piste de Tavurei',
};
