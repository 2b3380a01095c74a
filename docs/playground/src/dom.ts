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

/** A title, and a paragraph for each other line. */
export const textBlock = ([title = '', ...lines]: readonly string[]): HTMLElement =>
  element('section', {}, element('h3', {}, title), ...paragraphs(lines));

export const paragraphs = (lines: readonly string[]): HTMLElement[] =>
  lines.map((line) => element('p', {}, line));
