import { memoir44 } from '../../../src/index.js';
import { TERRAIN_KINDS } from '../../../src/memoir44/board/terrain-kinds.js';
import { boardOf } from '../../../src/memoir44/board/board.js';
import { ACE } from '../../../src/memoir44/expansions/units/aces/art.js';
import { LANDING_CRAFT } from '../../../src/memoir44/expansions/units/barges/art.js';
import { BOATS } from '../../../src/memoir44/expansions/units/collapsible-boats/art.js';
import { CROSS_HAIR } from '../../../src/memoir44/expansions/units/cross-hairs/art.js';
import { LEADER } from '../../../src/memoir44/expansions/units/heroic-leaders/art.js';
import { cardAtStake } from '../../../src/memoir44/expansions/special/headquarters/art.js';
import {
  required,
  someUnitsOnly,
} from '../../../src/memoir44/expansions/special/objective-terms/art.js';
import { WAITING } from '../../../src/memoir44/expansions/special/reinforcements/art.js';
import { DESTROYED, sabotageSite } from '../../../src/memoir44/expansions/special/saboteurs/art.js';
import { closedTo } from '../../../src/memoir44/expansions/terrain/closed-hexes/art.js';
import { passengersBadge } from '../../../src/memoir44/expansions/units/supply-train/art.js';
import { tallyBadge } from '../../../src/memoir44/expansions/units/supply-vehicles/art.js';
import { SHIELDS } from '../../../src/memoir44/house-rules/armour-classes/art.js';
import { crewBadge } from '../../../src/memoir44/house-rules/artillery-crews/art.js';
import { art as mortars } from '../../../src/memoir44/house-rules/mortars/art.js';
import { IN_A_RUSH } from '../../../src/memoir44/house-rules/soviet-rush/art.js';
import { PASSENGER } from '../../../src/memoir44/house-rules/storch/art.js';
import { WHOLE_CATALOGUE } from '../../../src/memoir44/whole-game.js';
import { galleryOf } from '../../../src/render/memoir44/svg/gallery.js';
import { ownRuleArt } from '../../../src/render/memoir44/svg/own-art.js';
import { readField } from '../../memoir44/fields.js';
import { UNIT_TYPES } from '../../../src/memoir44/unit-types.js';
import { blank, drawFace } from '../../../src/render/fulda/svg/blocks.js';
import { CELL, LIVERIES as FULDA } from '../../../src/render/fulda/svg/frame.js';
import { GROUND_ART, rails } from '../../../src/render/fulda/svg/ground.js';
import * as markers from '../../../src/render/fulda/svg/marker-art.js';
import { signOf } from '../../../src/render/fulda/svg/objectives.js';
import { roofOutline } from '../../../src/render/fulda/svg/sites.js';
import { roofPlate, STAIRS } from '../../../src/render/fulda/svg/town-plan.js';
import { drawSpace } from '../../../src/render/fulda/svg/tunnels.js';
import { BORDER_ART, breach } from '../../../src/render/fulda/svg/walls.js';
import { HEX, makeFrame } from '../../../src/render/memoir44/svg/frame.js';
import * as goals from '../../../src/render/memoir44/svg/objective-art.js';
import { drawHex } from '../../../src/render/memoir44/svg/terrain.js';
import * as units from '../../../src/render/memoir44/svg/unit-art.js';
import { drawPiece } from '../../../src/render/memoir44/svg/units.js';
import { drawHighlights } from '../../../src/render/svg/highlights.js';
import { fill, group, moved, picture, text } from '../../../src/render/svg/shapes.js';
import { token } from '../../../src/render/svg/tokens.js';
import values from '../../../data/fulda/values.json';
import { position } from '../../memoir44/position.js';

const [COLUMNS, COLUMN, MARGIN] = [9, 112, 16];
const GALLERY = galleryOf(WHOLE_CATALOGUE.contents, ['air-rules', 'camouflage', 'minefields']);
const ORIGIN = { x: 0, y: 0 };

/** Sections of `[heading, height of a symbol, { caption: symbol }]`. */
function sheet(name, sections) {
  const width = COLUMNS * COLUMN + 2 * MARGIN;
  const parts = [];
  let y = 0;
  for (const [heading, height, entries] of sections) {
    parts.push(group('text-anchor="start"', text(MARGIN, y + 26, heading, 17)));
    Object.entries(entries).forEach(([caption, symbol], i) => {
      const x = MARGIN + COLUMN * ((i % COLUMNS) + 0.5);
      const top = y + 46 + Math.floor(i / COLUMNS) * (height + 28);
      const words = text(
        x,
        top + height + 11,
        caption.replace(/(?<=[a-z])[A-Z]/g, (c) => ` ${c.toLowerCase()}`),
        11.5,
      );
      parts.push(moved(x, top + height / 2, symbol), group('font-weight="normal"', words));
    });
    y += 46 + Math.ceil(Object.keys(entries).length / COLUMNS) * (height + 28);
  }
  const paper = fill(`M0 0h${width}v${y + 8}H0z`, '#f4f0e4');
  return `${picture(name, width, y + 8, paper, parts.map((part) => `\n${part}`).join(''))}\n`;
}

const each = (keys, draw) => Object.fromEntries(keys.map((key) => [key, draw(key)]));
const enlarged = (scale, entries) =>
  each(Object.keys(entries), (key) => moved(0, 0, entries[key], scale));

export function terrainSymbol(kind) {
  const state = position({ units: { A1: 'allies infantry', A9: 'axis infantry' } });
  const hex = memoir44.hexNamed(state, 'G5');
  const isBridge = /bridge|pontoon/.test(kind);
  state.terrain = state.terrain.with(hex, [
    ...(isBridge ? [{ kind: 'river' }] : []),
    { kind, ...(kind === 'rail-bridge' && { orientation: 2 }) },
  ]);
  return drawHex(
    state,
    GALLERY,
    { ...makeFrame(boardOf('standard'), false), centreOf: () => ORIGIN },
    hex,
  );
}

export function memoir44Legend() {
  const state = position({ units: { A1: 'allies infantry', A9: 'axis infantry' } });
  const piece = (changes, orders = []) =>
    drawPiece(readField({ ...state, orders }), GALLERY, { ...state.units[0], ...changes });
  const ofType = (type) => piece({ type, figures: 0, strength: 0 });
  const spot = { ...ORIGIN, radius: 34, outline: HEX.outline() };
  const highlight = (kind) =>
    fill(HEX.outline(), '#c9d99c') +
    drawHighlights([{ at: 0, kind, label: kind === 'target' ? '3' : '' }], () => spot);
  return sheet("Symbols of Memoir '44", [
    [
      'Sides and states',
      50,
      {
        Allies: piece({}),
        Axis: piece({ side: 'axis' }),
        '2 figures of 4': piece({ figures: 2 }),
        ordered: piece({}, [{ unit: 0, marks: {} }]),
        camouflaged: piece({ traits: { camouflaged: true } }),
        motorised: piece({ type: 'cavalry', traits: { motorised: true } }),
      },
    ],
    ['Units', 50, enlarged(1.25, each(UNIT_TYPES, ofType))],
    [
      'Badges',
      30,
      enlarged(1.7, {
        'light armour': SHIELDS.light,
        'normal armour': SHIELDS.normal,
        'heavy armour': SHIELDS.heavy,
        leader: LEADER,
        ace: ACE,
        'held in reserve': WAITING,
        boats: BOATS,
        'landing craft': LANDING_CRAFT,
        'mortars set up': ownRuleArt('mortars', {
          badge: { ...mortars.badge, when: () => true },
        }).badge({}),
        'cross-hair': CROSS_HAIR,
        'cannot move': units.CANNOT_MOVE,
        'in a rush': IN_A_RUSH,
        passenger: PASSENGER,
        'train with 2 units': passengersBadge(2),
        'tally of 2': tallyBadge(2),
        'crew of 2': crewBadge(2),
        'worth 2 medals': units.worthBadge(2),
        'other nation': units.nationBadge('fr'),
      }),
    ],
    [
      'Objectives',
      50,
      enlarged(1.3, {
        'medal for either': goals.medal(undefined, null, 1),
        'for the Allies': goals.medal('allies', null, 1),
        '2 for the Axis': goals.medal('axis', null, 2),
        'held by the Allies': goals.medal(undefined, 'allies', 1),
        'held by the Axis': goals.medal(undefined, 'axis', 1),
        'needed to win': required('allies'),
        'some units only': someUnitsOnly('allies'),
        'sudden death': goals.suddenDeath('allies'),
        exit: goals.exit('allies', 270),
        'sabotage: 4 to go': sabotageSite('allies', 4),
        destroyed: DESTROYED,
        'closed to the Axis': closedTo('axis'),
        'capture costs a card': cardAtStake('axis'),
      }),
    ],
    ['Terrain', 78, enlarged(0.8, each(TERRAIN_KINDS, terrainSymbol))],
    [
      'Highlights, in both games',
      78,
      enlarged(0.76, each(['selected', 'choice', 'move', 'target', 'recent'], highlight)),
    ],
  ]);
}

export function fuldaLegend() {
  const block = (changes, type = 'rifle-squad', role = null, isActive = false) =>
    drawFace({ side: 'nato', osl: 4, ...changes }, { role, values: values.units[type] }, isActive);
  const types = {
    squad: 'rifle-squad',
    'machine gun': 'mg-team',
    'anti-tank team': 'nato-at-team',
    engineers: 'engineers',
    sniper: 'sniper',
    'recon team': 'recon-team',
    'fire observer': 'fire-observer',
    'aid team': 'aid-team',
    truck: 'truck',
    'armoured car': 'brdm-2',
    carrier: 'm113',
    'armed carrier': 'bmp-1',
    tank: 't-72',
  };
  const ground = (surface) => {
    const { colour, motif } = GROUND_ART[surface];
    const art = surface === 'railway' ? rails('M-21 0h42') : (motif?.[1](`M0 0${motif[0]}`) ?? '');
    return fill(CELL.outline(), colour, '#aaa') + art;
  };
  const side = [
    { x: -12, y: 0 },
    { x: 12, y: 0 },
  ];
  return sheet('Symbols of Fulda 1985', [
    [
      'Sides and states',
      58,
      enlarged(1.25, {
        'NATO, OSL 4': block({}),
        'Pact, OSL 2': block({ side: 'pact', osl: 2 }),
        'hidden NATO': blank('nato'),
        'hidden Pact': blank('pact'),
        revealed: block({ revealed: true }),
        'being played': block({}, 'rifle-squad', null, true),
        completed: block({ completed: true }),
        passenger: moved(0, -8, block({}, 'm113'), 0.86) + moved(0, 17, block({}), 0.5),
      }),
    ],
    [
      'Blocks',
      50,
      enlarged(1.25, {
        ...each(['leader', 'commander', 'command-post', 'logistics', 'dummy'], (role) =>
          block({}, 'leader', role),
        ),
        ...each(Object.keys(types), (name) => block({}, types[name])),
      }),
    ],
    [
      'The map',
      50,
      {
        ...each(Object.keys(GROUND_ART), ground),
        ...enlarged(
          1.6,
          each(Object.keys(BORDER_ART), (border) => BORDER_ART[border]([side])),
        ),
        breach: moved(0, 0, BORDER_ART.wall([side]) + breach(side), 1.6),
        roof: roofPlate(roofOutline(ORIGIN, 1)),
        'roof with stairs': roofPlate(roofOutline(ORIGIN, 1)) + STAIRS,
        'underground space': drawSpace('A', false),
        'tunnel off the map': drawSpace('1', true),
      },
    ],
    [
      'Counters and markers',
      50,
      {
        ...each(['population', 'toxic', 'ied', 'barricade', 'wreck'], (kind) =>
          markers.counter(kind, true, false),
        ),
        'face down': markers.counter('barricade', false, false),
        unknown: markers.counter('unknown', false, false),
        'open toxic waste': markers.counter('toxic', true, true),
        'exploded wreck': markers.counter('wreck', true, true),
        'exit A': markers.exit('A', true, false),
        'exit, face up': markers.exit('A', true, true),
        'exit or blank': markers.exit('A', null, false),
        blank: markers.exit('A', false, false),
        'access not in play': markers.unusedAccess('A'),
        fortification: markers.FORTIFICATION,
        smoke: fill(CELL.outline(), markers.SMOKE_SHADE) + markers.SMOKE,
        'lit by a flare': fill(CELL.outline(), markers.FLARE_LIGHT) + markers.FLARE,
      },
    ],
    [
      'Targets of 3D actions',
      60,
      each(
        Object.keys(markers.SUPPORT_ART),
        (kind) => markers.SIGHTS + token(FULDA.nato, 25, 25, markers.SUPPORT_ART[kind]),
      ),
    ],
    [
      'Control and objectives',
      34,
      enlarged(1.3, {
        "nobody's building": signOf('A3'),
        "NATO's": signOf('A3', 'nato'),
        "the Pact's": signOf('A3', 'pact'),
        'secret objective': token(FULDA.pact, 23, 23, markers.SECRET_OBJECTIVE),
        ...each(Object.keys(markers.LANDMARK_ART), (kind) =>
          markers.landmark(markers.LANDMARK_ART[kind]),
        ),
      }),
    ],
  ]);
}
