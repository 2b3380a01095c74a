import { NOWHERE, type Hex } from '../../core/hex.js';
import type { MoveKind } from '../../memoir44/events.js';
import { hexName, type GameEvent, type Position, type UnitId } from '../../memoir44/index.js';
import { capitalise, counted, inWords, printable } from '../text.js';
import { attackText, diceText } from './attack.js';
import { byRule, cardName, nameOf, SIDE_NAMES, sideDoes, unitName } from './names.js';
import { outcomeText } from './outcome.js';

const MOVES: Readonly<Record<MoveKind, string>> = {
  move: 'moves',
  retreat: 'retreats',
  'take-ground': 'takes ground',
};

// Causes and purposes are open words: one that is not listed here is shown as it is.
const CAUSES = new Map([
  ['hit', ''],
  ['retreat', ' for want of a retreat'],
]);
const PURPOSES = new Map([['confirm-hits', 'to confirm hits']]);

const HEXES_NAMED = 6;

function objectiveName({ scenario }: Position, index: number): string {
  const objective = scenario.objectives![index]!;
  if (!('hexes' in objective)) {
    return `the objective of clearing the ${objective.sections.join(' or ')} section`;
  }
  const more = objective.hexes.length - HEXES_NAMED;
  const named = objective.hexes.slice(0, HEXES_NAMED).join(', ');
  return `the objective at ${named}${more > 0 ? ` and ${more} more` : ''}`;
}

function clause(position: Position, event: GameEvent): string {
  const at = (hex: Hex): string => (hex === NOWHERE ? 'off the board' : hexName(position, hex));
  const on = (hex: Hex): string => (hex === NOWHERE ? at(hex) : `on ${at(hex)}`);
  const who = (unit: UnitId): string => unitName(position, unit);
  const placed = ({ unit, hex }: { unit: UnitId; hex: Hex }): string => `${who(unit)} ${on(hex)}`;

  switch (event.type) {
    case 'turn-started':
      return `turn ${event.turn}: ${SIDE_NAMES[event.side]}`;
    case 'card-played': {
      const as = event.as === event.card ? '' : ` as ${cardName(event.as)}`;
      const section = event.section ? ` in the ${event.section} section` : '';
      return `${sideDoes(event.side, 'play')} ${cardName(event.card)}${as}${section}`;
    }
    case 'card-drawn':
      return `${sideDoes(event.side, 'draw')} ${cardName(event.card)}`;
    case 'card-discarded':
      return `${sideDoes(event.side, 'discard')} ${cardName(event.card)}`;
    case 'deck-rebuilt':
      return 'the discards are shuffled into the deck';
    case 'ordered':
      return `${placed(event)} is ordered`;
    case 'moved':
      return `${who(event.unit)} ${MOVES[event.how]} from ${at(event.from)} to ${at(event.to)}`;
    case 'arrived':
      return `${who(event.unit)} arrives ${on(event.hex)}`;
    case 'left-board':
      return `${placed(event)} leaves the board`;
    case 'attack-declared':
      return `${who(event.attacker)} ${on(event.from)} attacks ${who(event.target)} ${on(event.to)}`;
    case 'attack-lost':
      return `${who(event.attacker)} loses its attack`;
    case 'attacked':
      return attackText(position, event);
    case 'rolled': {
      const purpose = PURPOSES.get(event.purpose) ?? `for ${nameOf(event.purpose)}`;
      const unit = event.unit === null ? '' : ` (${who(event.unit)})`;
      const roll = `${sideDoes(event.side, 'roll')} ${diceText(event.faces)} ${purpose}${unit}`;
      return event.faces.length === 0 ? roll : `${roll}: ${event.faces.join(', ')}`;
    }
    case 'flags-ignored':
      return `${placed(event)} ignores ${counted(event.flags, 'flag')}`;
    case 'figures-lost': {
      const cause = CAUSES.get(event.cause) ?? ` (${nameOf(event.cause)})`;
      return `${placed(event)} loses ${counted(event.figures, 'figure')}${cause}`;
    }
    case 'figures-gained':
      return `${placed(event)} gains ${counted(event.figures, 'figure')}`;
    case 'eliminated':
      return `${placed(event)} is eliminated`;
    case 'terrain-added':
      return `${inWords(event.kind)} placed ${on(event.hex)}`;
    case 'terrain-removed':
      return `${inWords(event.kind)} removed from ${at(event.hex)}`;
    case 'objective-changed': {
      const holds = event.holder ? sideDoes(event.holder, 'hold') : 'nobody holds';
      return `${holds} ${objectiveName(position, event.objective)}`;
    }
    case 'medals-changed': {
      const changes = sideDoes(event.side, event.change < 0 ? 'lose' : 'gain');
      return `${changes} ${counted(Math.abs(event.change), 'medal')}, making ${event.medals}`;
    }
    case 'rule-applied': {
      const { side, unit, hex, value } = event;
      const owner = unit === undefined ? side && SIDE_NAMES[side] : who(unit);
      const details = [owner, hex === undefined ? hex : on(hex), value];
      const given = details.filter((detail) => detail !== undefined);
      return inWords(event.effect) + (given.length > 0 ? `: ${given.join(', ')}` : '');
    }
    case 'game-ended':
      return outcomeText(event.outcome);
  }
}

/** An event as one English sentence. `position` is the state or view that holds it, or a later one. */
export function eventText(position: Position, event: GameEvent): string {
  const credit = 'rule' in event ? byRule(event.rule) : '';
  return printable(`${capitalise(clause(position, event))}${credit}.`);
}
