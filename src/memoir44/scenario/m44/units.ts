import { whole } from '../../../core/parse.js';
import { nearest } from '../../../core/suggest.js';
import type { Side } from '../../side.js';
import { PRINTED } from '../../tables.js';
import { LIMITS } from '../limits.js';
import type { UnitSpec } from '../scenario.js';
import { misfitOf } from '../traits.js';
import { nameSchema, type Part } from './part.js';
import { lookUp, TABLES, type FigureSet, type UnitChange, type UnitKind } from './tables.js';

export interface ReadUnit {
  /** Its `nation` is set wherever the file tells it, even if it is the army's. */
  readonly spec: UnitSpec;
  /** Missing if the name does not tell the side. */
  readonly figureSet?: FigureSet;
  /** For a ship or a train, which has no figures, where the file tells. */
  readonly owner?: Side;
}

const figuresSchema = whole(1, LIMITS.figures);

/** A name is a kind followed by a set of figures, as `tank2` and `ger`. */
function splitName(name: string): { kind: UnitKind; figureSet?: FigureSet; isKnown: boolean } {
  const kinds = Object.keys(TABLES.unitKinds);
  const ending = Object.keys(TABLES.figureSets).find((set) => name.endsWith(set));
  const start = ending === undefined ? name : name.slice(0, -ending.length);
  const [longest] = kinds.filter((k) => start.startsWith(k)).sort((a, b) => b.length - a.length);
  return {
    kind: TABLES.unitKinds[longest ?? nearest(start, kinds)!]!,
    figureSet: ending === undefined ? undefined : TABLES.figureSets[ending],
    isKnown: ending !== undefined && longest === start,
  };
}

/** The unit with a change, or `undefined` if that does not fit it. */
export function changed(
  spec: UnitSpec,
  { becomes, traits, onAnyUnit }: UnitChange,
): UnitSpec | undefined {
  const result = { ...spec, ...traits, type: becomes ?? spec.type };
  const isSameClass = PRINTED.units[result.type].class === PRINTED.units[spec.type].class;
  return (isSameClass || onAnyUnit) && !misfitOf(result) ? result : undefined;
}

/** Only a vehicle with no badge is known to be a truck, so any badge must say what this one is. */
const vehicleBadge = (change: UnitChange): UnitChange | undefined =>
  change.becomes || change.traits ? { ...change, onAnyUnit: true } : undefined;

/** Reads a unit, wherever it stands in the file. Its `behavior` and `nbr_units` may be left to the caller. */
export function readUnit(unit: Part, { withBehaviour = true, withFigures = true } = {}): ReadUnit {
  const written = unit.required('name', nameSchema);
  const name = written.toLowerCase();
  const figures = withFigures ? unit.optional('nbr_units', figuresSchema) : undefined;
  const badge = unit.lenient('badge', nameSchema);
  const behaviour = withBehaviour ? unit.lenient('behavior', nameSchema) : undefined;

  const { kind, figureSet, isKnown } = splitName(name);
  const { type } =
    TABLES.unitsByFigures.find(
      (row) => row.name === name && row.figures === figures && !(row.withoutBadge && badge),
    ) ?? kind;
  if (!isKnown) unit.warn({ kind: 'unknown-unit', name: written, type });

  let spec: UnitSpec = { type, nation: figureSet?.generic ? undefined : figureSet?.nation };
  const marks = [
    ['badge', badge, TABLES.badges],
    ['behaviour', behaviour, TABLES.unitBehaviours],
    ['behaviour', unit.lenient('equipment', nameSchema), TABLES.equipment],
  ] as const;
  for (const [what, mark, table] of marks) {
    if (mark === undefined) continue;
    const row = lookUp(table, mark);
    const change = row && what === 'badge' && type === 'supply-truck' ? vehicleBadge(row) : row;
    if (change?.notOn?.includes(name)) continue;
    const result = change && changed(spec, change);
    if (result) spec = result;
    else if (!change?.markerElsewhere) {
      const found = { name: written, isKnown: change !== undefined };
      unit.warn(
        what === 'badge'
          ? { kind: 'unusable-badge', badge: mark, ...found }
          : { kind: 'unusable-unit-behaviour', behaviour: mark, ...found },
      );
    }
  }

  unit.skip('orientation');
  unit.finish('unit', written);
  const isUsual = figures === PRINTED.units[spec.type].figures;
  return { spec: { ...spec, figures: isUsual ? undefined : figures }, figureSet };
}
