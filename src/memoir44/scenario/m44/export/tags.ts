import { enemyOf, SIDES, type Side } from '../../../side.js';
import type { HexName, HoldObjective, Scenario } from '../../scenario.js';
import type { Marker } from '../markers.js';
import { TABLES, type MedalTerms, type TagRole } from '../tables.js';
import { readTag } from '../tags.js';
import { alike } from './differences.js';
import type { Draft } from './draft.js';
import { asPart, capitals, namesWhere, over, type Json } from './json.js';

const MODELLED = ['name', 'behavior', 'group', 'side', 'medal'];

const tagFor = (role: TagRole, side?: Side): string =>
  namesWhere(TABLES.tags, (row) => row.role === role && row.side === side)[0]!;

const behaviourFor = (role: TagRole): string =>
  namesWhere(TABLES.tagBehaviours, (row) => row === role)[0]!;

function medalTag(objective: HoldObjective): Json {
  const { hexes, side, medals = 1, count = 1 } = objective;
  const name = tagFor('medal', side);
  const flags = namesWhere(TABLES.medalFlags, (terms) => {
    const keys = Object.keys(terms) as (keyof MedalTerms)[];
    return keys.every((key) => alike(terms[key], objective[key]));
  });
  const isDefended = side !== undefined && objective.heldBy === enemyOf(side) && count === 1;
  if (isDefended) flags.push('any_hex');
  if (hexes.length === 1 && medals === 1 && flags.length === 0) return { name };
  const switches = Object.fromEntries(flags.map((flag) => [flag, true]));
  const medal = {
    permanent: false,
    counts_for: medals,
    nbr_hex: count,
    ...switches,
    side: isDefended ? capitals(side) : undefined,
  };
  return { name, group: hexes.slice(1), medal };
}

/** What a tag can say of a medal, whichever of its hexes it lies on. */
const medalTerms = (objective: HoldObjective): Json => ({
  ...medalTag(objective),
  group: objective.hexes,
});

const holdsOf = ({ objectives = [] }: Scenario): HoldObjective[] =>
  objectives.filter((objective) => objective.kind === 'hold');

const exitsOf = ({ objectives = [] }: Scenario, side: Side): HexName[] => [
  ...new Set(
    objectives.flatMap((one) => (one.kind === 'exit' && one.side === side ? one.hexes : [])),
  ),
];

function mineTag({ terrain, specialRules }: Scenario, hex: HexName): Json | undefined {
  const mines = terrain.find((one) => one.hex === hex && one.kind === 'minefield');
  if (!mines) return undefined;
  const decoyMedal = specialRules?.decoyMedal;
  const hasMedal = decoyMedal !== undefined && mines.owner === enemyOf(decoyMedal);
  const behavior = behaviourFor(hasMedal ? 'decoy-mines' : 'mines');
  return { name: tagFor('mines'), behavior, group: [], side: capitals(mines.owner) };
}

const camouflageTag = ({ units }: Scenario, hex: HexName): Json | undefined =>
  units.some((unit) => unit.hex === hex && unit.camouflaged)
    ? { name: tagFor('camouflage') }
    : undefined;

type Picker = (marker: Marker) => boolean;

/** Takes off a hex the tags that say such a thing, and gives them. */
function lift({ hexagons, held }: Draft, hex: HexName, picks: Picker): Json[] {
  const tags = hexagons.tags(hex);
  const lifted = tags.filter((tag) => readTag(asPart(tag), hex, held.board).some(picks));
  const others = tags.filter((tag) => !lifted.includes(tag));
  if (lifted.length > 0) hexagons.setTags(hex, others);
  return lifted;
}

const lay = ({ hexagons }: Draft, hex: HexName, tag: Json): void =>
  hexagons.setTags(hex, [...hexagons.tags(hex), tag]);

function writeMedals(draft: Draft): void {
  const missing = holdsOf(draft.wanted);
  if (alike(missing, holdsOf(draft.held))) return;
  function isUnwanted(marker: Marker): boolean {
    if (marker.kind !== 'hold') return false;
    const index = missing.findIndex((objective) =>
      alike(medalTerms(objective), medalTerms(marker)),
    );
    if (index >= 0) missing.splice(index, 1);
    return index < 0;
  }
  const lifted = new Map(draft.hexagons.hexes().map((hex) => [hex, lift(draft, hex, isUnwanted)]));
  for (const objective of missing) {
    const [hex, fresh] = [objective.hexes[0]!, medalTag(objective)];
    const old = lifted.get(hex)?.shift();
    // Each side has several pictures of a medal.
    const keepsName = old && alike(TABLES.tags[String(old.name)], TABLES.tags[String(fresh.name)]);
    lay(draft, hex, over(old, keepsName ? { ...fresh, name: old.name } : fresh, MODELLED));
  }
}

function writeExits(draft: Draft): void {
  const { hexagons, held, wanted } = draft;
  const changed = SIDES.filter((side) => !alike(exitsOf(wanted, side), exitsOf(held, side)));
  for (const side of changed) {
    const had = exitsOf(held, side);
    for (const hex of hexagons.hexes()) {
      lift(draft, hex, (marker) =>
        marker.kind === 'exit'
          ? marker.side === side
          : marker.kind === 'sideless-exit' && had.includes(hex),
      );
    }
  }
  for (const side of changed) {
    const [hex, ...group] = exitsOf(wanted, side);
    const tag = { name: tagFor('exit'), behavior: behaviourFor('exit'), group };
    if (hex !== undefined) lay(draft, hex, { ...tag, side: capitals(side) });
  }
}

/** The tags of which a hex has one at most, and how to tell an old one. */
const SINGLE_TAGS: readonly [typeof mineTag, Picker][] = [
  [mineTag, (marker) => marker.kind === 'feature' && marker.feature.kind === 'minefield'],
  [camouflageTag, (marker) => marker.kind === 'trait' && marker.trait === 'camouflaged'],
];

export function writeTags(draft: Draft): void {
  const { hexagons, held, wanted } = draft;
  writeMedals(draft);
  writeExits(draft);
  for (const hex of new Set([...hexagons.hexes(), ...wanted.terrain.map((one) => one.hex)])) {
    for (const [tagOf, picks] of SINGLE_TAGS) {
      const fresh = tagOf(wanted, hex);
      if (alike(fresh, tagOf(held, hex))) continue;
      const [old] = lift(draft, hex, picks);
      if (fresh) lay(draft, hex, over(old, fresh, MODELLED));
    }
  }
}
