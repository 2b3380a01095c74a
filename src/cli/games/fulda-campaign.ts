import {
  fuldaCampaign,
  type CampaignPosition,
  type CampaignView,
  type FuldaCampaignTypes,
} from '../../fulda/campaign-game/index.js';
import { battleInProgress } from '../../fulda/campaign-game/play.js';
import { isOpening } from '../../fulda/campaign-game/progress.js';
import { fuldaCampaignWords } from '../../render/campaign/game-words.js';
import type { Narrator } from '../../render/narrator.js';
import { endingLines } from '../log.js';
import type { GameDescription } from './description.js';
import { FULDA } from './fulda.js';

const words = fuldaCampaignWords('en');

/** Which battle of the campaign is held, counting from 1. */
const countOf = (position: CampaignPosition): number =>
  position.campaign.results.length + (battleInProgress(position) ? 1 : 0);

/** The title of the battle in progress, its briefing and what was carried over to it. */
function battleHeading(position: CampaignPosition): string[] {
  const battle = battleInProgress(position);
  if (!battle) return [];
  const count = `${countOf(position)} of ${position.scenario.battles.length}`;
  return [`=== Battle ${count}: ${battle.scenario.name} ===`, ...FULDA.headingLines(battle)];
}

function narrator(): Narrator<CampaignPosition> {
  let told = FULDA.narrator();
  return {
    tell(position) {
      if (!position.battle) return [];
      if (!isOpening(position)) return told.tell(position.battle);
      told = FULDA.narrator();
      return ['', ...battleHeading(position), ...told.tell(position.battle)];
    },
    flush: () => told.flush(),
  };
}

const boardText = ({ battle }: CampaignPosition): string =>
  battle ? FULDA.boardText(battle) : 'No battle has begun.';

function stopLines(view: CampaignView): string[] | null {
  const { battle } = view;
  if (!battle) return [];
  if (!battle.outcome) return null;
  return [
    '',
    ...boardText(view).split('\n'),
    '',
    ...endingLines(FULDA, battle.outcome, battle.turn),
    '',
    `=== ${words.name(view.scenario)}: ${view.outcome ? 'the result' : 'so far'} ===`,
    ...words.summary(view),
  ];
}

/** A whole campaign, for people to play. Only a session takes it, so it is not among `GAMES`. */
export const FULDA_CAMPAIGN: GameDescription<FuldaCampaignTypes> = {
  id: fuldaCampaign.id,
  title: FULDA.title,
  game: fuldaCampaign,
  ownOptions: FULDA.ownOptions,
  gameOptions: ({ setUp }, person) => ({ setUp, chooser: person }),
  flagsText: (settings) => FULDA.flagsText(settings),
  sideName: (side) => words.side(side),
  scenarioName: ({ name }) => `${FULDA.title}. ${name}`,
  scenarioLines: ({ battles }) => battles.flatMap((battle) => FULDA.scenarioLines(battle)),
  scenarioJson: (scenario) => JSON.stringify(scenario),
  headingLines: (position) => [
    `Set-up: ${position.options.setUp}`,
    // The narrator gives the heading of a battle that has just begun.
    ...(isOpening(position) ? [] : battleHeading(position)),
  ],
  isSetUp: ({ battle }) => battle !== null && FULDA.isSetUp(battle),
  boardText,
  narrator,
  actionText: (position, action) => words.action(position, action),
  oddsText: ({ battle }, action) =>
    battle && action.type !== 'start-battle' ? FULDA.oddsText(battle, action) : null,
  handLines: ({ battle }) => (battle ? FULDA.handLines(battle) : ['Your hand: empty']),
  goalLines: ({ battle }) => (battle ? FULDA.goalLines(battle) : ['No battle has begun.']),
  situationText(view) {
    const battle = battleInProgress(view);
    return battle && FULDA.situationText(battle);
  },
  outcomeText: (outcome) => words.outcome(outcome),
  reasonLines: () => [],
  scoreText: ({ campaign }) => `battles fought: ${campaign.results.length}`,
  progressText(position) {
    const battle = battleInProgress(position);
    if (battle) return `in turn ${battle.turn} of battle ${countOf(position)}`;
    return position.battle ? `after battle ${countOf(position)}` : 'before the first battle';
  },
  stopLines,
};
