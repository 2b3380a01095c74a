import { createRecorder, createRng } from 'hexfront';
import { readBattle, type OpenedFile } from './battles.js';
import { isAsking } from './confirm.js';
import { byId } from './dom.js';
import { guardDoubleClicks } from './double-click.js';
import { label, showLabels } from './labels.js';
import { Match } from './match.js';
import { clearProblem, reporting, showProblem } from './problem.js';
import { wholeRecording } from './recording.js';
import { keepLanguage } from './saved-language.js';
import { download, keepInTab, keptInTab } from './saving.js';
import { addBattle, readSetup, showSetup } from './setup.js';
import { showTable } from './table.js';

const BOT_PACE = 350;

const query = new URLSearchParams(location.search);
let match: Match | undefined;
let changes = 0;

function onChange(): void {
  changes++;
  showTable(match!);
}

function show(page: 'setup' | 'table'): void {
  for (const id of ['setup', 'table']) byId(id).hidden = id !== page;
  byId('new').dataset.label = match && page === 'setup' ? 'back' : 'newGame';
  showLabels();
}

function start(): void {
  const { kit, scenario, saved, options, seats, answersAll } = readSetup();
  const rng = createRng(query.get('seed') ?? crypto.getRandomValues(new Uint32Array(4)).join());
  const recording =
    saved?.resume() ?? wholeRecording(createRecorder(kit.game, scenario, options, rng));
  if (match?.isUnsaved && match.toAct !== null && !confirm(label('abandon'))) return show('table');
  match?.stopBots();
  const pace = Number(query.get('pace') ?? BOT_PACE);
  match = new Match({ kit, recording, seats, answersAll, rng, pace, onChange });
  show('table');
  match.goOn();
}

function offer(file: OpenedFile): void {
  try {
    addBattle(readBattle(file));
    clearProblem();
    showSetup();
    show('setup');
  } catch (error) {
    showProblem(error, file.name);
  }
}

async function open(file: File | undefined): Promise<void> {
  if (file) offer({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
}

function showAll(): void {
  showLabels();
  showSetup();
  if (match) showTable(match);
}

byId('setup').onsubmit = (event) => {
  event.preventDefault();
  reporting(start)();
};
byId('new').onclick = () => show(match && byId('table').hidden ? 'table' : 'setup');
byId('undo').onclick = () => match!.undo();
byId('redo').onclick = () => match!.redo();
byId('save').onclick = () => download(match!);
byId('language').onchange = byId('names').onchange = showAll;
byId('zoom').oninput = () =>
  byId('board').style.setProperty('--zoom', byId<HTMLInputElement>('zoom').value);
guardDoubleClicks(byId('table'), () => `${changes} ${isAsking()}`);

const picker = byId<HTMLInputElement>('file');
byId('open').onclick = () => picker.click();
picker.onchange = () =>
  void open(picker.files?.[0])
    .catch(showProblem)
    .then(() => (picker.value = ''));
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  open(event.dataTransfer?.files[0]).catch(showProblem);
});
addEventListener('error', ({ error, message }) => showProblem(error ?? message));
addEventListener('beforeunload', (event) => {
  if (match?.isUnsaved && match.toAct !== null) event.preventDefault();
});
addEventListener('pagehide', () => match && keepInTab(match));

keepLanguage(byId<HTMLSelectElement>('language'));
showAll();
const beforeReload = keptInTab();
if (beforeReload) offer(beforeReload);
