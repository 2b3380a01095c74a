import { lossAt } from '../../../memoir44/scenario/m44/export/warnings.js';
import { warningOf } from '../../../memoir44/scenario/m44/findings.js';
import { findIn } from '../../words/look-up.js';
import { detailInFrench } from './details.js';
import { withDetail } from './errors.js';
import { FINDINGS, LOSSES, WARNING_CAUSES } from './warning-phrases.js';

type Phrase = (specifics: never) => string;

/**
 * A warning that was stored by another version, or made by hand, may have other specifics than its
 * kind has today. They are sound if they still give its message.
 */
function fromDetail(message: string, detail: { kind: string }): string | undefined {
  const [finding, loss] = [
    findIn<Phrase>(FINDINGS, detail.kind),
    findIn<Phrase>(LOSSES, detail.kind),
  ];
  const specifics = detail as never;
  try {
    if (finding && warningOf(specifics).message === message) return finding(specifics);
    if (loss && lossAt(specifics, '').message === message) return loss(specifics);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  return undefined;
}

export function warningInFrench(code: string, message: string, detail?: { kind: string }): string {
  const cause = findIn(WARNING_CAUSES, code);
  if (cause === undefined) return message;
  // The warning of a key written twice comes from the JSON reader, and has no `detail`.
  return (
    (detail && fromDetail(message, detail)) ?? detailInFrench(message) ?? withDetail(cause, message)
  );
}
