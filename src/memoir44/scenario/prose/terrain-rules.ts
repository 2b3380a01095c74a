import type { TerrainKind } from '../../board/terrain-kinds.js';
import { SIDES } from '../../side.js';
import type { ImportOptions } from '../amend.js';
import { bridgesOf } from '../pieces.js';
import type { HexName, PlacedFeature } from '../scenario.js';
import { ANY_HEDGE, HELD, heldIf, type Clause, type Finding, type Phrase } from './phrase.js';
import { clustersOf, hasTerrain, hexesOf, isByBeach, placeNamed } from './places.js';
import { sidesIn, soleSide, words } from './vocabulary.js';

const change = (
  hexes: readonly HexName[] | undefined,
  from: TerrainKind,
  set: Partial<PlacedFeature>,
): ImportOptions | false =>
  hexes !== undefined && hexes.length > 0 && { terrain: [{ where: { kind: from, hexes }, set }] };

const cover = (hexes: readonly HexName[] | undefined, kind: TerrainKind): ImportOptions | false =>
  hexes !== undefined &&
  hexes.length > 0 && { terrain: hexes.map((hex) => ({ add: { hex, kind } })) };

/** Words that pick out a part of a river or of the hills. */
const IN_PART = words(
  'north|south|east|west|left|right|between|near|towards?|next to|adjacent|marked|slope|part|portion|section|at|some|\\d+ (?:\\w+ )?hex(?:es|agones?)|nord|sud|ouest|gauche|droite|entre|pres|vers|marquee?s?|partie',
);

/** The hexes of a kind that a clause is about, or `undefined` if that is not clear. */
function subject(
  { text, scenario }: Clause,
  kind: TerrainKind,
  all: RegExp,
): HexName[] | undefined {
  const hexes = hexesOf(scenario, kind);
  if (IN_PART.test(text)) return undefined;
  if (all.test(text)) return hexes;
  const isOneRiver = kind === 'river' && clustersOf(scenario, hexes).length === 1;
  return isOneRiver ? hexes : placeNamed(scenario, text, hexes);
}

const RIVERS =
  /^(?:(?:all|the|both|toutes|les|la) )*(?:rivers?|rivieres?)(?: hexes)? (?:is|are|est|sont)\b|^(?:frozen|fordable) /;
const HILLS =
  /^(?:(?:all|the|toutes|les) )*(?:hills|hill hexes|collines) (?:are|sont)\b|^steep hills?\b|\bonto a hill\b|\bover (?:the )?hills\b|\bdes collines$/;

function riverAs(clause: Clause, kind: TerrainKind, ...alike: TerrainKind[]): Finding {
  // Nobody wades under a bridge.
  const dry = kind === 'frozen-river' ? [] : bridgesOf(clause.scenario);
  const hexes = subject(clause, 'river', RIVERS)?.filter((hex) => !dry.includes(hex));
  return heldIf(hasTerrain(clause.scenario, kind, ...alike), change(hexes, 'river', { kind }));
}

const hillsOf = (clause: Clause) =>
  subject(clause, hasTerrain(clause.scenario, 'hill') ? 'hill' : 'mountain', HILLS);

function readShore({ text, scenario }: Clause, kind: 'cliff' | 'bluff'): Finding {
  const hills = hexesOf(scenario, 'hill').filter((hex) => isByBeach(scenario, hex));
  const isAlongBeach = /\b(?:beach|plage)/.test(text) && !IN_PART.test(text);
  return heldIf(hasTerrain(scenario, kind), isAlongBeach && change(hills, 'hill', { kind }));
}

/** A piece that the prose only names, and that the file holds as a tile. */
const present = (pattern: RegExp, ...kinds: TerrainKind[]): Phrase => ({
  pattern,
  read: ({ scenario }) => heldIf(hasTerrain(scenario, ...kinds)),
});

const IS = '(?:is|are|as|est|sont|comme) (?:\\w+ ){0,3}?';

export const TERRAIN_RULES: readonly Phrase[] = [
  {
    pattern: words(IS, 'frozen|', IS, 'gelee?s?|frozen rivers?'),
    card: 'terrain 47',
    read: (clause) => riverAs(clause, 'frozen-river'),
  },
  {
    pattern: words(IS, '(?:fordable|ford|gueables?|gue)'),
    card: 'terrain 41',
    read: (clause) =>
      /\b(?:fordable streams?|ruisseaux?)\b/.test(clause.paragraph)
        ? riverAs(clause, 'stream')
        : riverAs(clause, 'ford', 'stream'),
  },
  {
    pattern: words('navigable'),
    // Its paragraph says how to play it.
    read: ({ paragraph }) => (/\bas a ford\b/.test(paragraph) ? HELD : undefined),
  },
  {
    pattern: words('(?:may not|cannot) (?:target|fire|battle) .*(?:river|too wide)'),
    allows: words('may not|cannot'),
    read({ text, scenario }) {
      const rivers = hexesOf(scenario, 'river');
      const isClear =
        /^infantry\b.*\btoo wide\b/.test(text) && clustersOf(scenario, rivers).length === 1;
      return heldIf(
        hasTerrain(scenario, 'wide-river'),
        isClear && change(rivers, 'river', { kind: 'wide-river' }),
      );
    },
  },
  {
    pattern: words(
      IS,
      '(?:steep|escarpees?|abruptes?)|steep hills?|up onto a hill (?:hex )?is a (?:2|two) hex move',
    ),
    card: 'terrain 13',
    read: (clause) =>
      heldIf(
        hasTerrain(clause.scenario, 'steep-hill'),
        change(subject(clause, 'hill', HILLS), 'hill', { kind: 'steep-hill' }),
      ),
  },
  { pattern: words(IS, '(?:cliffs?|falaises?)'), read: (clause) => readShore(clause, 'cliff') },
  { pattern: words(IS, 'bluffs?'), read: (clause) => readShore(clause, 'bluff') },
  {
    pattern: words(IS, '(?:impassable|infranchissables?)'),
    allows: words('except (?:over|by|at|on|via) (?:the )?bridges?|sauf (?:par|sur) les? ponts?'),
    read(clause) {
      const { text, full, scenario, rules } = clause;
      const isHill = /\b(?:hills?|collines?|mountains?|montagnes?)\b/.test(text);
      // A river is impassable as printed.
      if (!isHill && /\b(?:rivers?|rivieres?|fleuve|bridges?|ponts?)\b/.test(full)) return HELD;
      const isHeld = hasTerrain(scenario, 'impassable') || rules.closedHexes;
      const isForAll =
        isHill && !/\b(?:impassable|infranchissables?) (?:to|for|by|pour|aux?)\b/.test(text);
      return heldIf(isHeld, isForAll && cover(hillsOf(clause), 'impassable'));
    },
  },
  {
    pattern: words(
      'artillery (?:units? )?(?:may not|cannot) (?:fire|shoot) over|artillerie ne peut pas tirer (?:par|au) dessus',
    ),
    allows: words('may not|cannot|ne peut pas'),
    read: (clause) =>
      heldIf(
        hasTerrain(clause.scenario, 'blocks-artillery'),
        cover(hillsOf(clause), 'blocks-artillery'),
      ),
  },
  {
    pattern: words('sea ?walls? (?:as|is|are) .*'),
    read({ text, scenario }) {
      const owner = soleSide(text, scenario);
      // Sandbags that nobody stands behind can only be the wall.
      const bare = hexesOf(scenario, 'sandbags').filter(
        (hex) => isByBeach(scenario, hex) && !scenario.units.some((unit) => unit.hex === hex),
      );
      const isWall = owner !== undefined && /\bpermanent\b/.test(text);
      return heldIf(
        hasTerrain(scenario, 'sea-wall'),
        isWall && change(bare, 'sandbags', { kind: 'sea-wall', owner }),
      );
    },
  },
  {
    pattern: words('flooded fields?|champs inondes'),
    card: 'terrain 23',
    read: ({ scenario }) =>
      heldIf(
        hasTerrain(scenario, 'flooded-field'),
        // High ground marks what stays dry, so the rest is under water.
        hasTerrain(scenario, 'high-ground') && {
          terrain: [{ where: { kind: 'countryside' }, set: { kind: 'flooded-field' } }],
        },
      ),
  },
  {
    pattern: words(
      '(?:in control of|controls?|controle) (?:the|all the|all|les?) (bunkers?)(?: .*defensive.*)?',
    ),
    read({ text, scenario }, [, noun]) {
      const [owner] = sidesIn(text, scenario);
      const bunkers = scenario.terrain.filter(({ kind }) => kind === 'bunker');
      const others = bunkers
        .filter(
          (bunker) =>
            (bunker.owner ?? scenario.units.find(({ hex }) => hex === bunker.hex)?.side) !== owner,
        )
        .map(({ hex }) => hex);
      if (others.length === 0 || (noun === 'bunker' && others.length < bunkers.length)) return HELD;
      return heldIf(false, noun === 'bunkers' && owner && change(others, 'bunker', { owner }));
    },
  },
  {
    pattern: words(
      '(?:lays?|places?|sets? up|pose\\w*|dispose\\w*|met\\w* en place) (?:\\w+ ){0,4}?(?:mines|mine ?fields?)',
    ),
    read({ text, scenario }) {
      const sides = sidesIn(text, scenario);
      const mines = scenario.terrain.filter(({ kind }) => kind === 'minefield');
      const unowned = mines.filter(({ owner }) => !owner).map(({ hex }) => hex);
      const isHeld =
        mines.length > 0 &&
        SIDES.every((side) => !sides.includes(side) || mines.some(({ owner }) => owner === side));
      return heldIf(
        isHeld,
        sides.length === 1 && change(unowned, 'minefield', { owner: sides[0] }),
      );
    },
  },
  present(words(IS, 'field bunkers?'), 'field-bunker'),
  {
    ...present(words('(?:may )?only enter or exit .*bridge'), 'bridge-section'),
    allows: ANY_HEDGE,
  },
];
