import { OFFICIAL } from '../../../memoir44/events.js';
import { houseRules as defined } from '../../../memoir44/index.js';
import type { AddOnId, HouseRuleId } from '../vocabulary.js';
import { ruleName } from '../facts.js';
import type { RuleWords, Table } from '../phrasebook.js';

/** A house rule cannot be defined without its English. */
export const houseRules = Object.fromEntries(
  defined.map(({ id, title, summary }) => [id, { title, summary }]),
) as Table<HouseRuleId, RuleWords>;

export const addOns: Table<AddOnId | 'official'> = {
  official: 'Base game',
  aces: 'Aces',
  'air-drops': 'Air drops',
  'air-missions': 'Air missions',
  'air-power-as-bombard': 'Air Power as Artillery Bombard',
  'air-rules': 'Air rules',
  'air-sorties': 'Air sorties',
  'air-strikes': 'Air strikes',
  airspace: 'Airspace',
  'anti-tank-guns': 'Anti-tank guns',
  barges: 'Landing barges',
  'blowing-bridges': 'Blowing bridges',
  'breakthrough-deck': 'Breakthrough deck',
  camouflage: 'Camouflage',
  'cave-defence': 'Defence of caves',
  'cave-sealing': 'Sealing caves',
  'cave-tunnels': 'Cave tunnels',
  'closed-hexes': 'Closed hexes',
  'collapsible-boats': 'Collapsible boats',
  commissar: 'Political commissar',
  convalescence: 'Convalescence',
  'cross-hairs': 'Cross-hairs',
  desert: 'Desert warfare',
  destroyers: 'Destroyers',
  engineers: 'Engineers',
  exits: 'Exits',
  'fire-barriers': 'Barriers to fire',
  'flame-tanks': 'Flame tanks',
  'forward-spotting': 'Forward spotting',
  'growing-hand': 'Growing hand',
  headquarters: 'Headquarters',
  'heroic-leaders': 'Heroic leaders',
  ice: 'Ice',
  'imperial-japan': 'Imperial Japanese Army',
  interdiction: 'Ground interdiction',
  'italian-high-command': 'Italian High Command',
  'italian-royal-army': 'Italian Royal Army',
  jungle: 'Jungle',
  lakes: 'Lakes',
  'long-bridges': 'Long bridges',
  marines: 'US Marines',
  minefields: 'Minefields',
  'mountain-ranges': 'Mountain ranges',
  night: 'Night attacks',
  'on-the-move': 'On the move',
  piers: 'Piers',
  'revised-sight': 'Revised line of sight',
  roads: 'Roads',
  saboteurs: 'Saboteurs',
  'shared-medics': 'Shared medics',
  slopes: 'Slopes',
  'slow-armour': 'Slow armour',
  'smoke-screen': 'Smoke screen',
  sniping: 'Sniping',
  'stiff-upper-lip': 'Stiff upper lip',
  'time-limit': 'Time limit',
  trains: 'Trains',
  wadis: 'Wadis',
  'weapon-teams': 'Weapon teams',
};

export const credit = (rule: string): string =>
  rule === OFFICIAL ? '' : ` [rule: ${ruleName({ addOns, houseRules }, rule)}]`;
