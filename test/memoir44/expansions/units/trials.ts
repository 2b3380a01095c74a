import { memoir44 } from '../../../../src/index.js';
import { explain, finishTurn, options, play } from '../../position.js';
import { skirmish } from '../../skirmish.js';

/** The faces with which one unit hits another in close assault. */
export function hitOn(attacker, target, setUp = {}) {
  const units = { F5: `allies ${attacker}`, G5: `axis ${target}` };
  return explain(skirmish({ units, ...setUp }), 'F5', 'G5').hitOn.join(' ');
}

/** Lets the Axis play a section card without ordering a unit. */
export function passAxisTurn(state) {
  const isSection = (line) => /^play-card (probe|attack|assault)/.test(line);
  const next = play(state, options(state).find(isSection));
  return next.turn === state.turn ? finishTurn(next) : next;
}

export const reloaded = (state) => memoir44.load(memoir44.save(state));
