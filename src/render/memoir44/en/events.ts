import type { MoveKind } from '../../../memoir44/events.js';
import type { GameEvent, Position } from '../../../memoir44/index.js';
import type { LossCause, RollPurpose } from '../vocabulary.js';
import { counted } from '../../text.js';
import { findIn } from '../../words/look-up.js';
import { objectiveOf } from '../facts.js';
import type { Phrases, Table } from '../phrasebook.js';
import { playedCard } from './actions.js';
import { attacked, diceText, facesText } from './attack.js';
import { ruleApplied } from './effects.js';
import { CARDS, SIDES } from './names.js';
import { outcome } from './outcome.js';
import { army, does, its, type Scene, type Subject } from './scene.js';
import { TERRAIN } from './terrain.js';

const MOVES: Table<MoveKind, (unit: Subject) => string> = {
  move: (unit) => does(unit, 'move'),
  retreat: (unit) => does(unit, 'retreat'),
  'take-ground': (unit) => `${does(unit, 'take')} ground`,
};

const PURPOSES: Table<RollPurpose> = {
  'air-check': ' for an air check',
  bombing: ' for bombing',
  breakdown: ' for a breakdown',
  'confirm-hits': ' to confirm hits',
  'confirm-kill': ' to confirm the kill',
  demolition: ' to blow up a bridge',
  frost: ' for the frost',
  ice: ' to test the ice',
  'leader-fate': ' for the fate of the enemy leader',
  'medics-and-mechanics': ` for ${CARDS['medics-and-mechanics']}`,
  recovery: ' to recover figures',
  sabotage: ' for sabotage',
  'seal-cave': ' to seal a cave',
  'their-finest-hour': ` for ${CARDS['their-finest-hour']}`,
  visibility: ' for visibility',
};

const CAUSES: Table<LossCause> = {
  'air-check': ' in an air check',
  bombing: ' to bombing',
  demolition: ' with the bridge',
  frost: ' to the frost',
  hit: '',
  ice: ' through the ice',
  kamikaze: ' in a kamikaze attack',
  retreat: ' for want of a retreat',
  'train-wreck': ' in the wreck of the train',
  transfer: ' in a transfer',
};

function objectiveName(position: Position, index: number): string {
  const { sections, named, more } = objectiveOf(position, index);
  return sections
    ? `the objective of clearing the ${sections.join(' or ')} section`
    : `the objective at ${named.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

// The purpose or cause of a user's rule is its id, which the credit gives already.
export const events: Phrases<GameEvent, Scene> = {
  'turn-started': ({ turn, side }) => `turn ${turn}: ${SIDES[side]}`,
  'card-played': ({ side, card, as, section }) =>
    `${does(army(side), 'play')} ${playedCard(card, as, section)}`,
  'card-drawn': ({ side, card }) =>
    `${does(army(side), 'draw')} ${card === 'hidden' ? 'a card' : CARDS[card]}`,
  'card-discarded': ({ side, card }) => `${does(army(side), 'discard')} ${CARDS[card]}`,
  'deck-rebuilt': () => 'the discards are shuffled into the deck',
  ordered: (event, { unit }) => `${does(unit(event.unit, event.hex), 'are')} ordered`,
  moved: (event, { unit, at, to }) =>
    `${MOVES[event.how](unit(event.unit))} from ${at(event.from)} ${to(event.to)}`,
  arrived: (event, { unit, on }) => `${does(unit(event.unit), 'arrive')} ${on(event.hex)}`,
  'left-board': (event, { unit }) => `${does(unit(event.unit, event.hex), 'leave')} the board`,
  'attack-declared': ({ attacker, target, from, to }, { unit }) =>
    `${does(unit(attacker, from), 'attack')} ${unit(target, to).text}`,
  'attack-lost': ({ attacker }, { unit }) =>
    `${does(unit(attacker), 'lose')} ${its(unit(attacker))} attack`,
  attacked,
  rolled(event, { unit }) {
    const purpose = findIn(PURPOSES, event.purpose) ?? '';
    const concerned = event.unit === null ? '' : ` (${unit(event.unit).text})`;
    const rolls = `${does(army(event.side), 'roll')} ${diceText(event.faces)}`;
    return rolls + purpose + concerned + facesText(event.faces);
  },
  'flags-ignored': (event, { unit }) =>
    `${does(unit(event.unit, event.hex), 'ignore')} ${counted(event.flags, 'flag')}`,
  'figures-lost'(event, { unit }) {
    const cause = findIn(CAUSES, event.cause) ?? '';
    return `${does(unit(event.unit, event.hex), 'lose')} ${counted(event.figures, 'figure')}${cause}`;
  },
  'figures-gained': (event, { unit }) =>
    `${does(unit(event.unit, event.hex), 'gain')} ${counted(event.figures, 'figure')}`,
  eliminated: (event, { unit }) => `${does(unit(event.unit, event.hex), 'are')} eliminated`,
  'terrain-added': ({ kind, hex }, { on }) => `${TERRAIN[kind]} placed ${on(hex)}`,
  'terrain-removed': ({ kind, hex }, { at }) => `${TERRAIN[kind]} removed from ${at(hex)}`,
  'objective-changed': ({ holder, objective }, { position }) =>
    `${holder ? does(army(holder), 'hold') : 'nobody holds'} ${objectiveName(position, objective)}`,
  'medals-changed': ({ side, change, medals }) =>
    `${does(army(side), change < 0 ? 'lose' : 'gain')} ${counted(Math.abs(change), 'medal')}, making ${medals}`,
  'rule-applied': ruleApplied,
  'game-ended': (event) => outcome(event.outcome),
};
