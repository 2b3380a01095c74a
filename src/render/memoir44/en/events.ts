import type { MoveKind } from '../../../memoir44/events.js';
import type { GameEvent, Position } from '../../../memoir44/index.js';
import { counted } from '../../text.js';
import { objectiveNotes, objectiveOf, spaced } from '../facts.js';
import type { Noun, Phrases, Table } from '../phrasebook.js';
import { effectText } from '../report.js';
import { playedCard } from './actions.js';
import { attacked, diceText, facesText } from './attack.js';
import { does, its } from './grammar.js';
import { SIDES, army } from './names.js';
import { outcome } from './outcome.js';

const MOVES: Table<MoveKind, (unit: Noun) => string> = {
  move: (unit) => does(unit, 'move'),
  retreat: (unit) => does(unit, 'retreat'),
  'take-ground': (unit) => `${does(unit, 'take')} ground`,
};

const OBJECTIVE_NOTES = {
  'by-default': 'by default',
  required: 'needed to win',
  restricted: 'for certain units only',
};

function objectiveName(position: Position, index: number): string {
  const { sections, named, more } = objectiveOf(position, index);
  return sections
    ? `the objective of clearing the ${sections.join(' or ')} section`
    : `the objective at ${named.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

export const events: Phrases<GameEvent> = {
  'turn-started': ({ turn, side }) => `turn ${turn}: ${SIDES[side]}`,
  'card-played': ({ side, card, as, section }, scene) =>
    `${does(army(side), 'play')} ${playedCard(scene, card, as, section)}`,
  'card-drawn': ({ side, card }, scene) =>
    `${does(army(side), 'draw')} ${card === 'hidden' ? 'a card' : scene.card(card)}`,
  'card-discarded': ({ side, card }, scene) => `${does(army(side), 'discard')} ${scene.card(card)}`,
  'deck-rebuilt': () => 'the discards are shuffled into the deck',
  ordered: (event, { unit }) => `${does(unit(event.unit, event.hex), 'are')} ordered`,
  moved: (event, { unit, at, towards }) =>
    `${MOVES[event.how](unit(event.unit))} from ${at(event.from)} ${towards(event.to)}`,
  arrived: (event, { unit, on }) => `${does(unit(event.unit), 'arrive')} ${on(event.hex)}`,
  'left-board': (event, { unit }) => `${does(unit(event.unit, event.hex), 'leave')} the board`,
  'attack-declared': ({ attacker, target, from, to }, { unit }) =>
    `${does(unit(attacker, from), 'attack')} ${unit(target, to).text}`,
  'attack-lost': ({ attacker }, { unit }) =>
    `${does(unit(attacker), 'lose')} ${its(unit(attacker))} attack`,
  attacked,
  rolled(event, { unit, lexicon }) {
    const purpose = spaced(lexicon.find('purposes', event.purpose, [event.rule]));
    const concerned = event.unit === null ? '' : ` (${unit(event.unit).text})`;
    const rolls = `${does(army(event.side), 'roll')} ${diceText(event.faces)}`;
    return rolls + purpose + concerned + facesText(event.faces);
  },
  'flags-ignored': (event, { unit }) =>
    `${does(unit(event.unit, event.hex), 'ignore')} ${counted(event.flags, 'flag')}`,
  'figures-lost'(event, { unit, lexicon }) {
    const cause = spaced(lexicon.find('causes', event.cause, [event.rule]));
    return `${does(unit(event.unit, event.hex), 'lose')} ${counted(event.figures, 'figure')}${cause}`;
  },
  'figures-gained': (event, { unit }) =>
    `${does(unit(event.unit, event.hex), 'gain')} ${counted(event.figures, 'figure')}`,
  eliminated: (event, { unit }) => `${does(unit(event.unit, event.hex), 'are')} eliminated`,
  'terrain-added': ({ kind, hex }, { lexicon, on }) =>
    `${lexicon.terrain(kind).text} placed ${on(hex)}`,
  'terrain-removed': ({ kind, hex }, { lexicon, at }) =>
    `${lexicon.terrain(kind).text} removed from ${at(hex)}`,
  'objective-changed': ({ holder, objective }, { position }) =>
    `${holder ? does(army(holder), 'hold') : 'nobody holds'} ${objectiveName(position, objective)}` +
    objectiveNotes(position, objective, holder)
      .map((note) => `, ${OBJECTIVE_NOTES[note]}`)
      .join(''),
  'medals-changed': ({ side, change, medals }) =>
    `${does(army(side), change < 0 ? 'lose' : 'gain')} ${counted(Math.abs(change), 'medal')}, making ${medals}`,
  'rule-applied': (event, scene) => effectText(event, scene) ?? `a rule applies: ${event.effect}`,
  'game-ended': (event) => outcome(event.outcome),
};
