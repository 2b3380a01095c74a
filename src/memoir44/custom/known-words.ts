import { describeUnknownWord, isRecord } from '../../core/parse.js';
import { refuseRule, type Seam } from '../../core/rules/definition.js';
import { quote } from '../../core/suggest.js';
import { SECTIONS } from '../board/board.js';
import type { Feature } from '../board/terrain.js';
import { FACES } from '../dice.js';
import { ATTACK_KINDS, MOVE_KINDS } from '../events.js';
import type { Actor, Field } from '../rules/field.js';
import type { Shape } from '../rules/terms.js';
import { SIDES } from '../side.js';
import { BASE_ACTIONS } from '../turn/base-game.js';
import { UNIT_CLASSES, type Profile } from '../unit-types.js';
import { ENTRIES } from './rows.js';

// Plain JavaScript has no compiler to catch a wrong word, which the engine would misread in silence.

/** Checks of the words that one rule gives to one seam or tool, which is the `place`. */
export function wordChecks(rule: string, place: string) {
  const refuse = (cause: string): never => refuseRule(rule, `${place}: ${cause}`);
  const oneOf = <Word>(given: Word, known: readonly string[]): Word =>
    known.includes(given as string) ? given : refuse(describeUnknownWord(given, known));
  const nameIn = <Word>(given: Word, table: object): Word =>
    Object.hasOwn(table, given as string) ? given : oneOf(given, Object.keys(table));

  function faces(given: unknown): void {
    if (!Array.isArray(given)) refuse(`Expected a list of faces, but found ${quote(given)}`);
    for (const face of given as unknown[]) oneOf(face, FACES);
  }

  function profile(given: Profile | undefined): void {
    oneOf(given?.class, UNIT_CLASSES);
    faces(given!.hitBy);
    faces(given!.confirmedBy ?? []);
  }

  function refusal(given: unknown): void {
    if (given === null) return;
    if (!isRecord(given) || typeof given.code !== 'string' || typeof given.reason !== 'string')
      refuse(`Expected null or { code, reason }, but found ${quote(given)}`);
  }

  function actions({ stack, tables }: Field, listed: readonly Record<string, unknown>[]): void {
    for (const action of listed) {
      const type = action?.type as string;
      const owner = stack.layers.find(({ rule }) => Object.hasOwn(rule?.actions ?? {}, type));
      const shapes: Shapes = owner?.rule!.actions ?? BASE_ACTIONS;
      if (!Object.hasOwn(shapes, type)) refuse(`No rule has ${quote(type)} among its "actions"`);
      for (const [key, kind] of Object.entries(shapes[type]!)) {
        const given = action[key];
        if (given === undefined) continue;
        if (typeof kind !== 'string') oneOf(given, kind);
        else if (kind === 'side') oneOf(given, SIDES);
        else if (kind === 'section') oneOf(given, SECTIONS);
        else if (kind === 'card') nameIn(given, tables.cards);
      }
    }
  }

  return { oneOf, nameIn, faces, profile, refusal, actions };
}

type Shapes = Readonly<Record<string, Shape>>;

type Check = (is: ReturnType<typeof wordChecks>, value: never, args: never[]) => void;

const isRefusal: Check = (is, answer) => is.refusal(answer);
const listsActions: Check = (is, added, [actor]) => is.actions((actor! as Actor).field, added);

/** The seams that give words. Each check gets the answer, or what was added to `out`, and the arguments. */
const GIVEN: Readonly<Record<string, Check>> = {
  profile: (is, answer) => is.profile(answer),
  firingAs: (is, answer: Actor | undefined) => is.profile(answer?.profile),
  entry: (is, answer) => is.oneOf(answer, ENTRIES),
  hitFaces: (is, answer) => is.faces(answer),
  orderBan: isRefusal,
  battleBan: isRefusal,
  attackBan: isRefusal,
  extraActionBan: isRefusal,
  refuse: isRefusal,
  otherMoves: listsActions,
  battleOptions: listsActions,
  answers: (is, added, [field]) => is.actions(field!, added),
};

/** The seams that take words. Each check gets the second argument, and all of them. */
const TAKEN: Readonly<Record<string, Check>> = {
  hits: (is, faces) => is.faces(faces),
  applyRoll: (is, faces) => is.faces(faces),
  enter: (is, _, [, , how]) => is.oneOf(how, MOVE_KINDS),
  afterAttack: (is, aftermath: { kind: string }) => is.oneOf(aftermath.kind, ATTACK_KINDS),
  cover: (is, { kind }: Feature, [attack]) =>
    is.nameIn(kind, (attack! as { field: Field }).field.tables.terrain),
};

/** A user's seam, made to refuse an answer with a wrong word. */
export function givingKnownWords(rule: string, name: string, seam: Seam): Seam {
  const [check, is] = [GIVEN[name], wordChecks(rule, name)];
  if (!check) return seam;
  return (...args) => {
    const last = args.at(-1);
    const out = name !== 'refuse' && Array.isArray(last) ? last : null;
    const before = out?.length;
    const answer = seam(...args);
    check(is, (out?.slice(before) ?? answer) as never, args as never[]);
    return answer;
  };
}

/** A seam that a user's rule calls, made to refuse a wrong word. */
export function takingKnownWords(rule: string, name: string, seam: Seam): Seam {
  const [check, is] = [TAKEN[name], wordChecks(rule, name)];
  if (!check) return seam;
  return (...args) => {
    check(is, args[1] as never, args as never[]);
    return seam(...args);
  };
}
