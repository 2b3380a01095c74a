import { clubDeck } from '../../../docs/examples/club/club-deck.js';
import { doubleGrenades } from '../../../docs/examples/club/double-grenades.js';
import { entrench } from '../../../docs/examples/club/entrench.js';
import { hitBack } from '../../../docs/examples/club/hit-back.js';
import { militia } from '../../../docs/examples/club/militia.js';

export const CLUB_RULES = [entrench, hitBack, militia, clubDeck, doubleGrenades];

/** A scenario in which some plain infantry is militia, and some forests are vineyards. */
export const withClubPieces = (scenario) => ({
  ...scenario,
  units: scenario.units.map((unit, i) =>
    unit.type === 'infantry' && i % 2 === 0 ? { ...unit, type: 'militia' } : unit,
  ),
  terrain: scenario.terrain.map((feature, i) =>
    feature.kind === 'forest' && i % 2 === 0 ? { ...feature, kind: 'vineyard' } : feature,
  ),
});
