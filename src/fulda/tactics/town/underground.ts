import type { Hex } from '../../../core/hex.js';
import { quote } from '../../../core/suggest.js';
import { addLink, addLocation, linkOnce, locationAt, type Draft } from './draft.js';
import { fail, field, readCell, wordsOf, type Source } from './notation.js';
import type { SheetUnderground } from './sheet.js';
import { NO_PLACE, type Location, type Place } from './town.js';

function readSurface(draft: Draft, source: Source, at: string): Location {
  const location = /^\d{4}$/.test(at)
    ? locationAt(draft, readCell(source, at))
    : draft.locations[draft.placeNamed.get(source.laid.sheet.id + at.toLowerCase()) ?? NO_PLACE];
  if (!location || location.kind === 'water' || location.kind === 'roof') {
    fail(source, `Expected a dry hex, or a room such as "25.2", but found ${quote(at)}`);
  }
  return location;
}

/** The surface location of each access, by its letter. */
function readAccesses(draft: Draft, source: Source, plan: SheetUnderground): Map<string, Location> {
  const above = new Map<string, Location>();
  plan.accesses.forEach(({ letter, at }, index) => {
    const access = field(source, `accesses[${index}]`);
    if (above.has(letter) || draft.accesses.some((other) => other.letter === letter)) {
      fail(field(access, 'letter'), `There are two accesses ${letter}`);
    }
    const surface = readSurface(draft, field(access, 'at'), at);
    if ([...above.values()].includes(surface)) {
      fail(field(access, 'at'), `There are two accesses in ${surface.name}`);
    }
    above.set(letter, surface);
  });
  return above;
}

/** For each space that can be reached, the anchor of the access fewest links away. */
function anchorsOf(above: Map<string, Location>, chains: readonly string[][]): Map<string, Hex> {
  const anchors = new Map([...above].map(([letter, { anchor }]) => [letter, anchor]));
  // The loop also visits the entries that it adds, which makes it a breadth-first search.
  for (const [space, anchor] of anchors) {
    for (const chain of chains) {
      chain.forEach((next, index) => {
        const touches = chain[index - 1] === space || chain[index + 1] === space;
        if (touches && !anchors.has(next)) anchors.set(next, anchor);
      });
    }
  }
  return anchors;
}

export function addUnderground(draft: Draft, sheetSource: Source): void {
  const { id, underground: plan } = sheetSource.laid.sheet;
  if (!plan) return;
  const source = field(sheetSource, 'underground');
  const above = readAccesses(draft, source, plan);
  const chains = plan.tunnels.map((text, index) => {
    const chain = wordsOf(text.toUpperCase());
    const stray = chain.find((space) => !above.has(space) && !/^[1-9]\d?$/.test(space));
    if (stray === undefined) return chain;
    const cause = `Expected the letter of an access or a number to 99, but found ${quote(stray)}`;
    return fail(field(source, `tunnels[${index}]`), cause);
  });

  const spaces = new Map<string, Place>();
  for (const [space, anchor] of anchorsOf(above, chains)) {
    const name = `${id}-under-${space}`;
    spaces.set(space, addLocation(draft, { name, kind: 'underground', anchor, cells: [] }));
  }
  for (const [letter, { place: surface }] of above) {
    const underground = spaces.get(letter)!;
    addLink(draft, 'access', surface, underground);
    draft.accesses.push({ letter, surface, underground });
  }
  chains.forEach((chain, index) => {
    const tunnel = field(source, `tunnels[${index}]`);
    const places = chain.map(
      (space) => spaces.get(space) ?? fail(tunnel, `No access leads to space ${space}`),
    );
    for (let step = 1; step < places.length; step++) {
      if (places[step - 1] === places[step]) fail(tunnel, `Space ${chain[step]} follows itself`);
      linkOnce(draft, 'tunnel', places[step - 1]!, places[step]!);
    }
  });
  for (const space of new Set(wordsOf(plan.offMapEnds?.toUpperCase()))) {
    draft.offMapEnds.push(
      spaces.get(space) ?? fail(field(source, 'offMapEnds'), `There is no space ${quote(space)}`),
    );
  }
}
