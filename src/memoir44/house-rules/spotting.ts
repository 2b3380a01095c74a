import { defineRule } from '../rules/house-rule.js';
import type { Unit } from '../state.js';
import { PROFILES } from '../unit-types.js';
import { reportingLostTargets } from './fire-reports.js';

const id = 'spotting';

const isGun = ({ type }: Unit): boolean => PROFILES[type].class === 'artillery';

export const spotting = defineRule({
  id,
  number: 18,
  title: 'Spotting',
  summary: "A spotter gives artillery the big guns' cross-hairs, but not their range.",
  matters: (scenario) => scenario.specialRules?.spotting !== undefined,
  amend: (below) => ({
    spotterAddsRange: () => false,

    ...reportingLostTargets(below, id, isGun),
  }),
});
