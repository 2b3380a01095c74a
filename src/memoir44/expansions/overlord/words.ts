import * as en from '../../../render/memoir44/en/grammar.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { Report } from '../../../render/memoir44/report.js';
import type { AddOnWords } from '../../../render/memoir44/rule-phrases.js';
import type { Section } from '../../board/board.js';
import type { CardId } from '../../cards.js';
import type { overlord } from './rule.js';

const GENERALS = {
  left: 'général de gauche',
  centre: 'général du centre',
  right: 'général de droite',
};
const HALVES = { left: 'gauche', right: 'droite' };

const dealsEn =
  (role: Section) =>
  ({ who, card, value }: Report) =>
    `${en.does(who, 'deal')} ${card(value as CardId)} to ${en.its(who)} ${role} general`;
const dealsFr =
  (role: Section) =>
  ({ who, card, value }: Report) =>
    `${fr.does(who, 'confie')} ${card(value as CardId)} à ${fr.its(who, 'son')} ${GENERALS[role]}`;
const generalFr = ({ value }: Report): string => `le ${GENERALS[value as Section]}`;

export const words: AddOnWords<typeof overlord> = {
  en: {
    title: 'Overlord',
    summary:
      'Each turn a commander plays up to 3 cards, most of them through three generals who each run one front, and a general with no card may roll for initiative.',
    actions: {
      'deal-card': ({ card, role, copy, fromHand }, scene) => {
        const named =
          scene.card(card) +
          (copy ? ` as ${scene.card(copy)}` : '') +
          (fromHand ? ' from the hand' : '');
        return role === 'commander'
          ? `play ${named} as commander`
          : `deal ${named} to the ${role} general`;
      },
      'end-cards': () => 'choose no more cards',
      'use-card': ({ role, card, copy, half, as }, scene) =>
        `have the ${role} general play ${scene.card(card)}` +
        (copy ? `, repeating ${scene.card(copy)},` : '') +
        (as ? ` as ${scene.card(as)}` : '') +
        (half ? ` in his ${half} half` : ' in his front'),
      'roll-initiative': ({ role }) => `have the ${role} general roll for initiative`,
      'pick-unit': ({ role, unit }, { who }) => `have the ${role} general pick ${who(unit)}`,
    },
    prompts: {
      'deal-cards': 'Commander: deal the cards of this turn',
      'commit-cards': 'Commander: commit cards for your next turn',
      'general-strike': 'General: play a card as an air strike or as another card, or decline',
      'general-cards': 'General: choose a card, and where it is played',
      initiative: 'General: roll for initiative, or decline',
      'initiative-order': 'General: order a unit on your initiative, or decline',
      'initiative-loss': 'General: pick the unit that pays for your initiative',
    },
    effects: {
      'dealt-to-left': dealsEn('left'),
      'dealt-to-centre': dealsEn('centre'),
      'dealt-to-right': dealsEn('right'),
      'left-half-chosen': ({ value }) => `the ${value} general plays it in his left half`,
      'right-half-chosen': ({ value }) => `the ${value} general plays it in his right half`,
      'takes-initiative': ({ value }) => `the ${value} general takes the initiative`,
    },
    purposes: { initiative: 'for initiative' },
    causes: { initiative: 'to a failed initiative' },
    notes: {
      'dealt-to': ({ roles }) =>
        roles.length > 3
          ? 'the commander or any general plays it'
          : roles[0] === 'commander'
            ? 'the commander plays it'
            : roles.length === 3
              ? 'it may go to any general'
              : `it goes to the ${roles.join(' or the ')} general`,
      'in-front': (part) =>
        ({
          half: 'he plays it in one half of his front, which stands for its section',
          'each-half': 'the two halves of his front stand for its sections',
          whole: 'he plays it in his own front',
        })[part],
      'repeats-facing-role': 'it repeats a card of the role that faces its player',
      'one-flank': 'he gives the orders of his own flank only',
      'commander-draws': (count) =>
        `at the end of the turn the commander draws ${count} cards, as far as his hand has room`,
      'generals-roll': 'it is played alone, and each general rolls for his front',
    },
  },
  fr: {
    title: 'Règles Overlord',
    summary:
      'À chaque tour, un commandant en chef joue jusqu’à 3 cartes, la plupart par trois généraux chargés chacun d’un front, et un général sans carte peut lancer le dé d’initiative.',
    actions: {
      'deal-card': ({ card, role, copy, fromHand }, scene) => {
        const named =
          scene.card(card) +
          (copy ? ` comme ${scene.card(copy)}` : '') +
          (fromHand ? ' depuis la main' : '');
        return role === 'commander'
          ? `jouer ${named} en tant que commandant`
          : `confier ${named} au ${GENERALS[role]}`;
      },
      'end-cards': () => 'ne plus choisir de carte',
      'use-card': ({ role, card, copy, half, as }, scene) =>
        `faire jouer ${scene.card(card)} au ${GENERALS[role]}` +
        (copy ? `, pour répéter ${scene.card(copy)},` : '') +
        (as ? ` comme ${scene.card(as)}` : '') +
        (half ? ` dans sa moitié ${HALVES[half]}` : ' sur son front'),
      'roll-initiative': ({ role }) => `faire lancer le dé d’initiative au ${GENERALS[role]}`,
      'pick-unit': ({ role, unit }, { who }) =>
        `faire désigner ${who(unit)} par le ${GENERALS[role]}`,
    },
    prompts: {
      'deal-cards': 'Commandant, distribuez les cartes de ce tour',
      'commit-cards': 'Commandant, réservez les cartes de votre prochain tour',
      'general-strike':
        'Général, jouez une carte comme frappe aérienne ou comme une autre carte, ou renoncez',
      'general-cards': 'Général, choisissez une carte et l’endroit où la jouer',
      initiative: 'Général, lancez le dé d’initiative, ou renoncez',
      'initiative-order': 'Général, activez une unité de votre initiative, ou renoncez',
      'initiative-loss': 'Général, désignez l’unité qui paie votre initiative',
    },
    effects: {
      'dealt-to-left': dealsFr('left'),
      'dealt-to-centre': dealsFr('centre'),
      'dealt-to-right': dealsFr('right'),
      'left-half-chosen': (report) => `${generalFr(report)} la joue dans sa moitié gauche`,
      'right-half-chosen': (report) => `${generalFr(report)} la joue dans sa moitié droite`,
      'takes-initiative': (report) => `${generalFr(report)} prend l’initiative`,
    },
    purposes: { initiative: 'pour l’initiative' },
    causes: { initiative: 'par une initiative manquée' },
    refusals: {
      'card-must-wait':
        'Seules les cartes placées sous le jeton peuvent être distribuées, ou bien une Sortie aérienne ou une Contre-attaque prise dans la main',
      'cards-left-to-deal':
        'Le commandant distribue au moins une carte, et toutes celles du jeton qui peuvent l’être',
      'general-is-busy':
        'Un général reçoit une carte tactique, ou deux cartes de section pour des moitiés différentes',
      'must-keep-a-card': 'Le commandant doit garder une carte en main',
      'played-alone': 'Cette carte se joue sans aucune autre',
      'too-many-cards': 'Ce tour ne peut pas compter une carte de plus',
      'wrong-front': 'Cette unité n’est pas sur le front du général',
      'wrong-half': 'Ce n’est pas la moitié du front qui revient à cette carte',
      'wrong-role': 'Cette carte ne peut pas être confiée à ce rôle',
    },
    notes: {
      'dealt-to': ({ roles }) =>
        roles.length > 3
          ? 'le commandant ou n’importe quel général la joue'
          : roles[0] === 'commander'
            ? 'le commandant la joue'
            : roles.length === 3
              ? 'elle peut être confiée à n’importe quel général'
              : `elle est confiée au ${roles.map((role) => GENERALS[role as Section]).join(' ou au ')}`,
      'in-front': (part) =>
        ({
          half: 'il la joue dans une moitié de son front, qui lui tient lieu de section',
          'each-half': 'les deux moitiés de son front lui tiennent lieu de sections',
          whole: 'il la joue sur son propre front',
        })[part],
      'repeats-facing-role': 'elle rejoue une carte du rôle qui fait face à son joueur',
      'one-flank': 'il ne donne que les ordres de son propre flanc',
      'commander-draws': (count) =>
        `en fin de tour, le commandant pioche ${count} cartes, dans la limite de sa main`,
      'generals-roll': 'elle se joue seule, et chaque général lance les dés pour son front',
    },
  },
};
