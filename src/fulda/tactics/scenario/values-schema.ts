import * as v from 'valibot';
import { fields, listOf, whole, word, type Entries } from '../../../core/parse.js';
import { LINK_KINDS, LOCATION_KINDS } from '../town/town.js';
import { LIMITS, lineSchema, typeNameSchema } from './words.js';
import {
  BLOCK_CLASSES,
  EFFECT_KINDS,
  QUALITIES,
  TRAITS,
  type UnitValues,
  type Values,
} from './values.js';

/** An object with the same schema under each of these keys. */
export const each = <const Key extends string, Item extends v.GenericSchema>(
  keys: readonly Key[],
  item: Item,
) => fields(Object.fromEntries(keys.map((key) => [key, item])) as Record<Key, Item>);

const byMobility = <Item extends v.GenericSchema>(item: Item) => each(['foot', 'vehicle'], item);

function unitSchema() {
  const weapon = fields({
    firepower: whole(0, 20),
    range: whole(1, 99),
    upTo: word(BLOCK_CLASSES),
  });
  return fields({
    name: lineSchema(LIMITS.name),
    class: word(BLOCK_CLASSES),
    defence: whole(0, 20),
    assault: whole(0, 20),
    light: v.optional(weapon),
    heavy: v.optional(weapon),
    traits: v.optional(listOf(word(TRAITS), TRAITS.length)),
    passengers: v.optional(whole(0, 9)),
  } satisfies Entries<UnitValues>);
}

/** The format of a complete set of values. */
export function valuesSchema() {
  const amount = whole(0, 20);
  const positive = whole(1, 20);
  const range = whole(0, 99);
  const mp = whole(1, 40);
  // A test that succeeds on -1 always fails.
  const roll = whole(-1, 9);
  const modifier = whole(-20, 20);

  return fields({
    maxOsl: positive,
    operationalOsl: positive,
    activations: positive,
    leaderlessActivations: positive,
    outOfCommandCost: positive,
    commanderActivations: amount,
    surgeActivations: amount,
    commandRange: range,
    commanderRange: range,
    contactRange: range,
    fullMp: byMobility(mp),
    actionMp: byMobility(mp),
    withdrawMp: byMobility(mp),
    withdrawOn: each(QUALITIES, roll),
    apertureArc: whole(0, 90),
    smokeRadius: amount,
    flareRadius: amount,
    scoutRange: range,
    scoutOn: each(['outdoors', 'indoors'], roll),
    workOn: each(['engineer', 'other'], roll),
    rallyOn: roll,
    explodesOn: roll,
    driftsOn: whole(-1, 5),
    bailOutLoss: amount,
    nightSight: each(['unaided', 'nightVision'], range),
    laneBeyond: amount,
    indoorShield: amount,
    scatterMp: positive,
    supportRange: each(['leader', 'observer'], range),
    heights: each(['vehicle', 'wreck', 'smoke'], amount),
    costs: byMobility(
      fields({
        ground: each(LOCATION_KINDS, v.optional(mp)),
        links: each(LINK_KINDS, v.optional(mp)),
        counters: each(['barricade', 'wreck', 'population'], v.optional(amount)),
      }),
    ),
    modifiers: fields({
      inCommand: modifier,
      byOsl: listOf(modifier, 20),
      fortified: modifier,
      indoors: modifier,
      lightCover: modifier,
      higher: modifier,
      surprise: modifier,
      afterMoving: modifier,
      hiddenTarget: modifier,
      closeToVehicle: modifier,
      closeToVehicleRange: range,
      dark: modifier,
    }),
    losses: listOf(fields({ margin: range, ...each(QUALITIES, amount).entries }), 20),
    effects: each(
      EFFECT_KINDS,
      fields({ radius: amount, hitsOn: roll, loss: each(BLOCK_CLASSES, amount) }),
    ),
    units: v.record(typeNameSchema(), unitSchema()),
  } satisfies Entries<Values>);
}

/** Some of a set of values. `null` takes away what may be left out, such as a weapon. */
export type Changes<T> = {
  readonly [K in keyof T]?:
    | (NonNullable<T[K]> extends string | number | readonly unknown[]
        ? T[K]
        : Changes<NonNullable<T[K]>>)
    | (undefined extends T[K] ? null : never);
};

function loosen(schema: v.GenericSchema): v.GenericSchema {
  if (schema.type === 'optional') {
    return v.nullable(loosen((schema as v.OptionalSchema<v.GenericSchema, undefined>).wrapped));
  }
  if (schema.type === 'record') {
    const { key, value } = schema as v.RecordSchema<
      v.GenericSchema<string>,
      v.GenericSchema,
      undefined
    >;
    return v.record(key, loosen(value));
  }
  if (schema.type !== 'strict_object') return schema;
  const { entries } = schema as v.StrictObjectSchema<Record<string, v.GenericSchema>, undefined>;
  const loosened = Object.entries(entries).map(([key, item]) => [key, v.optional(loosen(item))]);
  return fields(Object.fromEntries(loosened) as v.ObjectEntries);
}

/** The format of a scenario's changes to the values. */
export const valueChangesSchema = () =>
  loosen(valuesSchema()) as v.GenericSchema<unknown, Changes<Values>>;
