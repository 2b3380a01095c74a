import { distancesFrom, sectionBit, SECTIONS } from '../../memoir44/board/board.js';
import type { CardId } from '../../memoir44/cards.js';
import { toAct } from '../../memoir44/game/play.js';
import type { Context } from '../../memoir44/rules/context.js';
import { LIMITS } from '../../memoir44/scenario/limits.js';
import type { Traits } from '../../memoir44/scenario/scenario.js';
import { enemyOf } from '../../memoir44/side.js';
import { isOnBoard, orderOf, type Marks, type Unit } from '../../memoir44/state.js';
import { namesIn } from '../../memoir44/tables.js';
import { labelled } from '../layout.js';
import { countOf, featuresFor, planes, summary, table, type Section } from '../sections.js';
import type { Scene } from './scene.js';

const ARMIES = ['own', 'enemy'] as const;
/** The counts that read 1. */
const FULL = { copies: 4, deck: 100, turn: 100, spent: 6, attacks: 2 };

const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];

const sideOf = (army: 'own' | 'enemy', { view }: Scene) =>
  army === 'own' ? view.viewer : enemyOf(view.viewer);

/** 0 for a mark that is not there, and for a number n, (n + 1) / (n + 2). */
function markValue(marks: Marks | undefined, name: string): number | boolean {
  const value = marks?.[name];
  if (typeof value === 'number' && value >= 0) return (value + 1) / (value + 2);
  return value !== undefined && value !== false;
}

function boardSection({ plan }: Context): Section<Scene> {
  const { board } = plan;
  const kinds = unique(['sandbags', ...plan.terrain.flat().map(({ kind }) => kind)]).sort();
  const terrainLayers = new Map(kinds.map((kind) => [kind, `terrain:${kind}`]));
  const layers = [
    ...ARMIES.flatMap((army) => [
      `${army}-figures`,
      `near-${army}`,
      `${army}-works`,
      `${army}-held`,
    ]),
    'objective',
    ...terrainLayers.values(),
    'terrain:other',
  ];
  return planes('board', layers, { name: 'hex', size: board.size }, (paint, scene) => {
    const { view } = scene;
    for (const army of ARMIES) {
      const side = sideOf(army, scene);
      const nearest = new Float32Array(board.size).fill(Infinity);
      for (const unit of view.units) {
        if (unit.side !== side || !isOnBoard(unit)) continue;
        if (view.occupants[unit.hex] === unit.id)
          paint(`${army}-figures`, unit.hex, unit.figures / LIMITS.figures);
        const distances = distancesFrom(board, unit.hex);
        for (let hex = 0; hex < board.size; hex++)
          nearest[hex] = Math.min(nearest[hex]!, distances[hex]!);
      }
      const layer = `near-${army}`;
      nearest.forEach((distance, hex) => paint(layer, hex, 1 / (1 + distance)));
    }
    plan.objectives.forEach(({ hexes }, i) => {
      const holder = view.holders[i];
      for (const hex of hexes) {
        paint('objective', hex);
        if (holder) paint(holder === view.viewer ? 'own-held' : 'enemy-held', hex);
      }
    });
    view.terrain.forEach((features, hex) => {
      for (const { kind, owner } of features) {
        paint(terrainLayers.get(kind) ?? 'terrain:other', hex);
        if (owner) paint(owner === view.viewer ? 'own-works' : 'enemy-works', hex);
      }
    });
  });
}

function unitSections({ plan, stack }: Context, slots: number): Section<Scene>[] {
  const { board } = plan;
  const types = unique(['infantry', 'armour', 'artillery', ...plan.units.map(({ type }) => type)]);
  const traits = unique(plan.units.flatMap((unit) => Object.keys(unit.traits))).sort();
  const order = (unit: Unit, { view }: Scene) => orderOf(view, unit) ?? undefined;
  function nearness(unit: Unit, { view }: Scene): number {
    if (!isOnBoard(unit)) return 0;
    const distances = distancesFrom(board, unit.hex);
    const foes = view.units.filter((other) => other.side !== unit.side && isOnBoard(other));
    return 1 / (1 + Math.min(...foes.map(({ hex }) => distances[hex]!)));
  }
  return ARMIES.map((army) =>
    table<Unit, Scene>(`${army}-units`, { name: `${army}-unit`, size: slots }, (s) => s[army], {
      'on-board': isOnBoard,
      row: ({ hex }) => (board.row[hex] ?? 0) / (board.rows - 1),
      column: ({ hex }) => (board.col[hex] ?? 0) / (board.cols - 1),
      figures: ({ figures }) => figures / LIMITS.figures,
      health: ({ figures, strength }) => figures / strength,
      'near-foe': nearness,
      ordered: (unit, scene) => order(unit, scene) !== undefined,
      'may-move': (unit, scene) => order(unit, scene)?.mayMove,
      'may-battle': (unit, scene) => order(unit, scene)?.mayBattle,
      spent: (unit, scene) => (order(unit, scene)?.spent ?? 0) / FULL.spent,
      attacks: (unit, scene) => (order(unit, scene)?.attacks ?? 0) / FULL.attacks,
      concerned: ({ id }, { view }) => (view.pending.at(-1) as { unit?: unknown })?.unit === id,
      ...featuresFor('section', SECTIONS, (section, { hex }: Unit, { view }: Scene) =>
        Boolean((plan.sections[view.viewer][hex] ?? 0) & sectionBit(section)),
      ),
      ...featuresFor('type', types, (type, unit: Unit) => unit.type === type),
      'type:other': ({ type }) => !types.includes(type),
      ...featuresFor('trait', traits, (name, unit: Unit) =>
        Boolean(unit.traits[name as keyof Traits]),
      ),
      ...featuresFor(
        'mark',
        [...stack.marks.keys()],
        (name, unit: Unit, scene: Scene) =>
          markValue(unit.marks, name) || markValue(order(unit, scene)?.marks, name),
      ),
    }),
  );
}

function cardSection({ tables }: Context): Section<Scene> {
  const cards = namesIn(tables.cards);
  const player = (army: 'own' | 'enemy', scene: Scene) => scene.view.players[sideOf(army, scene)];
  return table<CardId, Scene>('cards', labelled('card', cards), () => cards, {
    'in-hand': (card, scene) => countOf(player('own', scene).hand, card) / FULL.copies,
    'face-down': (card, scene) => player('own', scene).faceDown.includes(card),
    'own-face-up': (card, scene) => countOf(player('own', scene).faceUp, card) / FULL.copies,
    'enemy-face-up': (card, scene) => countOf(player('enemy', scene).faceUp, card) / FULL.copies,
    discarded: (card, { view }) => countOf(view.discards, card) / FULL.copies,
    'in-play': (card, { view }) => view.command?.as === card,
    'played-last': (card, { view }) => view.lastCommand?.as === card,
  });
}

function gameSection({ scenario, plan, stack }: Context): Section<Scene> {
  const decisions = [...stack.handlers.values()].filter(({ options }) => options);
  const ofArmies = (name: string, read: (side: Unit['side'], view: Scene['view']) => number) =>
    featuresFor(name, ARMIES, (army, scene: Scene) => read(sideOf(army, scene), scene.view));
  return summary<Scene>('game', {
    'is-allies': ({ view }) => view.viewer === 'allies',
    'is-top': ({ view }) => view.viewer === plan.top,
    'own-turn': ({ view }) => view.active === view.viewer,
    'to-act': ({ view }) => toAct(view) === view.viewer,
    turn: ({ view }) => view.turn / FULL.turn,
    deck: ({ view }) => view.deck.length / FULL.deck,
    ...ofArmies('medals', (side, view) => view.players[side].medals / scenario.sides[side].medals),
    ...ofArmies('hand', (side, view) => view.players[side].hand.length / LIMITS.cards),
    ...featuresFor('section', SECTIONS, (name, { view }: Scene) => view.command?.section === name),
    ...featuresFor(
      'decision',
      decisions.map(({ type }) => type),
      (type, { view }: Scene) => view.pending.at(-1)?.type === type,
    ),
    ...featuresFor('mark', [...stack.marks.keys()], (name, { view }: Scene) =>
      markValue(view.marks, name),
    ),
  });
}

export const sectionsOf = (context: Context, slots: number): Section<Scene>[] => [
  gameSection(context),
  cardSection(context),
  ...unitSections(context, slots),
  boardSection(context),
];
