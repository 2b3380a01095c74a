import * as v from 'valibot';
import { expect, test } from 'vitest';
import boards from '../../../data/memoir44/boards.json';
import m44 from '../../../data/memoir44/m44.json';
import terrain from '../../../data/memoir44/terrain.json';
import units from '../../../data/memoir44/units.json';
import { parseWith } from '../../../src/core/parse.js';
import { BOARD_TYPES } from '../../../src/memoir44/board/board.js';
import { TERRAIN_KINDS } from '../../../src/memoir44/board/terrain-kinds.js';
import { SHAPES } from '../../../src/memoir44/board/terrain.js';
import { FACES } from '../../../src/memoir44/dice.js';
import { traitsSchema } from '../../../src/memoir44/scenario/schema.js';
import { SIDES } from '../../../src/memoir44/side.js';
import { UNIT_CLASSES, UNIT_TYPES } from '../../../src/memoir44/unit-types.js';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const flag = v.boolean();
const kind = v.picklist(TERRAIN_KINDS);
const type = v.picklist(UNIT_TYPES);
const side = v.picklist(SIDES);
const faces = v.array(v.picklist(FACES));

const row = (required: v.ObjectEntries, optional: v.ObjectEntries = {}) =>
  v.strictObject({ ...required, ...v.partial(v.object(optional)).entries });
const rowForEach = (keys: readonly string[], schema: v.GenericSchema) =>
  v.strictObject(v.entriesFromList(keys, schema));
const byArm = (value: v.GenericSchema) => v.union([value, v.strictTuple([value, value, value])]);

/** The reader ignores letter case, so no two names may differ by that alone. */
const table = (schema: v.GenericSchema) =>
  v.pipe(
    v.record(v.string(), schema),
    v.check((rows) => {
      const names = Object.keys(rows).map((name) => name.toLowerCase());
      return new Set(names).size === names.length;
    }),
  );

const terrainRow = row(
  {},
  {
    overlay: flag,
    entry: byArm(v.picklist(['free', 'soft', 'stop', 'no'])),
    firstStepOnly: flag,
    leaveOneHex: flag,
    longestMove: count,
    locksIn: byArm(flag),
    retreatInto: flag,
    risky: flag,
    battleOnEntry: byArm(flag),
    battleOnLeaving: byArm(flag),
    battleFrom: byArm(flag),
    protection: byArm(count),
    fromBelowOnly: flag,
    ownerOnly: flag,
    penalty: byArm(count),
    flags: byArm(count),
    sight: v.picklist(['clear', 'plateau', 'blocks']),
    height: count,
    holdsSandbags: flag,
    water: flag,
    spansWater: flag,
  },
);

const unitRow = row(
  {
    class: v.picklist(UNIT_CLASSES),
    figures: count,
    moveAndBattle: count,
    move: count,
    dice: v.array(count),
  },
  {
    needsSight: flag,
    battlesOnEntry: flag,
    ignoresProtection: flag,
    takesGround: flag,
    overruns: flag,
    hexesPerFlag: count,
    flags: count,
    hitBy: faces,
    confirmedBy: v.nullable(faces),
    heals: flag,
    medals: count,
  },
);

const boardRow = row({
  rows: count,
  cols: count,
  sectionLines: v.strictTuple([count, count]),
  beachRows: row({ beach: count, shore: count, ocean: count }),
});

const unitChange = row(
  {},
  {
    becomes: type,
    markerElsewhere: flag,
    onAnyUnit: flag,
    traits: traitsSchema,
    notOn: v.array(v.string()),
  },
);
const medalTerms = row(
  {},
  {
    side,
    count,
    control: v.picklist(['majority', 'sole']),
    kept: v.picklist(['for-good', 'until-taken']),
    turnStart: flag,
  },
);

const site = v.picklist(['headquarters', 'recovery', 'can-be-blown', 'medal-if-blown']);
const role = v.picklist([
  'medal',
  'exit',
  'mines',
  'decoy-mines',
  'camouflage',
  'battle-star',
  'ornament',
]);

const m44Tables = row({
  boards: table(v.picklist(BOARD_TYPES)),
  tiles: table(v.union([kind, row({ kind, shape: v.picklist(SHAPES) })])),
  tileBehaviours: table(
    row({}, { on: v.array(kind), becomes: kind, adds: v.array(kind), marks: site }),
  ),
  unitTiles: table(v.union([row({ type }), row({ carries: v.literal('landingCraft') })])),
  unitClasses: v.array(v.picklist(UNIT_CLASSES)),
  unitKinds: table(row({ type })),
  figureSets: table(
    row(
      { side, nation: v.pipe(v.string(), v.regex(/^[a-z]{2}$/)) },
      { generic: flag, rule: v.picklist(['commonwealth', 'japanese']) },
    ),
  ),
  unitsByFigures: v.array(row({ name: v.string(), figures: count, type }, { withoutBadge: flag })),
  badges: table(unitChange),
  unitBehaviours: table(unitChange),
  equipment: table(unitChange),
  tags: table(row({ role }, { side })),
  tagBehaviours: table(role),
  medalBehaviours: table(medalTerms),
  medalFlags: table(medalTerms),
});

test.each<[string, unknown, v.GenericSchema]>([
  ['terrain', terrain, rowForEach(TERRAIN_KINDS, terrainRow)],
  ['units', units, rowForEach(UNIT_TYPES, unitRow)],
  ['boards', boards, rowForEach(BOARD_TYPES, boardRow)],
  ['m44', m44, m44Tables],
])('%s.json fits its schema', (_, data, schema) => {
  expect(parseWith(schema, data, 'invalid-argument')).toEqual(data);
});
