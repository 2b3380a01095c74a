import type { Side } from '../../side.js';
import type { Scenario } from '../scenario.js';
import { isAside, isOffer, soundsLikePlay } from './asides.js';
import { CARD_RULES } from './card-rules.js';
import { NAMED_RULES } from './named-rules.js';
import { HELD, LACKING, type Clause, type Finding, type Phrase } from './phrase.js';
import {
  clausesOf,
  fold,
  PROSE_FIELDS,
  sentencesOf,
  type Prose,
  type Sentence,
} from './sentences.js';
import { TERRAIN_RULES } from './terrain-rules.js';
import { UNIT_KINDS, UNIT_RULES } from './unit-rules.js';
import { VICTORY_RULES } from './victory-rules.js';
import {
  cardsCited,
  CITATION,
  CONDITION,
  DENIAL,
  everywhere,
  HEDGE,
  IN_EFFECT,
  RULING,
  SIDE,
  soleSide,
  without,
  words,
} from './vocabulary.js';

const PHRASES = [...NAMED_RULES, ...CARD_RULES, ...TERRAIN_RULES, ...UNIT_RULES, ...VICTORY_RULES];

/** No stock phrase is this long, and the patterns are slow on such a text. */
const LONGEST_CLAUSE = 600;

const LIST_OPENING = words(
  'following|these|suivantes?|optional|^(?:rules |regles )?(?:not )?(?:',
  IN_EFFECT,
  ')$',
);
const BRACKETS = /\([^()]*\)/;
const SPEAKER = words(`${SIDE} (?:\\(?\\w+\\)? ){0,2}player|joueur (?:de l )?${SIDE}|^${SIDE}`);

/** "Are not in effect", "do not use", "no night rules", with nothing else that hedges. */
const isDenial = (text: string): boolean =>
  DENIAL.test(text) &&
  !HEDGE.test(without(text, DENIAL)) &&
  (IN_EFFECT.test(text) ||
    /^(?:no|pas d\w*|ignore\w*|sans|without|not)\b|\b(?:not|no|off)$/.test(text)) &&
  !RULING.test(text.replace(/^ignore/, ''));

/** A denial or a condition in brackets counts, unlike a citation or a card's own text. */
const remarksOf = (full: string): string =>
  (full.match(everywhere(BRACKETS)) ?? [])
    .filter((remark) => !CITATION.test(remark) && !RULING.test(remark))
    .join(' ')
    .replace(/[()]/g, '');

function readPhrase(phrase: Phrase, clause: Clause, lead: string): Finding | undefined {
  const { text, full } = clause;
  const match = phrase.pattern.exec(text);
  if (!match && !(phrase.card && cardsCited(full).includes(phrase.card))) return undefined;
  const finding = phrase.read(clause, match ?? []);
  if (!finding) return undefined;
  const said = `${without(text, CITATION)} ${remarksOf(full)}`;
  const rest = `${lead} ${phrase.allows ? without(said, phrase.allows) : said}`.trim();
  if (!HEDGE.test(rest)) return finding;
  if (!isDenial(rest)) return LACKING;
  return phrase.denied?.(clause) ?? (finding.isHeld ? LACKING : HELD);
}

/** Whether a clause says more than the phrases that were found in it. */
function saysMore(clause: Clause, found: readonly Phrase[]): boolean {
  const known = PHRASES.map(({ card }) => card);
  const isUnknown = (card: string) => /^(?:actions|nations)/.test(card) && !known.includes(card);
  if (isDenial(clause.text)) return false;
  const rest = found.reduce((text, { pattern }) => without(text, pattern), clause.text);
  return cardsCited(clause.full).some(isUnknown) || RULING.test(rest);
}

function readClause(clause: Clause, { field, lead }: Sentence): Finding[] {
  const { text, full } = clause;
  if (full.length > LONGEST_CLAUSE) return [LACKING];
  if (isOffer(text) || isOffer(lead)) return [];
  if (isAside(clause) && !cardsCited(full).some((card) => /^(?:actions|nations)/.test(card))) {
    // Where to put a badge is no rule, but the file must have the unit that bears it.
    const isBadge = /^(?:place|put|placez|mettez) .*\b(?:badge|insigne)/.test(text);
    return isBadge ? UNIT_KINDS.flatMap((kind) => readPhrase(kind, clause, lead) ?? []) : [];
  }
  const read = PHRASES.flatMap((phrase) => {
    const finding = readPhrase(phrase, clause, lead);
    return finding ? { phrase, finding } : [];
  });
  const findings = read.map(({ finding }) => finding);
  if (read.length > 0) {
    return saysMore(
      clause,
      read.map(({ phrase }) => phrase),
    )
      ? [...findings, LACKING]
      : findings;
  }
  const isOtherRuleOff =
    /\b(?:rules?|regles?)\b/.test(text) && isDenial(text) && IN_EFFECT.test(text);
  const isTerrainNote =
    cardsCited(full).some((card) => card.startsWith('terrain')) &&
    !RULING.test(text) &&
    !HEDGE.test(text);
  if (isOtherRuleOff || isTerrainNote) return [];
  return field !== 'description' || soundsLikePlay(clause) ? [LACKING] : [];
}

/** A sentence that states what a scenario lacks. */
export interface Lack {
  readonly quote: string;
  /** One for each of its rules that the scenario lacks. */
  readonly findings: readonly Finding[];
}

/** The sentences of a file's prose that state rules which the scenario does not have. */
export function findLacks(written: Prose, scenario: Scenario): Lack[] {
  const prose = PROSE_FIELDS.map((field) => fold(written[field])).join(' ');
  const rules = scenario.specialRules ?? {};
  const lacks = new Map<string, Lack>();
  let speaker: Side | undefined;
  for (const sentence of sentencesOf(written)) {
    const { quote, paragraph } = sentence;
    const clauses = clausesOf(quote);
    const heading = sentence.field === 'description' ? SPEAKER.exec(fold(quote))?.[0] : undefined;
    if (heading) speaker = soleSide(heading, scenario);
    // A list's opening line says how to read its items, and nothing itself.
    if (quote.endsWith(':') && LIST_OPENING.test(fold(quote))) continue;
    let lead = sentence.lead;
    const findings = clauses
      .flatMap((full) => {
        const text = without(full, BRACKETS).replace(/[()]/g, '');
        const found = readClause(
          { text, full, paragraph, prose, speaker, scenario, rules },
          { ...sentence, lead },
        );
        // A condition that opens a sentence governs all of it.
        if (text.search(CONDITION) === 0) lead = 'if';
        return found;
      })
      .filter(({ isHeld }) => !isHeld);
    if (findings.length > 0) lacks.set(quote, { quote, findings });
  }
  return [...lacks.values()];
}
