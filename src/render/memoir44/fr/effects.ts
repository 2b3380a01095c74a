import type { Effect } from '../vocabulary.js';
import { findIn } from '../../words/look-up.js';
import type { EventOf, Table } from '../phrasebook.js';
import { agreeing, counted, does, is, its, itsMany, masculine, of, type Noun } from './grammar.js';
import { CARDS, SECTIONS } from './names.js';
import { army, type Scene } from './scene.js';

/** What an event tells of its effect. Each effect reads only the parts that it comes with. */
interface Report {
  /** The unit, or else the side. */
  readonly who: Noun;
  /** The same, with the hex. */
  readonly placed: Noun;
  readonly on: string;
  readonly count: number;
  readonly pile: string;
}

const SORTIE = CARDS['air-sortie'];

const cannot = (subject: Noun): string => `${does(subject, 'ne peut', 'ne peuvent')} pas`;
const loses = (subject: Noun): string => does(subject, 'perd', 'perdent');

const EFFECTS: Table<Effect, (report: Report) => string> = {
  'air-sortie-spent': ({ who }) =>
    `${does(who, 'a', 'ont')} utilisé ${its(who, 'sa')} ${SORTIE} supplémentaire`,
  'battle-back-earned': ({ placed }) => `${does(placed, 'gagne')} le droit de riposter`,
  'battle-back-forfeited': ({ placed }) => `${cannot(placed)} riposter`,
  'battle-forfeited': ({ placed }) =>
    `${does(placed, 's’est', 'se sont')} trop ${agreeing(placed, 'déplacé')} pour combattre`,
  boarding: ({ placed }) => `${does(placed, 'commence')} à embarquer dans l’avion`,
  'boats-spent': ({ who }) => `${does(who, 'abandonne')} ${itsMany(who)} canots`,
  'breakdown-test-skipped': ({ placed }) => `${is(placed, 'dispensé')} du test de panne`,
  'bridge-blown': ({ who, on }) => `${does(who, 'fait', 'font')} sauter le pont ${on}`,
  'broken-down': ({ placed }) => `${does(placed, 'tombe')} en panne pour ce tour`,
  'camouflage-lost': ({ placed }) => `${loses(placed)} ${its(placed, 'son')} camouflage`,
  camouflaged: ({ placed }) => is(placed, 'camouflé'),
  'card-committed': ({ who }) =>
    `${does(who, 'réserve')} une carte pour ${its(who, 'son')} prochain tour`,
  'caves-cut-off': ({ who, count }) =>
    `${does(who, 'n’a', 'n’ont')} pas de galerie vers ${counted(count, 'caverne')} hors du massif`,
  climbed: ({ who, on }) => `${does(who, 'gravit', 'gravissent')} la montagne ${on}`,
  'crew-gained': ({ placed, count }) => `${does(placed, 'gagne')} ${counted(count, 'servant')}`,
  'crew-lost': ({ placed, count }) => `${loses(placed)} ${counted(count, 'servant')}`,
  'cross-hair-placed': ({ who }) => `un marqueur de ciblage est posé sur ${who.text}`,
  'cross-hair-removed': ({ who }) => `un marqueur de ciblage est retiré ${of(who.text)}`,
  'decoy-medal': ({ who }) =>
    `${is(who, 'récompensé')} pour la découverte d’un faux champ de mines`,
  'fired-after-moving': ({ placed }) => `${does(placed, 'tire')} après un déplacement`,
  'gains-air-sortie': ({ who }) => `${does(who, 'reçoit', 'reçoivent')} une ${SORTIE}`,
  'ground-forfeited': ({ placed }) => `${cannot(placed)} refaire une prise de terrain dans la boue`,
  'headquarters-captured': ({ who, on }) => `${does(who, 's’empare')} du quartier général ${on}`,
  'headquarters-retaken': ({ who, on }) =>
    `${does(who, 'reprend', 'reprennent')} le quartier général ${on}`,
  interdiction: ({ placed }) => `${does(placed, 'mène')} une interdiction au sol`,
  'joined-rush': ({ placed }) => `${does(placed, 'rejoint', 'rejoignent')} la ruée`,
  kamikaze: ({ placed }) => `${does(placed, 'lance')} une attaque kamikaze`,
  landed: ({ who, on }) => `${does(who, 'débarque')} ${on}`,
  lands: ({ who, on }) => `${does(who, 'se pose')} ${on}`,
  'leader-joined': ({ placed }) => `un commandant héroïque rejoint ${placed.text}`,
  'leader-killed': ({ who, on }) => `le commandant héroïque ${of(who.text)} est tué ${on}`,
  'leader-withdrew': ({ who, on }) =>
    `le commandant héroïque ${of(who.text)} ${on} se retire, faute d’infanterie à rejoindre`,
  'longer-move': ({ who, on }) => `${does(who, 'prolonge')} ${its(who, 'son')} déplacement ${on}`,
  'mine-revealed': ({ who, on, count }) =>
    `${does(who, 'découvre')} ${count === 0 ? 'un faux champ de mines' : `un champ de mines de force ${count}`} ${on}`,
  'mines-set-off': ({ who, on }) => `${does(who, 'déclenche')} les mines ${on}`,
  'mortars-packed': ({ placed }) => `${does(placed, 'n’est', 'ne sont')} plus en batterie`,
  'mortars-set-up': ({ placed }) => `${does(placed, 'se met', 'se mettent')} en batterie`,
  'move-shortened': ({ placed }) => `le déplacement ${of(placed.text)} est écourté`,
  'no-ice-test': ({ placed }) => `${is(placed, 'dispensé')} d’éprouver la glace`,
  'paratroops-lost': ({ who, on }) => `${loses(who)} une unité de parachutistes ${on}`,
  'pile-chosen': ({ who, pile }) => `${does(who, 'choisit', 'choisissent')} la pioche ${pile}`,
  'pile-rebuilt': ({ pile }) => `la pioche ${pile} est reconstituée avec la défausse`,
  pinned: ({ placed }) => `${is(placed, 'cloué')} au sol`,
  recon: ({ placed }) => `${does(placed, 'effectue')} une reconnaissance`,
  rescue: ({ placed }) => `${does(placed, 'effectue')} un sauvetage`,
  'retreat-shortened': ({ placed }) => `${loses(placed)} ${its(placed, 'sa')} longue retraite`,
  'rush-ordered': ({ who, count }) => `${does(who, 'mène')} une ruée de ${counted(count, 'unité')}`,
  'sabotage-stars': ({ on, count }) =>
    count === 0
      ? `le sabotage ${on} est déjoué`
      : `le sabotage ${on} en est à ${counted(count, 'étoile')}`,
  'saw-over-terrain': ({ placed }) =>
    `${does(placed, 'voit', 'voient')} par-dessus le terrain au pied de la montagne`,
  'site-destroyed': ({ who, on }) => `${does(who, 'détruit', 'détruisent')} le site ${on}`,
  strafing: ({ placed }) => `${does(placed, 'effectue')} un mitraillage au sol`,
  support: ({ placed }) => `${does(placed, 'fournit', 'fournissent')} un appui au sol`,
  'takes-off': ({ placed }) => does(placed, 'décolle'),
  'target-out-of-range': ({ who, on }) => `l’ennemi ${on} est hors de portée ${of(who.text)}`,
  'terrain-obeyed': ({ who, on }) => `${is(who, 'gêné')} par le terrain ${on}`,
  'took-ground': ({ placed }) =>
    `${does(placed, 'a', 'ont')} fait une prise de terrain comme l’infanterie ordinaire`,
  visibility: ({ count }) => `la visibilité passe à ${counted(count, 'hexagone')}`,
  'went-on-foot': ({ who, on }) => `${does(who, 'continue')} à pied ${on}`,
};

export function ruleApplied(event: EventOf<'rule-applied'>, { unit, on }: Scene): string {
  const { effect, side, hex, value } = event;
  const owner = side ? army(side) : masculine('un camp');
  const subject = (place?: number) => (event.unit === undefined ? owner : unit(event.unit, place));
  const tell = findIn(EFFECTS, effect);
  if (!tell) return `une règle s’applique : ${effect}`;
  return tell({
    who: subject(),
    placed: subject(hex),
    on: hex === undefined ? '' : on(hex),
    count: Number(value),
    pile: findIn(SECTIONS, String(value)) ?? String(value),
  });
}
