import { deepFreeze } from '../../../core/commit.js';
import { frozenCopy } from '../../../core/record/copy.js';
import { remembered } from '../../../core/remembered.js';
import type { BuiltTown, Town } from '../town/town.js';
import type { OrderOfBattle, Plan } from './plan-types.js';

// Games share their town and their plan. Users get frozen copies, as frozen lists slow the rules.

export const publishedTown = remembered(
  ({ locations, links, placeAt, buildings, accesses, offMapEnds }: BuiltTown): Town =>
    deepFreeze({
      ...frozenCopy({ locations, links, placeAt, accesses, offMapEnds }),
      buildings: new Map(frozenCopy([...buildings])),
    }),
);

export const publishedOrder = remembered(({ roster, forces, landmarks }: Plan): OrderOfBattle =>
  frozenCopy({ roster, forces, landmarks }),
);
