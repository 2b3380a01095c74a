import { byId, element } from './dom.js';
import type { LegendEntry } from './guide.js';
import { picture, spotOf, svgElement } from './overlay.js';

const panel = byId<HTMLDetailsElement>('legend');

export interface Legend {
  readonly entries: readonly LegendEntry[];
  /** The board, with no marks on it. */
  readonly svg: string;
}

/** Each entry's picture is cut from the board's, so the legend needs no artwork of its own. */
function items({ entries, svg }: Legend): HTMLElement[] {
  const href = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const { x, y, width, height } = picture()!.viewBox.baseVal;
  return entries
    .filter((entry) => entry === entries.find(({ name }) => name === entry.name))
    .flatMap(({ name, at }) => {
      const spot = spotOf(at);
      if (!spot) return [];
      const { size } = spot;
      const viewBox = `${spot.x - size / 2} ${spot.y - size / 2} ${size} ${size}`;
      const cutting = svgElement('svg', { viewBox });
      cutting.append(svgElement('image', { href, x, y, width, height }));
      return element('li', {}, cutting, name);
    });
}

/** It is worked out only while it is open. */
export function showLegend(legend: (() => Legend) | null): void {
  panel.hidden = !legend || !picture();
  const list = (): void =>
    panel.lastElementChild!.replaceChildren(
      ...(panel.open && !panel.hidden ? items(legend!()) : []),
    );
  panel.ontoggle = list;
  list();
}
