// Click a piece to select it, then point at a hex to see its way there.
// To run it: npx esbuild page.ts --bundle --format=esm --outfile=page.js --servedir=.
import { fulda, memoir44 } from 'hexfront';
import { fuldaWords, memoir44Words } from 'hexfront/render';
import { fuldaScene, memoir44Scene, type Point } from './scenes.js';
import { createTable } from './table.js';

const lookAtMemoir44 = createTable(memoir44, { houseRules: 'all' }, memoir44Words, memoir44Scene);
const start: fulda.Start = { hands: { nato: ['surge', 'resupply'] } };
const lookAtFulda = createTable(fulda, { setUp: 'ready-made', start }, fuldaWords, fuldaScene);

const menu = (id: string) => document.querySelector<HTMLSelectElement>(`#${id}`)!;
const board = document.querySelector<SVGGElement>('#board')!;
const route = document.querySelector('polyline')!;

function draw(tag: string, attributes: Record<string, string | number>): SVGElement {
  const shape = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, `${value}`);
  return board.appendChild(shape);
}

function cornersOf([x, y]: Point): string {
  const angles = [0, 1, 2, 3, 4, 5].map((corner) => (corner * Math.PI) / 3);
  return angles.map((a) => [x + 1.155 * Math.sin(a), y + 1.155 * Math.cos(a)]).join(' ');
}

/** A paragraph for each answer. Words may hold a scenario's names, so they stay text. */
function write(id: string, answers: string[][]): void {
  const paragraphs = answers.map((lines) =>
    Object.assign(document.createElement('p'), { textContent: lines.join('\n') }),
  );
  document.getElementById(id)!.replaceChildren(...paragraphs);
}

function show(selected?: number): void {
  const look = menu('game').value === 'fulda' ? lookAtFulda : lookAtMemoir44;
  const table = look(menu('language').value === 'fr' ? 'fr' : 'en');
  const pieces = table.pieces.filter(({ at }) => at >= 0);
  const mover = pieces.find(({ id }) => id !== undefined && id === selected);
  const centreOf = (at: number) => table.spots[at]!.centre;
  const idsAt = (spot: number) => pieces.flatMap(({ id, at }) => (at === spot ? (id ?? []) : []));

  function pointAt(at: number): void {
    const move = mover?.id === undefined || at === mover.at ? null : table.move(mover.id, at);
    const way = mover && move ? [mover.at, ...move.path] : [];
    route.setAttribute('points', way.map(centreOf).join(' '));
    route.classList.toggle('refused', move?.isRefused ?? false);
    write('tooltip', [...(move ? [move.lines] : []), ...idsAt(at).map(table.unit), table.hex(at)]);
  }

  function standFor(at: number, shape: SVGElement): void {
    shape.dataset.at = `${at}`;
    shape.onmouseenter = () => pointAt(at);
    shape.onclick = () => show(idsAt(at)[0]);
  }

  board.replaceChildren();
  route.removeAttribute('points');
  for (const { at, kind, cells } of table.spots)
    for (const cell of cells)
      standFor(at, draw('polygon', { points: cornersOf(cell), class: kind }));
  for (const piece of pieces) {
    const [x, y] = centreOf(piece.at);
    const disc = draw('circle', { cx: x, cy: y, r: 0.7, class: piece.side ?? '' });
    disc.classList.toggle('selected', piece === mover);
    standFor(piece.at, disc);
    draw('text', { x, y }).textContent = `${piece.size ?? '?'}`;
  }
  const { x, y, width, height } = board.getBBox();
  board.ownerSVGElement!.setAttribute('viewBox', `${x} ${y} ${width} ${height}`);

  write('goals', [table.goals]);
  write('hand', table.cards);
  write('tooltip', []);
  const choices = [table.prompt, ...table.actions.map(({ text }) => text)];
  menu('actions').replaceChildren(...choices.map((text) => new Option(text)));
  menu('actions').onchange = () => {
    table.actions[menu('actions').selectedIndex - 1]?.play();
    show(selected);
  };
}

menu('game').onchange = menu('language').onchange = () => show();
show();
