/** Marks that come and go over the board. Drawing all of it anew at each hover would be slow. */
import { byId } from './dom.js';
import type { Route } from './guide.js';

export const picture = (): SVGSVGElement | null => byId('board').querySelector('svg');

export function svgElement(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** The middle and the size of a place in the picture's own units, or `null` if it is not drawn. */
export function spotOf(at: number): { x: number; y: number; size: number } | null {
  const svg = picture();
  const toPicture = svg?.getScreenCTM()?.inverse();
  const parts = `:is([data-hex="${at}"], [data-place="${at}"])`;
  // A zone has several cells. The one that counts is that of its piece, or of its mark.
  const part =
    svg?.querySelector(`${parts}[data-side], [data-highlight=move][data-at="${at}"]`) ??
    svg?.querySelector(parts);
  if (!part || !toPicture) return null;
  const { left, top, width, height } = part.getBoundingClientRect();
  const { x, y } = new DOMPoint(left + width / 2, top + height / 2).matrixTransform(toPicture);
  return { x, y, size: svg!.querySelector(parts)!.getBoundingClientRect().height * toPicture.d };
}

function showLayer(name: string, shapes: SVGElement[]): void {
  picture()?.querySelector(`.${name}`)?.remove();
  const layer = svgElement('g', { class: `overlay ${name}` });
  layer.append(...shapes);
  if (shapes.length > 0) picture()?.append(layer);
}

const ringsOn = (places: readonly number[]): SVGElement[] =>
  places.flatMap((at) => {
    const spot = spotOf(at);
    return spot ? svgElement('circle', { cx: spot.x, cy: spot.y, r: spot.size * 0.4 }) : [];
  });

export const showGoalPlaces = (places: readonly number[]): void =>
  showLayer('goal-places', ringsOn(places));

export function showRoute(route: Route | null): void {
  if (!route) return showLayer('route', []);
  const points = route.path.flatMap((at) => spotOf(at) ?? []).map(({ x, y }) => `${x},${y}`);
  showLayer('route', [
    svgElement('polyline', { points: points.join(' '), class: route.isRefused ? 'refused' : '' }),
    ...ringsOn(route.obstacle === undefined ? [] : [route.obstacle]),
  ]);
}
