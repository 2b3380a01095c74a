import type { FuldaTypes } from '../../fulda/contract.js';
import { playerView, toAct } from '../../fulda/index.js';
import { judgeFulda } from '../fulda/heuristic.js';
import type { Adviser } from './adviser.js';

export const fuldaAdviser: Adviser<FuldaTypes> = {
  judge: judgeFulda,
  judgeClone: (state) => judgeFulda(playerView(state, toAct(state)!)),
  slack: () => 0,
};
