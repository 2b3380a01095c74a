import { quote } from '../../../core/suggest.js';
import {
  across,
  addLocation,
  linkOnce,
  setBorder,
  borderAt,
  sidesOf,
  type Draft,
} from './draft.js';
import { isDryHex } from './ground.js';
import { fail, field, wordsOf } from './notation.js';
import { readOwnSide } from './openings.js';
import type { Shell } from './rooms.js';
import type { Location } from './town.js';

function readRoom(shell: Shell, key: string, word: string): readonly Location[] {
  const zones = /^\d$/.test(word) ? shell.rooms[Number(word) - 1] : undefined;
  return zones ?? fail(field(shell.source, key), `${shell.name} has no room ${quote(word)}`);
}

/** Adds a building's roofs, with their stairs and ladders. */
export function addRoofs(draft: Draft, shell: Shell): void {
  const { plan, source } = shell;
  const roofed = wordsOf(plan.roofs);
  for (const zone of new Set(roofed.flatMap((word) => readRoom(shell, 'roofs', word)))) {
    const roof = { ...zone, name: `${zone.name}-roof`, kind: 'roof' } as const;
    draft.roofs.set(zone.place, addLocation(draft, roof, shell.name));
  }
  for (const word of wordsOf(plan.stairs ?? roofed[0])) {
    const { place, name } = readRoom(shell, 'stairs', word)[0]!;
    const roof = draft.roofs.get(place) ?? fail(field(source, 'stairs'), `${name} has no roof`);
    linkOnce(draft, 'stairs', place, roof);
  }
  for (const word of wordsOf(plan.ladders)) {
    const side = readOwnSide(draft, shell, 'ladders', word);
    const [roof, foot] = [draft.roofs.get(draft.placeAt[side.cell]!), across(draft, side)];
    if (roof === undefined || !isDryHex(foot)) {
      fail(field(source, 'ladders'), `${word} is not between a roof and the ground`);
    }
    linkOnce(draft, 'ladder', foot.place, roof);
    if (borderAt(draft, side) === 'wall') setBorder(draft, side, 'ladder');
  }
}

/** Joins each roof to those that it touches, and to the hexes from which it can be climbed. */
export function joinRoofs(draft: Draft): void {
  for (const roof of draft.roofs.values()) {
    for (const side of sidesOf(draft.locations[roof]!.cells)) {
      const far = across(draft, side);
      const other = far && draft.roofs.get(far.place);
      if (isDryHex(far)) linkOnce(draft, 'climb', far.place, roof);
      else if (other !== undefined && other !== roof) linkOnce(draft, 'roof', roof, other);
    }
  }
}
