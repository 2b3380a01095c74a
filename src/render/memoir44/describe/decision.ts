import type { Decision } from '../../../memoir44/index.js';
import { lookUp } from '../../words/look-up.js';
import type { Lexicon } from '../lexicon.js';
import { quotasText, unitTitle, type Line } from './lines.js';

function detail(decision: Decision, lexicon: Lexicon): Line {
  const { labelled, descriptions } = lexicon.book;
  const say = descriptions.decision;
  switch (decision.type) {
    case 'orders': {
      const left = decision.left.filter(({ count }) => count > 0);
      return left.length > 0 && labelled(say.ordersLeft, quotasText(left, lexicon));
    }
    case 'moves':
    case 'battles':
      return say.unitsLeft(decision.units.length);
    case 'retreat': {
      const { flags, least, most, taken } = decision;
      return say.retreat(flags, Math.max(0, least - taken), most - taken);
    }
    case 'targets':
    case 'bombard':
      return say.targets[decision.type](decision.targets.length);
    default:
      return null;
  }
}

export function decisionLines(decision: Decision, lexicon: Lexicon): Line[] {
  const { labelled, sides, descriptions } = lexicon.book;
  const say = descriptions.decision;
  const { type, side, role, playing, subject, hexName } = decision;
  const who = lookUp(sides, side, 'side') + (role ? `, ${lookUp(say.roles, role, 'role')}` : '');
  return [
    lexicon.get('prompts', type, [], 'type'),
    labelled(say.decider, who),
    playing && labelled(say.playing, lexicon.card(playing)),
    subject && labelled(say.unit, unitTitle(subject, lexicon)),
    hexName && labelled(say.hex, hexName),
    detail(decision, lexicon),
  ];
}
