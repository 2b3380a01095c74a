import { createRng, fulda, memoir44, reduce, type GameStore } from 'hexfront';
import { produce } from 'immer';

// Only compiled: each line is a reducer that a host would write.

declare const store: {
  game: memoir44.State;
  view: memoir44.View;
  maybe: memoir44.State | null;
  battle: fulda.State;
  seen: fulda.View;
  campaign: fulda.campaign.Campaign;
  match: GameStore<fulda.State>;
};
const rng = createRng(1);

export const next = () =>
  produce(store, (d) => {
    d.game = memoir44.createGame(d.game.scenario, {}, rng);
    d.game = memoir44.applyAction(d.game, memoir44.legalActions(d.game)[0]!, rng);
    d.view = memoir44.playerView(d.game, 'axis');
    d.game = memoir44.sampleState(d.view, rng);
    d.maybe = memoir44.load(memoir44.save(d.game));
    d.maybe = memoir44.applyAction(d.maybe, { type: 'decline' }, rng);
    d.battle = fulda.createGame(d.battle.scenario, {}, rng);
    d.battle = fulda.applyAction(d.battle, fulda.legalActions(d.battle)[0]!, rng);
    d.seen = fulda.playerView(d.battle, 'nato');
    d.battle = fulda.sampleState(d.seen, rng);
    d.battle = fulda.load(fulda.save(d.battle));
    d.campaign = fulda.campaign.createCampaign('grand');
    d.campaign = fulda.campaign.applyCampaignAction(d.campaign, { type: 'abandon-battle' });
    d.match = reduce(fulda, d.match, { type: 'decline' });
    // @ts-expect-error One game's state is not the other's.
    d.battle = memoir44.load('');
    // @ts-expect-error A view is not a state.
    d.game = memoir44.playerView(d.game, 'axis');
  });
