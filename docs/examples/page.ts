import { createRng, memoir44 } from 'hexfront';
import { heuristicBot } from 'hexfront/bots';
import { memoir44Words, renderMemoir44 } from 'hexfront/render';

const board = document.getElementById('board')!;
const buttons = document.getElementById('buttons')!;
const log = document.getElementById('log')!;
const words = memoir44Words('en');
const bot = heuristicBot(memoir44);
const [rng, botRng] = [createRng(Math.random()), createRng(Math.random())];
let state = memoir44.createGame(memoir44.scenarios[0]!, { houseRules: 'all' }, rng);

function play(action: memoir44.Action): void {
  state = memoir44.applyAction(state, action, rng);
  const view = memoir44.playerView(state, 'allies');
  for (const event of view.events) log.prepend(`${words.event(view, event)}\n`);
  show();
}

/** The hexes to click for an action: its unit's, then its target's or its destination. */
function clicksFor(action: memoir44.Action): number[] {
  const hexes = 'unit' in action ? [state.units[action.unit]!.hex] : [];
  if ('target' in action) hexes.push(state.units[action.target]!.hex);
  if ('other' in action) hexes.push(state.units[action.other]!.hex);
  if ('hex' in action) hexes.push(action.hex);
  if ('to' in action) hexes.push(action.to);
  return hexes.filter((hex) => hex >= 0);
}

function show(clicked: number[] = []): void {
  const view = memoir44.playerView(state, 'allies');
  const open = memoir44
    .legalActions(view)
    .filter((action) => clicked.every((hex, i) => clicksFor(action)[i] === hex));
  const ready = open.filter((action) => clicksFor(action).length === clicked.length);
  if (clicked.length > 0 && open.length === 1 && ready[0]) return play(ready[0]);

  const next = [...new Set(open.flatMap((action) => clicksFor(action)[clicked.length] ?? []))];
  board.innerHTML = renderMemoir44(view, {
    highlights: next.map((at) => ({ at, kind: 'choice' })),
  });
  board.onclick = ({ target }) => {
    const hex = Number((target as Element).closest('[data-hex]')?.getAttribute('data-hex'));
    if (memoir44.toAct(view) === 'allies') show(next.includes(hex) ? [...clicked, hex] : []);
  };

  buttons.replaceChildren(view.outcome ? words.outcome(view.outcome) : words.prompt(view));
  for (const action of ready) {
    const button = buttons.appendChild(document.createElement('button'));
    button.textContent = words.action(view, action);
    button.onclick = () => play(action);
  }

  if (memoir44.toAct(state) === 'axis') {
    const theirs = memoir44.playerView(state, 'axis');
    setTimeout(() => play(bot.choose(theirs, memoir44.legalActions(theirs), botRng)), 300);
  }
}

show();
