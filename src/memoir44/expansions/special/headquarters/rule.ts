import { emit, type Field } from '../../../rules/field.js';
import { defineSet } from '../../../rules/mark.js';
import { makeRule } from '../../../rules/rule.js';
import { checkSites } from '../../../scenario/terms-checks.js';
import type { Side } from '../../../side.js';
import { playerOf, type Unit } from '../../../state.js';
import { discardAtRandom, scheduleDraws } from '../../../turn/draw.js';
import type { AirDropSeams } from '../air-drops/rule.js';
import { onCapture } from '../capture.js';
import { terrainCaptured } from '../objective-terms/captured.js';

const id = 'headquarters';

/** The headquarters for which their owner is a card short. */
const captured = defineSet('headquarters-captured', (is) => is.listOf(is.hex));

function hasCardToSpare({ state }: Field, side: Side): boolean {
  const { hand, faceDown } = playerOf(state, side);
  return hand.length > 0 && hand.length + faceDown.length > 1;
}

function changeHands(field: Field, { hex, side }: Unit): void {
  const { state, plan } = field;
  const owner = state.scenario.specialRules?.headquarters?.find(
    (site) => plan.hexOf(site.hex) === hex,
  )?.owner;
  if (!owner) return;
  // A tent that was taken off the board cannot be retaken.
  if (terrainCaptured(field).some((gone) => gone.hex === hex && gone.kind === 'headquarters'))
    return;
  const lost = captured.get(state) ?? [];
  if (side === owner && lost.includes(hex)) {
    captured.set(state, lost.toSpliced(lost.indexOf(hex), 1));
    emit<HeadquartersTerms>(field, {
      type: 'rule-applied',
      rule: id,
      effect: 'headquarters-retaken',
      side,
      hex,
    });
    field.rules.resizeHand(field, owner, 1);
    scheduleDraws(field, owner, 1);
  } else if (side !== owner && !lost.includes(hex) && hasCardToSpare(field, owner)) {
    captured.set(state, [...lost, hex]);
    emit<HeadquartersTerms>(field, {
      type: 'rule-applied',
      rule: id,
      effect: 'headquarters-captured',
      side,
      hex,
    });
    discardAtRandom(field, owner, id);
  }
}

export interface HeadquartersTerms {
  effect: 'headquarters-captured' | 'headquarters-retaken';
  notes: { headquarters: Side };
  /** @internal */
  seams: AirDropSeams;
}

/** A side whose headquarters an enemy enters is a card short, until it enters the hex again. */
export const headquarters = makeRule<HeadquartersTerms>({
  id,
  checkTerms: checkSites,
  marks: [captured],
  describe: {
    hex: ({ state, plan }, hex) => ({
      headquarters: state.scenario.specialRules?.headquarters?.find(
        (site) => plan.hexOf(site.hex) === hex,
      )?.owner,
    }),
  },
  amend: (below) => onCapture(below, changeHands),
});
