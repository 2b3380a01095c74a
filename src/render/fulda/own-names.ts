import type { CardId, Modifier } from '../../fulda/index.js';
import { isOwnName, type OwnName } from '../../fulda/tactics/seams/own-names.js';
import { capitalise } from '../text.js';
import { lookUp } from '../words/look-up.js';
import type { Phrases } from './phrases.js';

// What a rule brings has no translation, so it is told by its name: `club/air-drop` is "air drop".

const spelledOut = (name: OwnName): string =>
  name.slice(name.indexOf('/') + 1).replaceAll('-', ' ');

export const cardTitle = (cards: Phrases['cards'], card: CardId | 'hidden'): string =>
  isOwnName(card) ? capitalise(spelledOut(card)) : lookUp(cards, card, 'card');

export const modifierName = (modifiers: Phrases['modifiers'], { kind }: Modifier): string =>
  isOwnName(kind) ? spelledOut(kind) : lookUp(modifiers, kind, 'modifier.kind');

/** What follows a phrase to name the rules behind it. It is empty if there is none. */
export const byRules = (rules: string | readonly string[] | undefined): string =>
  rules === undefined ? '' : ` [${[rules].flat().join(', ')}]`;
