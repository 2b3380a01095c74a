import type { TerrainKind } from '../../../board/terrain-kinds.js';
import type { Feature } from '../../../board/terrain.js';
import { PRINTED } from '../../../tables.js';
import { takesShape } from '../../pieces.js';
import type { HexName, Scenario } from '../../scenario.js';
import type { Site } from '../markers.js';
import { TABLES } from '../tables.js';
import { readTile } from '../tiles.js';
import { alike } from './differences.js';
import type { Draft } from './draft.js';
import { EDITOR } from './editor.js';
import { asPart, capitals, namesWhere, over, type Json } from './json.js';
import { basesOf, behaviourFor, meaningOf, tileName } from './tile-names.js';
import { tileFor } from './units.js';
import { lossAt } from './warnings.js';

const LAYERS = ['terrain', 'rect_terrain', 'obstacle'] as const;
type Layer = (typeof LAYERS)[number];
type Tiles = Partial<Record<Layer, Json>>;

const BEHAVIOURS = ['behavior', 'behavior2'];
const MODELLED = ['name', 'orientation', 'original_owner', 'properties', ...BEHAVIOURS];

/** All that a scenario says of a hex and that a file writes on its tiles. */
function describe({ terrain, units, specialRules: rules = {} }: Scenario, hex: HexName) {
  const unit = units.find((one) => one.hex === hex);
  const vessel = unit && tileFor(unit);
  const blown = rules.bridgeDemolition?.find(({ hexes }) => hexes?.includes(hex));
  const headquarters = rules.headquarters?.find((one) => one.hex === hex)?.owner;
  const sites: Partial<Record<Site, unknown>> = {
    headquarters,
    recovery: rules.oasisRecovery?.includes(hex),
    'can-be-blown': blown,
    'medal-if-blown': blown?.medals,
  };
  return {
    features: terrain.filter((one) => one.hex === hex && one.kind !== 'minefield'),
    vessel: vessel ? { name: vessel, original_owner: capitals(unit.side) } : undefined,
    landingCraft: unit?.landingCraft,
    headquarters,
    sites: (Object.keys(sites) as Site[]).filter((site) => sites[site]),
    closed: (rules.closedHexes ?? [])
      .filter(({ hexes }) => hexes.includes(hex))
      .map(({ side, classes }) => ({ side, classes })),
  };
}
type Description = ReturnType<typeof describe>;

function layerOf(kind: TerrainKind): Layer {
  if (EDITOR.obstacles.includes(kind)) return 'obstacle';
  return kind === 'ford' || PRINTED.terrain[kind].overlay ? 'rect_terrain' : 'terrain';
}

/** Puts a behaviour on the first tile that takes it and has room, and gives that tile. */
function mark(tiles: Tiles, behaviour: string | undefined): Json | undefined {
  if (behaviour === undefined) return undefined;
  const { on } = TABLES.tileBehaviours[behaviour]!;
  for (const layer of LAYERS) {
    const tile = tiles[layer];
    const kind = tile && meaningOf(tile.name)?.kind;
    const key = BEHAVIOURS.find((name) => tile?.[name] === undefined);
    if (!kind || !key || on?.includes(kind) === false) continue;
    tile[key] = behaviour;
    return tile;
  }
  return undefined;
}

function layFeatures(features: readonly Feature[], hex: HexName, scenario: Scenario, old: Tiles) {
  const tiles: Tiles = {};
  function lay(feature: Feature, kind: TerrainKind, behavior?: string): boolean {
    const name = tileName({ ...feature, kind }, hex, scenario, old[layerOf(kind)]?.name);
    if (name === undefined || tiles[layerOf(kind)]) return false;
    const usual = takesShape(kind) || EDITOR.oriented.includes(kind) ? 1 : undefined;
    const orientation = feature.orientation ?? usual;
    tiles[layerOf(kind)] = { name, orientation, behavior, original_owner: capitals(feature.owner) };
    return true;
  }
  // A ford's own tile gives way to any other of its layer, since a behaviour can stand for it.
  const fordLast = (a: Feature, b: Feature) =>
    Number(a.kind === 'ford') - Number(b.kind === 'ford');
  for (const feature of features.filter(({ kind }) => kind in PRINTED.terrain).sort(fordLast)) {
    const bases = basesOf(feature.kind);
    const base = bases.find((kind) => kind === meaningOf(old.terrain?.name)?.kind) ?? bases[0];
    const hasOwnTile = lay(feature, feature.kind);
    if (base) lay(feature, base, hasOwnTile ? undefined : behaviourFor(feature.kind));
  }
  return tiles;
}

function layTiles(wanted: Description, hex: HexName, scenario: Scenario, old: Tiles): Tiles {
  const { features, vessel, landingCraft, headquarters, sites, closed } = wanted;
  const tiles = layFeatures(features, hex, scenario, old);
  if (vessel) tiles.rect_terrain = vessel;
  if (landingCraft) {
    tiles.rect_terrain ??= { name: namesWhere(TABLES.unitTiles, (row) => 'carries' in row)[0] };
  }
  const kinds = features.map(({ kind }) => kind);
  const adding = namesWhere(TABLES.tileBehaviours, ({ adds }) =>
    adds?.every((kind) => kinds.includes(kind)),
  );
  // The last is the one that adds the most.
  mark(tiles, adding.at(-1));
  for (const site of sites) {
    const [behaviour] = namesWhere(TABLES.tileBehaviours, ({ marks }) => marks === site);
    const isTent = site === 'headquarters' && kinds.includes(site);
    const tile = isTent ? tiles.terrain : mark(tiles, behaviour);
    if (tile && site === 'headquarters') tile.original_owner ??= capitals(headquarters);
  }
  const lowest = tiles.terrain ?? tiles.rect_terrain ?? tiles.obstacle;
  if (lowest && closed.length > 0) {
    const bySide = closed.map(({ side, classes }) => [
      capitals(side),
      classes?.map((name) => TABLES.unitClasses.indexOf(name) + 1).filter(Boolean) ?? true,
    ]);
    lowest.properties = { isImpassable: Object.fromEntries(bySide) as Json };
  }
  return tiles;
}

const markersOf = (tile: Json) => readTile(asPart(tile));

export function writeTiles({ hexagons, held, wanted, warnings }: Draft): void {
  const named = [...wanted.terrain, ...wanted.units].map(({ hex }) => hex);
  for (const hex of new Set([...hexagons.hexes(), ...named])) {
    const description = describe(wanted, hex);
    if (alike(description, describe(held, hex))) continue;
    const old: Tiles = Object.fromEntries(LAYERS.map((key) => [key, hexagons.piece(hex, key)]));
    const tiles = layTiles(description, hex, wanted, old);
    for (const layer of LAYERS) {
      const [was, fresh] = [old[layer], tiles[layer]];
      if (alike(was ? markersOf(was) : [], fresh ? markersOf(fresh) : [])) continue;
      if (was && markersOf(was).length === 0) {
        warnings.push(lossAt({ kind: 'tile-replaced', name: was.name }, 'board.hexagons', hex));
      }
      const isSameTile = was?.name === fresh?.name;
      hexagons.set(hex, layer, fresh && over(isSameTile ? was : undefined, fresh, MODELLED));
    }
  }
}
