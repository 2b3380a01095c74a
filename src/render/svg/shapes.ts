import { escapeXml } from './escape.js';

// Nothing here has an id or a class, so that any number of pictures can share a page.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const INK = '#22262b';
export const PAPER = '#fffdf6';
export const MARGIN_COLOUR = '#ebe5d3';
export const GOLD = '#f7c531';
export const RED = '#cf2a1f';
/** The colour that the enclosing `inked` gives. */
export const PEN = 'currentColor';

export const round = (value: number): number => Math.round(value * 10) / 10;

export const stroke = (path: string, colour: string, width: number, dashes?: string): string =>
  `<path d="${path}" stroke="${colour}" stroke-width="${width}"${
    dashes ? ` stroke-dasharray="${dashes}" stroke-linecap="butt"` : ''
  }/>`;

/** A stroke with square ends. */
export const band = (path: string, colour: string, width: number): string =>
  `<path d="${path}" stroke="${colour}" stroke-width="${width}" stroke-linecap="butt"/>`;

export const fill = (path: string, colour: string, edge?: string, width = 1): string =>
  `<path d="${path}" fill="${colour}"${edge ? ` stroke="${edge}" stroke-width="${width}"` : ''}/>`;

export const group = (attributes: string, ...parts: readonly string[]): string =>
  `<g ${attributes}>${parts.join('')}</g>`;

export const inked = (colour: string, art: string): string => group(`color="${colour}"`, art);

export const faded = (opacity: number, art: string): string => group(`opacity="${opacity}"`, art);

/** What clicks pass through. */
export const inert = (...parts: readonly string[]): string =>
  group('pointer-events="none"', ...parts);

export const transform = (x: number, y: number, scale = 1): string =>
  `transform="translate(${round(x)} ${round(y)})${scale === 1 ? '' : ` scale(${+scale.toFixed(2)})`}"`;

export const moved = (x: number, y: number, art: string, scale = 1): string =>
  group(transform(x, y, scale), art);

export const turned = (degrees: number, art: string): string =>
  group(`transform="rotate(${round(degrees)})"`, art);

export const circle = (x: number, y: number, r: number): string =>
  `M${round(x - r)} ${round(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** A rectangle about the origin, with round corners. */
export function box(width: number, height: number, r = 0): string {
  const [w, h] = [round(width - 2 * r), round(height - 2 * r)];
  const corner = (x: number, y: number): string => (r ? `a${r} ${r} 0 0 1 ${x} ${y}` : '');
  return `M${-w / 2} ${-height / 2}h${w}${corner(r, r)}v${h}${corner(-r, r)}h${-w}${corner(-r, -r)}v${-h}${corner(r, -r)}z`;
}

export function star(x: number, y: number, r: number, points = 5, waist = 0.42): string {
  const corners = Array.from({ length: 2 * points }, (_, i) => {
    const [angle, reach] = [(Math.PI * i) / points, i % 2 === 0 ? r : r * waist];
    return `${round(x + reach * Math.sin(angle))} ${round(y - reach * Math.cos(angle))}`;
  });
  return `M${corners.join(' ')}z`;
}

/** Text centred on a point. */
export const text = (x: number, y: number, words: string | number, size: number, colour = INK) =>
  `<text x="${round(x)}" y="${round(y + 0.36 * size)}" font-size="${size}" fill="${colour}">${escapeXml(String(words))}</text>`;

/** Text with a pale edge, which can be read on any ground. */
export const haloed = (...texts: readonly string[]): string =>
  group(`stroke="${PAPER}" stroke-width="3" paint-order="stroke"`, ...texts);

export function shortened(words: string, most: number): string {
  const characters = [...words];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : words;
}

/** Symbols of one size side by side about the origin, scaled down if they need more than `room`. */
export function row(symbols: readonly string[], size: number, room: number, scale = 1): string {
  const fitted = Math.min(scale, room / (size * symbols.length));
  const xOf = (i: number): number => (i - (symbols.length - 1) / 2) * size * fitted;
  return symbols.map((symbol, i) => moved(xOf(i), 0, symbol, fitted)).join('');
}

/** A whole picture. It has no size of its own, so it takes that of its container. */
export const picture = (name: string, width: number, height: number, ...layers: string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" role="img" aria-label="${escapeXml(name)}">` +
  group(
    'fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="Helvetica,Arial,sans-serif" font-weight="bold" text-anchor="middle"',
    ...layers,
  ) +
  '</svg>';
