import { byId, textBlock } from './dom.js';
import type { Lines, Route } from './guide.js';
import { showRoute } from './overlay.js';

const tooltip = byId('tooltip');

/** It keeps to the far side of the board, so that it hides neither the place nor the way there. */
export function showTooltip(texts: readonly Lines[], route: Route | null, pointerX: number): void {
  const { left, top, width } = byId('board').getBoundingClientRect();
  tooltip.replaceChildren(...[...(route ? [route.lines] : []), ...texts].map(textBlock));
  const x = pointerX > left + width / 2 ? left : left + width - tooltip.offsetWidth;
  tooltip.style.setProperty('--left', `${x}px`);
  tooltip.style.setProperty('--top', `${top}px`);
  showRoute(route);
}

export function hideTooltip(): void {
  tooltip.replaceChildren();
  showRoute(null);
}

// A finger cannot leave the board as a mouse does.
tooltip.onclick = hideTooltip;
