import { messageWords } from 'hexfront/render';
import { byId } from './dom.js';
import { language } from './labels.js';

/** Shows whatever was thrown, in the page's language. `file` is the one at fault. */
export function showProblem(problem: unknown, file?: string): void {
  const text = messageWords(language()).error(problem);
  byId('problem').textContent = file ? `${file}: ${text}` : text;
  byId('problem').scrollIntoView({ block: 'nearest' });
}

export const clearProblem = (): void => byId('problem').replaceChildren();

/** A handler that shows what it throws, in the place of the last problem. */
export const reporting = (handler: () => void) => (): void => {
  clearProblem();
  try {
    handler();
  } catch (error) {
    showProblem(error);
  }
};
