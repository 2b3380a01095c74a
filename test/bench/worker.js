import { parentPort, workerData } from 'node:worker_threads';
import { Bench } from 'tinybench';
import { WORKS } from './works.js';

const MILLISECONDS = 400;

const work = await WORKS[workerData]();

parentPort.on('message', () => {
  let done = 0;
  const bench = new Bench({ time: MILLISECONDS, iterations: 1, warmup: false, throws: true });
  bench.add('work', () => void (done += work()), {
    async: false,
    beforeAll: () => void (done = 0),
  });
  const [task] = bench.runSync();
  parentPort.postMessage((1000 * done) / task.result.totalTime);
});
parentPort.postMessage('ready');
