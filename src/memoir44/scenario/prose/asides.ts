import type { Clause } from './phrase.js';
import { NUMBER, RULING, SIDE, without, words } from './vocabulary.js';

// Sentences that ask for nothing, or only spell out a rule that another sentence names.

const PLACEHOLDER = words(
  '^(?:my (?:rules|victory conditions|description)|mes (?:regles|conditions de victoire)|ma description|',
  'meine (?:regeln|siegbedingungen|beschreibung)|(?:rules|victory|description)(?: \\w)*)$',
);

/** Whether a folded field is blank, or as the editor filled it in. */
export const isPlaceholder = (text: string): boolean => text === '' || PLACEHOLDER.test(text);

/** What the file's own fields say: the medals, the hands and who starts. */
const SET_UP = words(
  `(?:takes? |draws? |prenez |prend |piochez )?${NUMBER} (?:victory |command )?(?:medals?|medailles?|medaillen|cards|cartes(?: de commandement)?|(?:kommando|befehls)?karten)|`,
  '(?:moves?|plays?|goes|go) first|starts?|begins?|commence[zs]?|joue[zs]? en premier|beginn\\w+',
);

const HEADING = words(
  `${SIDE}|players?|sides?|forces|army|union|great|the|you|and|for|each|both|only|to win|to|collect|reach|dispose|required|needed|game|first|needs?|wins?|with|`,
  'joueurs?|camps?|vous|les?|la|l|des?|et|pour|chaque|special|speciales?|rules?|regles?|victory|victoire|conditions?|of|briefing|notes?|',
  'none|no|n a|aucune?|pas|neant|keine|sonderregeln|standard|normal|usual|apply|there|are|in this scenario|good luck|have fun',
);

const REMINDERS = words(
  '(?:is|are) (?:explained|described|detailed)|(?:sont|est) (?:expliquee?s?|decrite?s?|detaillee?s?)|',
  '^(?:see|read|refer to|voir|voyez|lisez|consultez|reportez vous) (?:\\w+ ){0,4}(?:p|pp|page|pages|p\\d+)',
);

const BEYOND_REMINDER = words('in effect|en vigueur|worth|valent|vaut');

const ABOUT_THE_BOX = words(
  '^(?:therefore )?(?:there is )?no (?:need|badges?)|^badges? (?:are|is) not (?:required|needed|necessary)|inutile de (?:placer|mettre)|(?:badges?|insignes?) ne sont pas|',
  'requires? .*(?:expansions?|cop(?:y|ies)|packs?)|downloaded|running short|if you do not own|www|',
  '^(?:place|use|put|placez|mettez) (?:\\w+ ){0,5}(?:badges?|insignes?|force token)(?!.*\\b(?:troops|troupes|may|must|can|cannot|rolls?|dice|moves?|ignores?|medals?|medailles?)\\b)|',
  '^(?:air sortie cards|the air sortie cards) are set aside|sorties? aeriennes? (?:sont|ne sont)|^they represent|',
  '^elite units use their own rules|^they act as normal|has the same (?:terrain )?effect as (?:a )?(?:hill|hedgehog|river|beach)|have the same terrain effect',
);

/** Sentences that spell out a rule, each with words that the prose has if it names that rule. */
const EXPLANATIONS: readonly (readonly [RegExp, RegExp])[] = [
  [
    /\b(?:medal|medaille)/,
    words(
      '^as long as (?!both).*(?:continues to count|counts as)|^if .*(?:moves? off|eliminated).*(?:no longer counts|back in play)|^the medal remains yours|',
      '^to gain control your side must occupy more|^only one (?:\\w+ )?medal|^so .* begins the game with|^place (?:\\w+ ){1,3}medals? (?:on|in)|^placez une medaille|',
      '^tant que .*(?:compte|acquise|conserve)|^si .*(?:quitte|eliminee).*(?:perdue|remise en jeu|ne compte plus)',
    ),
  ],
  [
    /\b(?:exit|sort)/,
    words(
      'is removed from play|^place (?:one|a|1) figure|^place an exit|retiree du jeu|^placez une (?:de ses )?figurine',
    ),
  ],
  [
    /\b(?:bluff|cliff)/,
    words(
      '^moving up the \\w+ from the beach is a 2 hex move|^tanks may not move up the|^from the inland side treat',
    ),
  ],
  [/\bonto a hill\b/, words('^moving down .* 1 hex move')],
  [
    /\bsea ?wall/,
    words(
      '^place sandbags in|through the sea ?wall as normal|^the sea ?wall offers protection|^has no effect on the movement',
    ),
  ],
  [
    /\bfordable\b/,
    words(
      '^movement a unit may enter .*fordable|^the unit may still take ground|^battle no combat restrictions|^battle a unit on a fordable river .* by 1|^line of sight .*does not block',
    ),
  ],
  [
    /\bcollapsible\b/,
    words(
      '^a unit that enters a river hex must stop|^when on a river hex reduce .* by 1|^a flag rolled against a unit in a boat|^once the unit crosses the river|abandoned its boat',
    ),
  ],
  [
    /\bresistance\b/,
    words(
      '^a resistance unit may move onto terrain|^when retreating the unit may move back 1 2 or 3',
    ),
  ],
  [
    /\bheavy anti ?tank\b/,
    words(
      '^apply the following heavy anti|^move 0 1 or battle at 2 2 2 2|^stars rolled score a hit on armor|^target must be in line of sight|^ignore terrain battle protections?',
    ),
  ],
  [/\bbunker/, words('^the artillery units? in a bunker cannot move')],
  [/\bbridge\b/, words('^movement along the span')],
  [/\bair power\b/, words('^target a group of 4 or fewer|^air attack with 2 battle dice')],
  [
    /\b(?:cannot|may not) (?:be played|use|play)\b|\bne peut pas\b/,
    words('discard it and draw a new one|defausser et .*piocher'),
  ],
  [
    /\b(?:para|air) ?drop/,
    words(
      '^hold \\w+ (?:\\w+ )?figures|^drop the figures|^if (?:a|the) figure (?:falls|is not)|^no victory medal is awarded .* this occasion|^the unit landed safely|^units? may not move or battle the turn',
    ),
  ],
  [/\bnight visibility\b/, words('^place the 6 face up|^for each star rolled|^once fully night')],
  [/\bminefield decoy\b/, words('^opening a supply lane|^only one such medal')],
];

const OPTIONAL = words(
  '(?:is|are) optional|(?:est|sont) (?:facultati|optionnel)\\w+|^if (?:used|you use them)|^si (?:elles sont utilisees|vous les utilisez)|^option(?:al)?|rules (?:may|can) be used|^you (?:may|can) use .*rules',
);

/** Whether a clause only offers a variant, without which the scenario still plays as printed. */
export const isOffer = (text: string): boolean => OPTIONAL.test(text);

/** Whether a clause asks for nothing that its file's fields, or another sentence, do not. */
export function isAside({ text, prose }: Clause): boolean {
  if (!/\p{L}{2}/u.test(without(without(text, SET_UP), HEADING))) return true;
  if (ABOUT_THE_BOX.test(text)) return true;
  if (REMINDERS.test(text) && !RULING.test(text) && !BEYOND_REMINDER.test(text)) return true;
  return EXPLANATIONS.some(([topic, pattern]) => pattern.test(text) && topic.test(prose));
}

const PLAY = words(
  'may|must|cannot|can|peut|peuvent|doit|doivent|draws?|discards?|rolls?|pioche\\w*|defausse\\w*|lance[zr]',
);
const PIECES = words(
  'cards?|cartes?|dice|die|hex\\w*|turns?|tours?|medals?|medailles?|figures?|figurines?',
);

/** The description also tells the story, so only what sounds like play counts there. */
export const soundsLikePlay = ({ text }: Clause): boolean => {
  const rest = without(text, SET_UP);
  return PIECES.test(rest) && (PLAY.test(rest) || /\d/.test(rest));
};
