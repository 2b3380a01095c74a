import numbers from '../../../../../data/memoir44/expansions/special-rules.json';
import type { Hex } from '../../../../core/hex.js';
import { DECLINE } from '../../../actions.js';
import { makeHexName } from '../../../board/board.js';
import { countFace } from '../../../dice.js';
import { refusal, type Refusal } from '../../../refusals.js';
import { emit, roll, schedule, type Field } from '../../../rules/field.js';
import { defineMark, defineSet } from '../../../rules/mark.js';
import { defineHandler } from '../../../rules/handler.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import { checkSites } from '../../../scenario/terms-checks.js';
import { enemyOf, type Side } from '../../../side.js';
import { unitAt, type Unit } from '../../../state.js';
import { addMedals, hexesHeld } from '../../../turn/medals.js';
import { credit } from '../../credit.js';
import type { AirDropSeams } from '../air-drops/rule.js';
import { onCapture } from '../capture.js';

export type SabotageAction = {
  /** Rolls against a site that the side occupies, at the start of its turn. */
  type: 'sabotage';
  /** The site. */
  hex: Hex;
};

/** A hex that a side can sabotage, the stars that destroy it, and what that scores. */
export interface Site {
  readonly side: Side;
  readonly hex: Hex;
  readonly stars: number;
  readonly medals: number;
}

export interface SabotageSeams {
  /** A side's sites, destroyed or not. Of two on one hex, the first counts. */
  sabotageSites: (field: Field, side: Side) => readonly Site[];
  /** Why the unit on a site may not try. */
  sabotageBan: (field: Field, site: Site, saboteur: Unit) => Refusal | null;
  sabotageDice: (field: Field, site: Site, saboteur: Unit) => number;
  /** Runs when a site has all its stars, and scores it. */
  destroySite: (field: Field, site: Site, saboteur: Unit) => void;
}

const id = 'saboteurs';

export const sabotageSeams = openSeams<SabotageSeams>({
  sabotageSites: ({ state, plan }, side) =>
    (state.scenario.specialRules?.sabotage ?? [])
      .filter((site) => site.side === side)
      .map(({ hex, stars = numbers.sabotage.stars, medals = numbers.sabotage.medals }) => ({
        side,
        hex: plan.hexOf(hex),
        stars,
        medals,
      })),

  sabotageBan: () => null,

  sabotageDice: () => numbers.sabotage.dice,

  destroySite(field, { side, hex, medals }) {
    emit<SaboteursTerms>(field, {
      type: 'rule-applied',
      rule: id,
      effect: 'site-destroyed',
      side,
      hex,
    });
    addMedals(field, side, medals);
  },
});

interface Tally {
  readonly side: Side;
  readonly hex: Hex;
  readonly stars: number;
}

interface Attempts {
  readonly type: 'sabotage';
  /** The sites rolled for in this turn. */
  readonly tried: readonly Hex[];
}

const NO_SITE = refusal<SaboteursTerms>(
  'no-site',
  'There is nothing there that this side may sabotage',
);
const NO_SABOTEUR = refusal<SaboteursTerms>(
  'no-saboteur',
  'A unit of the side must stand on the site',
);
const TRIED = refusal<SaboteursTerms>('already-tried', 'A site is rolled for once in a turn');

export const tallies = defineMark('sabotage-stars', (is) =>
  is.listOf(is.object<Tally>({ side: is.side, hex: is.hex, stars: is.count })),
);
export const destroyed = defineSet('sites-destroyed', (is) => is.listOf(is.hex));

/** A side's sites that still stand, by hex. */
function standingSites(field: Field, side = field.state.active): Map<Hex, Site> {
  const gone = destroyed.get(field.state) ?? [];
  const sites = new Map<Hex, Site>();
  for (const site of sabotageSeams.of(field).sabotageSites(field, side)) {
    if (!sites.has(site.hex) && !gone.includes(site.hex)) sites.set(site.hex, site);
  }
  return sites;
}

function attemptBan(field: Field, { tried }: Attempts, site: Site): Refusal | null {
  if (hexesHeld(field, [site.hex], site.side) === 0) return NO_SABOTEUR;
  if (tried.includes(site.hex)) return TRIED;
  return sabotageSeams.of(field).sabotageBan(field, site, unitAt(field.state, site.hex)!);
}

function starsOn({ state }: Field, hex: Hex, side: Side): number {
  return tallies.get(state)?.find((tally) => tally.hex === hex && tally.side === side)?.stars ?? 0;
}

/** A hex has one tally at most: to add to it, a side must have captured the hex from the other. */
function setStars({ state }: Field, tally: Tally): void {
  const others = (tallies.get(state) ?? []).filter(({ hex }) => hex !== tally.hex);
  tallies.set(state, tally.stars > 0 ? [...others, tally] : others);
}

function attempt(field: Field, site: Site): void {
  const { state } = field;
  const { side, hex } = site;
  const unit = unitAt(state, hex)!;
  const rule = credit(field, id, (under) =>
    sabotageSeams.of(under).sabotageDice(under, site, unit),
  );
  const why = { side, purpose: 'sabotage', rule, unit } as const;
  const rolled = countFace(
    roll<SaboteursTerms>(field, sabotageSeams.of(field).sabotageDice(field, site, unit), why),
    'star',
  );
  if (rolled === 0) return;
  const stars = starsOn(field, hex, side) + rolled;
  if (stars < site.stars) {
    setStars(field, { side, hex, stars });
    emit<SaboteursTerms>(field, {
      type: 'rule-applied',
      rule: id,
      effect: 'sabotage-stars',
      hex,
      value: stars,
    });
  } else {
    setStars(field, { side, hex, stars: 0 });
    destroyed.set(state, [...(destroyed.get(state) ?? []), hex]);
    sabotageSeams.of(field).destroySite(field, site, unit);
  }
}

function resetOnCapture(field: Field, { hex, side }: Unit): void {
  if (starsOn(field, hex, enemyOf(side)) === 0) return;
  setStars(field, { side, hex, stars: 0 });
  emit<SaboteursTerms>(field, {
    type: 'rule-applied',
    rule: id,
    effect: 'sabotage-stars',
    hex,
    value: 0,
  });
}

const sabotageHandler = defineHandler<Attempts, SaboteursTerms>({
  type: 'sabotage',
  fields: (is) => ({ tried: is.listOf(is.hex) }),
  pass: DECLINE,
  options(field, attempts, out) {
    for (const [hex, site] of standingSites(field)) {
      if (!attemptBan(field, attempts, site)) out.push({ type: 'sabotage', hex });
    }
  },
  perform(field, { tried }, action) {
    if (action.type !== 'sabotage') return;
    schedule<Attempts>(field, { type: 'sabotage', tried: [...tried, action.hex] });
    attempt(field, standingSites(field).get(action.hex)!);
  },
  refuse(field, attempts, action) {
    if (action.type !== 'sabotage') return null;
    const site = standingSites(field).get(action.hex);
    return site ? attemptBan(field, attempts, site) : NO_SITE;
  },
});

export interface SaboteursTerms {
  action: SabotageAction;
  decision: 'sabotage';
  refusal: 'already-tried' | 'no-saboteur' | 'no-site';
  effect: 'sabotage-stars' | 'site-destroyed';
  purpose: 'sabotage';
  notes: {
    'sabotage-site': {
      readonly hex: string;
      readonly stars: number;
      readonly needed: number;
      readonly medals: number;
    };
  };
  question: Attempts;
  /** @internal */
  seams: AirDropSeams;
}

/** At the start of its turn a side may roll for each site that it occupies. The stars add up. */
export const saboteurs = makeRule<SaboteursTerms>({
  id,
  checkTerms: checkSites,
  asks: [sabotageSeams],
  actions: { sabotage: { hex: 'hex' } },
  handlers: [sabotageHandler],
  marks: [tallies, destroyed],
  describe: {
    goals: (field, side) => ({
      'sabotage-site': [...standingSites(field, side).values()].map(({ hex, stars, medals }) => ({
        hex: makeHexName(field.board, hex),
        stars: starsOn(field, hex, side),
        needed: stars,
        medals,
      })),
    }),
  },
  amend: (below) => ({
    ...onCapture(below, resetOnCapture),

    startTurn(field) {
      below.startTurn(field);
      schedule<Attempts>(field, { type: 'sabotage', tried: [] });
    },
  }),
});
