import { escapeXml } from './svg/escape.js';

type Range = readonly [number, number];

export interface ChartRow {
  readonly label: string;
  /** Words at the right of the row. */
  readonly note: string;
  readonly mark: {
    readonly value: number;
    readonly interval: Range;
    /** A wider interval, drawn thin. */
    readonly whisker?: Range;
    /** It is drawn in colour, and not in grey. */
    readonly isStrong: boolean;
  } | null;
}

/** Rates with their intervals, one to a row. */
export interface Chart {
  readonly title: string;
  readonly subtitles: readonly string[];
  readonly rows: readonly ChartRow[];
  readonly axis: {
    readonly title: string;
    /** The value in the middle, which has the heavy line. */
    readonly centre: number;
    /** How far it runs each way. By default it fits the rows. */
    readonly reach?: number;
    readonly tick: (value: number) => string;
  };
  readonly notes: readonly string[];
}

const [WIDTH, MARGIN, LEFT, RIGHT] = [760, 20, 180, 580];
const [LINE, ROW] = [18, 28];
const [INK, MUTED, GRID, STRONG, WEAK] = ['#1f2328', '#59636e', '#e1e4e8', '#0b62c4', '#8c959f'];
const TICK_STEPS = [0.01, 0.02, 0.05, 0.1, 0.25];
const MOST_TICKS_EACH_WAY = 5;
const LONGEST_TITLE = 60;

const text = (x: number, y: number, words: string, attributes = ''): string =>
  `<text x="${x}" y="${y}"${attributes && ` ${attributes}`}>${escapeXml(words)}</text>`;

const line = ([x1, x2]: Range, [y1, y2]: Range, colour: string, width: number): string =>
  `<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}" stroke="${colour}" stroke-width="${width}"/>`;

function shortened(title: string): string {
  const characters = [...title];
  return characters.length > LONGEST_TITLE
    ? `${characters.slice(0, LONGEST_TITLE).join('')}…`
    : title;
}

function scaleOf({ rows, axis: { centre, reach } }: Chart) {
  const ends = rows.flatMap(({ mark }) => (mark ? (mark.whisker ?? mark.interval) : []));
  const needed = reach ?? Math.max(0.01, ...ends.map((end) => Math.abs(end - centre)));
  const step = TICK_STEPS.find((size) => size * MOST_TICKS_EACH_WAY >= needed) ?? needed;
  const eachWay = Math.ceil(needed / step);
  const perUnit = (RIGHT - LEFT) / (2 * eachWay * step);
  return {
    ticks: Array.from({ length: 2 * eachWay + 1 }, (_, i) => centre + (i - eachWay) * step),
    xOf: (value: number) => Math.round(10 * ((LEFT + RIGHT) / 2 + (value - centre) * perUnit)) / 10,
  };
}

function rowLines(
  { label, note, mark }: ChartRow,
  y: number,
  xOf: (x: number) => number,
): string[] {
  const words = [
    text(LEFT - 16, y + 4, label, 'text-anchor="end"'),
    text(RIGHT + 16, y + 4, note, `fill="${mark?.isStrong ? INK : MUTED}"`),
  ];
  if (!mark) return words;
  const colour = mark.isStrong ? STRONG : WEAK;
  const bar = ([low, high]: Range, width: number): string =>
    line([xOf(low), xOf(high)], [y, y], colour, width);
  return [
    ...words,
    ...(mark.whisker ? [bar(mark.whisker, 1.5)] : []),
    bar(mark.interval, 6),
    `<circle cx="${xOf(mark.value)}" cy="${y}" r="5" fill="#fff" stroke="${colour}" stroke-width="2.5"/>`,
  ];
}

/** The lines of an SVG file that needs no script, style sheet or font of its own. */
export function chartLines(chart: Chart): string[] {
  const { title, subtitles, rows, axis, notes } = chart;
  const { ticks, xOf } = scaleOf(chart);
  const top = 50 + LINE * subtitles.length;
  const bottom = top + ROW * rows.length;
  const height = bottom + 64 + LINE * notes.length;
  const small = `font-size="12" fill="${MUTED}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="sans-serif" font-size="13" fill="${INK}">`,
    `<title>${escapeXml(`${title}: ${axis.title}`)}</title>`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    text(MARGIN, 32, shortened(title), 'font-size="18" font-weight="bold"'),
    ...subtitles.map((words, i) => text(MARGIN, 52 + LINE * i, words, small)),
    ...ticks.flatMap((value) => [
      line([xOf(value), xOf(value)], [top, bottom], value === axis.centre ? INK : GRID, 1),
      text(xOf(value), bottom + 16, axis.tick(value), `text-anchor="middle" ${small}`),
    ]),
    ...rows.flatMap((row, i) => rowLines(row, top + ROW * (i + 0.5), xOf)),
    text((LEFT + RIGHT) / 2, bottom + 38, axis.title, 'text-anchor="middle"'),
    ...notes.map((words, i) => text(MARGIN, bottom + 66 + LINE * i, words, small)),
    '</svg>',
  ];
}
