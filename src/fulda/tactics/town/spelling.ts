/** The name of a place, a cell or a building in the town's own letter case, such as `A25.2b-roof`. */
export const respell = (name: string): string =>
  name
    .toLowerCase()
    .replace(/^[a-z]/, (map) => map.toUpperCase())
    .replace(/-under-([a-z])$/, (_, access: string) => `-under-${access.toUpperCase()}`);
