import { expect, test } from 'vitest';
import {
  createRecorder,
  createRng,
  loadPlayerRecord,
  memoir44,
  playerRecord,
  replay,
} from '../../../src/index.js';
import { renderMemoir44 } from '../../../src/render/index.js';

const MARKUP = '"><script>x</script>';
const recorder = createRecorder(memoir44, memoir44.scenarios[0], {}, createRng(1));
const copy = playerRecord(memoir44, recorder.record(), 'allies');

test('a copy that is sound only at its ends gives no unsound view', () => {
  const setId = (value) => ({ patches: [{ op: 'replace', path: ['units', 0, 'id'], value }] });
  const forged = loadPlayerRecord(
    memoir44,
    JSON.stringify({ ...copy, steps: [setId(MARKUP), setId(0)] }),
  );
  expect(() => replay(memoir44, forged, 1)).toThrow(
    expect.objectContaining({ code: 'invalid-record' }),
  );
  expect(replay(memoir44, forged, 2).units[0].id).toBe(0);
});

test("markup in the place of a unit's id stays text in the picture", () => {
  const [first, ...rest] = copy.view.units;
  const svg = renderMemoir44({ ...copy.view, units: [{ ...first, id: MARKUP }, ...rest] });
  expect(svg).not.toContain('<script');
});
