import { SIDES, type Side } from '../../../fulda/side.js';
import type { Landmarks } from '../../../fulda/tactics/scenario/plan-types.js';
import type { Position } from '../../../fulda/tactics/state.js';
import { box, faded, fill, GOLD, INK, moved, PEN, row, stroke, text } from '../../svg/shapes.js';
import { token } from '../../svg/tokens.js';
import { centreOf, LIVERIES, outlineOf } from './frame.js';
import { landmark, LANDMARK_ART, SECRET_OBJECTIVE } from './marker-art.js';
import type { TownPlan } from './town-plan.js';

const AREAS = ['depot', 'regrouping', 'attackBase'] as const;
const BUILDINGS = ['keyBuildings', 'watchedBuildings', 'protectedBuildings'] as const;
const TINTS: Readonly<Record<Side, string>> = { nato: '#ccd6f0', pact: '#efc3ba' };

function marksOn(position: Position, landmarks: Landmarks, building: string): string[] {
  const claimants = SIDES.filter((side) => position.camps[side].objectives.includes(building));
  return [
    ...BUILDINGS.filter((kind) => landmarks[kind].includes(building)).map((kind) =>
      landmark(LANDMARK_ART[kind]),
    ),
    ...claimants.map((side) => token(LIVERIES[side], 23, 23, SECRET_OBJECTIVE)),
  ];
}

const areasOf = (landmarks: Landmarks, { town }: TownPlan) =>
  AREAS.map((kind) => ({
    kind,
    cells: landmarks[kind].flatMap((place) => town.locations[place]!.cells),
  })).filter(({ cells }) => cells.length > 0);

/** What goes under the walls: who controls each building, and what the victory conditions name. */
export function drawHoldings(position: Position, landmarks: Landmarks, plan: TownPlan): string {
  const outlines = (holds: (building: string) => boolean): string =>
    [...plan.footprints].map(([name, { outline }]) => (holds(name) ? outline : '')).join('');
  const areas = areasOf(landmarks, plan).map(({ cells }) => outlineOf(plan.town, cells));
  return [
    ...areas.map((area) => faded(0.2, fill(area, GOLD)) + stroke(area, '#b07d00', 3, '14 4')),
    ...SIDES.map((side) =>
      fill(
        outlines((name) => position.control[name] === side),
        TINTS[side],
      ),
    ),
    stroke(
      outlines((name) => marksOn(position, landmarks, name).length > 0),
      GOLD,
      13,
    ),
  ].join('');
}

/** A building's name, on a plate of the side that controls it. */
export function signOf(name: string, holder: Side | undefined): string {
  const width = 7 + 8 * name.length;
  return holder
    ? token(LIVERIES[holder], width, 16, text(0, 0, name, 12, PEN))
    : fill(box(width, 15, 2), '#b9b4a5') + text(0, 0, name, 12, INK);
}

export function drawSigns(position: Position, landmarks: Landmarks, plan: TownPlan): string {
  const buildings = [...plan.footprints].map(([name, { sign }]) => {
    const marks = marksOn(position, landmarks, name);
    const plate = signOf(name, position.control[name]);
    return moved(
      sign.x,
      sign.y,
      marks.length > 0 ? moved(0, 8, plate) + moved(0, -12, row(marks, 25, 50)) : plate,
    );
  });
  const areas = areasOf(landmarks, plan).map(({ kind, cells }) => {
    const { x, y } = centreOf(
      plan.town,
      cells.reduce((a, b) => Math.min(a, b)),
    );
    return moved(x - 18, y - 18, landmark(LANDMARK_ART[kind]), 1.15);
  });
  return [...buildings, ...areas].join('');
}
