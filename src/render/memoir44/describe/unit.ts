import type { UnitDescription } from '../../../memoir44/index.js';
import { lookUp } from '../../words/look-up.js';
import type { Lexicon } from '../lexicon.js';
import { crediting, facesListed, noteLines, unitTitle, type Line } from './lines.js';

function orderLines({ order }: UnitDescription, lexicon: Lexicon): Line[] {
  if (!order) return [];
  const { ordered, left } = lexicon.book.descriptions.unit;
  const { card, spent, mayMove, mayBattle } = order;
  return [
    ordered(card && lexicon.card(card), spent),
    left[mayMove ? (mayBattle ? 'both' : 'move') : mayBattle ? 'battle' : 'none'],
  ];
}

function abilityLines(unit: UnitDescription, lexicon: Lexicon): Line[] {
  const { unit: say, flags } = lexicon.book.descriptions;
  const by = crediting(unit.changes, lexicon);
  const isArmed = unit.dice.length > 0;
  return [
    by(say.moves(unit.move, unit.moveAndBattle, isArmed), 'move', 'moveAndBattle'),
    by(say.dice(unit.dice), 'dice'),
    isArmed && !unit.needsSight && by(say.indirect, 'needsSight'),
    isArmed && unit.battlesOnEntry && by(say.battlesOnEntry, 'battlesOnEntry'),
    isArmed && unit.ignoresProtection && by(say.ignoresProtection, 'ignoresProtection'),
    isArmed && !unit.takesGround && by(say.holds, 'takesGround'),
    unit.overruns && by(say.overruns, 'overruns'),
    by(say.hitBy(facesListed(unit.hitBy, lexicon)), 'hitBy'),
    unit.confirmedBy && by(say.confirmedBy(facesListed(unit.confirmedBy, lexicon)), 'confirmedBy'),
    unit.flags > 0 && by(flags(unit.flags), 'flags'),
    unit.hexesPerFlag !== 1 && by(say.hexesPerFlag(unit.hexesPerFlag), 'hexesPerFlag'),
  ];
}

export function unitLines(unit: UnitDescription, lexicon: Lexicon): Line[] {
  const { unit: say, classes } = lexicon.book.descriptions;
  const by = crediting(unit.changes, lexicon);
  return [
    unitTitle(unit, lexicon),
    by(say.figures(unit.figures, unit.strength, lookUp(classes, unit.class, 'class')), 'class'),
    // An aircraft flies missions, of which its notes tell, and its profile nothing.
    ...(unit.class === 'aircraft' ? [] : abilityLines(unit, lexicon)),
    unit.medals !== 1 && by(say.medals(unit.medals), 'medals'),
    ...noteLines(unit.status, lexicon),
    ...orderLines(unit, lexicon),
  ];
}
