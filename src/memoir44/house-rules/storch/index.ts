import { modelsIn } from '../../expansions/air/aircraft.js';
import { crossHairs } from '../../expansions/units/cross-hairs.js';
import { defineRule } from '../../rules/house-rule.js';
import { inTurn } from '../../rules/rule.js';
import { STORCH } from './aircraft.js';
import { exposure, riseStep, type RiseAction } from './exposure.js';
import { reconnaissance, spotStep, type SpotAction } from './reconnaissance.js';
import { setDownStep, transport, TRANSPORT_MARKS, type TransportAction } from './transport.js';

export type StorchAction = TransportAction | RiseAction | SpotAction;

export const storch = defineRule({
  id: STORCH,
  number: 21,
  title: 'The Storch',
  summary:
    'The Storch lands on open ground, carries an infantry unit, and spots for the artillery.',
  matters: (scenario) => modelsIn(scenario).includes('storch'),
  needs: [crossHairs],
  steps: [setDownStep, riseStep, spotStep],
  marks: TRANSPORT_MARKS,
  amend: inTurn(transport, exposure, reconnaissance),
});
