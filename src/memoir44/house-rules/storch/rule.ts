import { TERRAIN_KINDS } from '../../board/terrain-kinds.js';
import type { MissionSeams } from '../../expansions/air/air-missions/rule.js';
import { missionSeams } from '../../expansions/air/air-missions/seams.js';
import type { FlightSeams } from '../../expansions/air/air-rules/rule.js';
import { modelsIn } from '../../expansions/air/aircraft.js';
import { crossHairs } from '../../expansions/units/cross-hairs/rule.js';
import { inTurn, makeRule } from '../../rules/rule.js';
import type { UnitId } from '../../state.js';
import type { UnitType } from '../../unit-types.js';
import { demandFaces, HIT_FACES } from '../shared/limits.js';
import { STORCH } from './aircraft.js';
import { exposure, riseHandler, type Rise, type RiseAction } from './exposure.js';
import { reconnaissance, spotHandler, type Spot, type SpotAction } from './reconnaissance.js';
import { DEFAULTS, type StorchSettings } from './settings.js';
import {
  carries,
  setDownHandler,
  transport,
  TRANSPORT_MARKS,
  type FlightEnding,
  type SetDown,
  type TransportAction,
} from './transport.js';

export type StorchAction = TransportAction | RiseAction | SpotAction;

export interface StorchTerms {
  id: 'storch';
  settings: StorchSettings;
  action: StorchAction;
  decision: 'rise' | 'set-down' | 'spot';
  refusal:
    'cannot-pick-up' | 'cannot-rise' | 'cannot-set-down' | 'not-observed' | 'target-boarding';
  effect: 'boarding';
  notes: { carries: { readonly id: UnitId; readonly type: UnitType }; 'aboard-storch': true };
  question: Rise | SetDown | Spot;
  /** @internal */
  seams: MissionSeams & FlightSeams<FlightEnding>;
}

/** House rule 21: The Storch. */
export const storch = makeRule<StorchTerms>({
  id: STORCH,
  number: 21,
  title: 'The Storch',
  summary:
    'The Storch lands on open ground, carries an infantry unit, and spots for the artillery.',
  settings: DEFAULTS,
  limits: { landsOn: TERRAIN_KINDS, destroyedBy: HIT_FACES },
  checkSettings: ({ destroyedBy }, demand) => demandFaces(demand, destroyedBy, 'destroyedBy'),
  matters: (scenario) => modelsIn(scenario).includes('storch'),
  needs: [crossHairs],
  asks: [missionSeams],
  actions: {
    rise: { to: 'hex' },
    'pick-up': {},
    'set-down': { to: 'hex' },
    spot: { target: 'unit' },
  },
  handlers: [setDownHandler, riseHandler, spotHandler],
  marks: TRANSPORT_MARKS,
  describe: {
    unit({ field: { state }, unit }) {
      const aboard = state.units[carries.get(unit) ?? -1];
      return {
        carries: aboard && { id: aboard.id, type: aboard.type },
        'aboard-storch': state.units.some((other) => carries.get(other) === unit.id),
      };
    },
  },
  amend: inTurn(transport, exposure, reconnaissance),
});
