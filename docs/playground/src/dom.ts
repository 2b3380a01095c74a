export const byId = <E extends HTMLElement = HTMLElement>(id: string): E =>
  document.getElementById(id) as E;

/** An element. Strings among its children stay text, whatever a scenario has put in them. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const button = (text: string, onclick: () => void, className = ''): HTMLButtonElement =>
  element('button', { type: 'button', onclick, className }, text);

export function showProblem(problem: unknown): void {
  byId('problem').textContent = problem instanceof Error ? problem.message : String(problem);
  byId('problem').scrollIntoView({ block: 'nearest' });
}

/** A handler that shows what it throws, in the place of the last problem. */
export const reporting = (handler: () => void) => (): void => {
  showProblem('');
  try {
    handler();
  } catch (error) {
    showProblem(error);
  }
};
