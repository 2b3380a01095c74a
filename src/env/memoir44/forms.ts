import { SECTIONS } from '../../memoir44/board/board.js';
import type { Context } from '../../memoir44/rules/context.js';
import type { FieldKind, Shape } from '../../memoir44/rules/terms.js';
import { SIDES } from '../../memoir44/side.js';
import { numberAxis, orNone, wordAxis, type Axis, type Form } from '../action-space.js';
import { sizeOf } from '../layout.js';
import { offsetAxis } from '../offsets.js';
import type { Scene } from './scene.js';

type Forms = readonly Omit<Form<Scene>, 'type'>[];

/** A rule's action whose fields would need more indices than this is numbered as it is listed. */
const LARGEST_PRODUCT = 4096;
const LISTED = 512;
/** The values of a `count` or a `turn` that have an index of their own, from 0. */
const COUNTS = 10;
/** The figures handed over, or the hexes of a rush, that have an index of their own, from 1. */
const AMOUNTS = 4;

function axesOf({ scenario, plan: { board }, tables }: Context, slots: number) {
  const reserves = scenario.specialRules?.reinforcements?.flatMap(({ units = [] }) => units) ?? [];
  const slotIn = (army: 'own' | 'enemy') => (id: unknown, scene: Scene) => {
    const slot = scene.slotOf[id as number] ?? -1;
    return scene[army][slot]?.id === id ? slot : -1;
  };
  const own: Axis<Scene> = { name: 'own-unit', size: slots, at: slotIn('own') };
  const enemy: Axis<Scene> = { name: 'enemy-unit', size: slots, at: slotIn('enemy') };
  const hexOf = (id: unknown, { view }: Scene) => view.units[id as number]?.hex ?? -1;
  return {
    own,
    enemy,
    unit: {
      name: 'unit',
      size: 2 * slots,
      at(id, scene, action) {
        const slot = enemy.at(id, scene, action);
        return slot < 0 ? own.at(id, scene, action) : slots + slot;
      },
    } satisfies Axis<Scene>,
    enemyOnHex: {
      ...enemy,
      at: (hex, scene, action) => enemy.at(scene.view.occupants[hex as number], scene, action),
    } satisfies Axis<Scene>,
    hex: numberAxis('hex', board.size),
    card: wordAxis('card', Object.keys(tables.cards)),
    reserve: numberAxis('reserve', reserves.length),
    section: wordAxis('section', SECTIONS),
    neighbour: offsetAxis<Scene>(board, 1, (other, scene, { unit }) => [
      hexOf(unit, scene),
      hexOf(other, scene),
    ]),
    nearby: offsetAxis<Scene>(board, 3, (to, scene, { unit }) => [
      hexOf(unit, scene),
      to as number,
    ]),
  };
}

type Axes = ReturnType<typeof axesOf>;

function baseForms({ own, enemy, hex, card, section }: Axes): Record<string, Forms> {
  // A card stands for Air Power by one rule, and for at most one other card by another.
  const swap: Axis<Scene> = {
    name: 'as',
    size: 2,
    labels: ['air-power', 'other'],
    at: (as) => (as === 'air-power' ? 0 : 1),
  };
  return {
    'play-card': [
      { axes: { card } },
      { block: 'play-card:section', axes: { card, section } },
      { block: 'play-card:as', axes: { card, as: swap } },
    ],
    order: [{ axes: { unit: own } }],
    'end-orders': [{}],
    move: [{ axes: { unit: own, to: hex } }],
    'end-moves': [{}],
    attack: [{ axes: { unit: own, target: enemy } }],
    'remove-wire': [{ axes: { unit: own } }],
    'end-battles': [{}],
    target: [{ axes: { target: enemy } }],
    'end-targets': [{}],
    strike: [{ axes: { target: enemy } }],
    ambush: [{}],
    retreat: [{ axes: { to: hex } }],
    hold: [{}],
    'take-ground': [{}],
    decline: [{}],
    discard: [{ axes: { card } }],
  };
}

function axisOf(axes: Axes, kind: FieldKind): Axis<Scene> {
  if (typeof kind !== 'string') return wordAxis('word', kind);
  if (kind === 'side') return wordAxis(kind, SIDES);
  if (kind === 'boolean') return wordAxis(kind, [false, true]);
  return kind === 'count' || kind === 'turn' ? numberAxis(kind, COUNTS) : axes[kind];
}

/** Smaller forms for those of the library's actions whose declared fields would multiply out too far. */
function closerForms(axes: Axes, rule: string, type: string, shape: Shape): Forms | undefined {
  const { own, enemyOnHex, hex, card, reserve, neighbour, nearby } = axes;
  const declared = (field: string) => axisOf(axes, shape[field]!);
  const amount = (name: string) => numberAxis(name, AMOUNTS, 1);
  switch (`${rule} ${type}`) {
    case 'air-missions strafe':
      return [{ axes: { hex: enemyOnHex, to: enemyOnHex } }];
    case 'air-sorties sortie':
      return [
        { axes: { model: declared('model') } },
        { block: 'sortie:unit', axes: { unit: own } },
      ];
    case 'desert press-on':
      return [{ axes: { to: hex }, implied: ['unit'] }];
    case 'kampfgruppen transfer':
    case 'resupply resupply':
      return [{ axes: { unit: own, other: neighbour, figures: amount('figures') } }];
    case 'overlord deal-card':
      return [
        {
          axes: { card, role: declared('role'), fromHand: wordAxis('fromHand', [undefined, true]) },
        },
        { block: 'deal-card:copy', listed: 64 },
      ];
    case 'overlord use-card':
      return [
        { axes: { role: declared('role'), card, half: orNone(declared('half')) } },
        { block: 'use-card:copy', listed: 64 },
      ];
    case 'reinforcements bring-in':
      return [{ axes: { reserve, hex } }];
    case 'soviet-rush move-rush':
      return [{ axes: { unit: own, direction: declared('direction'), hexes: amount('hexes') } }];
    case 'supply-train detrain':
      return [{ axes: { unit: own, to: nearby } }];
    default:
      return undefined;
  }
}

function declaredForms(axes: Axes, shape: Shape): Forms {
  const fields = Object.entries(shape).map(([name, kind]) => [name, axisOf(axes, kind)] as const);
  return sizeOf(fields.map(([, axis]) => axis)) > LARGEST_PRODUCT
    ? [{ listed: LISTED }]
    : [{ axes: Object.fromEntries(fields) }];
}

/** The base game's actions, and then those of each rule in force, in the order of the rules. */
export function formsOf(context: Context, slots: number): Form<Scene>[] {
  const axes = axesOf(context, slots);
  const byType = new Map(Object.entries(baseForms(axes)));
  for (const { rule } of context.stack.layers) {
    if (rule?.id === 'commissar') {
      const fromHand = { card: axes.card, fromHand: wordAxis('fromHand', [true]) };
      const plays = byType.get('play-card')!;
      byType.set('play-card', [...plays, { block: 'play-card:from-hand', axes: fromHand }]);
    }
    for (const [type, shape] of Object.entries<Shape>(rule?.actions ?? {}))
      byType.set(type, closerForms(axes, rule!.id, type, shape) ?? declaredForms(axes, shape));
  }
  return [...byType].flatMap(([type, forms]) => forms.map((form) => ({ type, ...form })));
}
