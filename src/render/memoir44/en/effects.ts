import type { Effect } from '../vocabulary.js';
import { counted } from '../../text.js';
import { findIn } from '../../words/look-up.js';
import type { EventOf, Table } from '../phrasebook.js';
import { CARDS } from './names.js';
import { army, does, its, type Scene, type Subject } from './scene.js';

/** What an event tells of its effect. Each effect reads only the parts that it comes with. */
interface Report {
  /** The unit, or else the side. */
  readonly who: Subject;
  /** The same, with the hex. */
  readonly placed: Subject;
  readonly on: string;
  readonly count: number;
  readonly pile: string;
}

const SORTIE = CARDS['air-sortie'];

const EFFECTS: Table<Effect, (report: Report) => string> = {
  'air-sortie-spent': ({ who }) => `${does(who, 'have')} used up ${its(who)} extra ${SORTIE}`,
  'battle-back-earned': ({ placed }) => `${does(placed, 'earn')} the right to battle back`,
  'battle-back-forfeited': ({ placed }) => `${placed.text} may not battle back`,
  'battle-forfeited': ({ placed }) => `${does(placed, 'have')} moved too far to battle`,
  boarding: ({ placed }) => `${does(placed, 'start')} to board the aircraft`,
  'boats-spent': ({ who }) => `${does(who, 'leave')} ${its(who)} boats behind`,
  'breakdown-test-skipped': ({ placed }) => `${does(placed, 'need')} no breakdown test`,
  'bridge-blown': ({ who, on }) => `${does(who, 'blow')} up the bridge ${on}`,
  'broken-down': ({ placed }) => `${does(placed, 'break')} down, and cannot move this turn`,
  'camouflage-lost': ({ placed }) => `${does(placed, 'are')} no longer camouflaged`,
  camouflaged: ({ placed }) => `${does(placed, 'are')} camouflaged`,
  'card-committed': ({ who }) => `${does(who, 'commit')} a card for ${its(who)} next turn`,
  'caves-cut-off': ({ who, count }) =>
    `${does(who, 'have')} no tunnel to ${counted(count, 'cave')} beyond the massif`,
  climbed: ({ who, on }) => `${does(who, 'climb')} the mountain ${on}`,
  'crew-gained': ({ placed, count }) => `${does(placed, 'gain')} ${counted(count, 'crew figure')}`,
  'crew-lost': ({ placed, count }) => `${does(placed, 'lose')} ${counted(count, 'crew figure')}`,
  'cross-hair-placed': ({ who }) => `a cross-hair is placed on ${who.text}`,
  'cross-hair-removed': ({ who }) => `a cross-hair is removed from ${who.text}`,
  'decoy-medal': ({ who }) => `${does(who, 'score')} for finding a decoy minefield`,
  'fired-after-moving': ({ placed }) => `${does(placed, 'fire')} after moving`,
  'gains-air-sortie': ({ who }) => `${does(who, 'gain')} an ${SORTIE}`,
  'ground-forfeited': ({ placed }) => `${placed.text} cannot take ground again in the mud`,
  'headquarters-captured': ({ who, on }) => `${does(who, 'capture')} the headquarters ${on}`,
  'headquarters-retaken': ({ who, on }) => `${does(who, 'retake')} the headquarters ${on}`,
  interdiction: ({ placed }) => `${does(placed, 'fly')} ground interdiction`,
  'joined-rush': ({ placed }) => `${does(placed, 'join')} the rush`,
  kamikaze: ({ placed }) => `${does(placed, 'dive')} in a kamikaze attack`,
  landed: ({ who, on }) => `${does(who, 'come')} ashore ${on}`,
  lands: ({ who, on }) => `${does(who, 'land')} ${on}`,
  'leader-joined': ({ placed }) => `a heroic leader joins ${placed.text}`,
  'leader-killed': ({ who, on }) => `the heroic leader of ${who.text} is killed ${on}`,
  'leader-withdrew': ({ who, on }) =>
    `the heroic leader of ${who.text} ${on} has no infantry to join, and withdraws`,
  'longer-move': ({ who, on }) => `${does(who, 'move')} further than usual, arriving ${on}`,
  'mine-revealed': ({ who, on, count }) =>
    `${does(who, 'find')} ${count === 0 ? 'a decoy minefield' : `a minefield of strength ${count}`} ${on}`,
  'mines-set-off': ({ who, on }) => `${does(who, 'set')} off the mines ${on}`,
  'mortars-packed': ({ placed }) => `${does(placed, 'pack')} up ${its(placed)} mortars`,
  'mortars-set-up': ({ placed }) => `${does(placed, 'set')} up ${its(placed)} mortars`,
  'move-shortened': ({ placed }) => `${does(placed, 'have')} ${its(placed)} move cut short`,
  'no-ice-test': ({ placed }) => `${does(placed, 'need')} no ice test`,
  'paratroops-lost': ({ who, on }) => `${does(who, 'lose')} a unit of paratroops ${on}`,
  'pile-chosen': ({ who, pile }) => `${does(who, 'choose')} the ${pile} pile`,
  'pile-rebuilt': ({ pile }) => `the ${pile} pile is rebuilt from the discards`,
  pinned: ({ placed }) => `${does(placed, 'are')} pinned down`,
  recon: ({ placed }) => `${does(placed, 'fly')} a reconnaissance`,
  rescue: ({ placed }) => `${does(placed, 'fly')} a rescue`,
  'retreat-shortened': ({ placed }) => `${does(placed, 'lose')} ${its(placed)} long retreat`,
  'rush-ordered': ({ who, count }) => `${does(who, 'lead')} a rush of ${counted(count, 'unit')}`,
  'sabotage-stars': ({ on, count }) =>
    count === 0
      ? `the sabotage ${on} is undone`
      : `the sabotage ${on} stands at ${counted(count, 'star')}`,
  'saw-over-terrain': ({ placed }) =>
    `${does(placed, 'see')} over the terrain at the foot of the mountain`,
  'site-destroyed': ({ who, on }) => `${does(who, 'destroy')} the site ${on}`,
  strafing: ({ placed }) => `${does(placed, 'make')} a strafing run`,
  support: ({ placed }) => `${does(placed, 'fly')} ground support`,
  'takes-off': ({ placed }) => `${does(placed, 'take')} off`,
  'target-out-of-range': ({ who, on }) => `the enemy ${on} is beyond the range of ${who.text}`,
  'terrain-obeyed': ({ who, on }) => `${does(who, 'are')} hindered by the terrain ${on}`,
  'took-ground': ({ placed }) => `${does(placed, 'have')} taken ground as plain infantry`,
  visibility: ({ count }) => `visibility is now ${counted(count, 'hex', 'hexes')}`,
  'went-on-foot': ({ who, on }) => `${does(who, 'go')} on foot, arriving ${on}`,
};

export function ruleApplied(event: EventOf<'rule-applied'>, { unit, on }: Scene): string {
  const { effect, side, hex, value } = event;
  const owner = side ? army(side) : { text: 'a side', plural: false };
  const subject = (place?: number) => (event.unit === undefined ? owner : unit(event.unit, place));
  const tell = findIn(EFFECTS, effect);
  if (!tell) return `a rule applies: ${effect}`;
  return tell({
    who: subject(),
    placed: subject(hex),
    on: hex === undefined ? '' : on(hex),
    count: Number(value),
    pile: String(value),
  });
}
