import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { levelById } from '../../../../src/lib/battle/campaign';
import { Playback, SILENCE_MS } from '../../../../src/lib/battle/controller/playback';
import { createCommentary, HOLD_BEATS } from '../../../../src/lib/battle/controller/playback-commentary';
import { simulate } from '../../../../src/lib/battle/rules';
import { createClock } from '../../../../src/lib/battle/worker/clock';
import { isLast } from '../../../../src/lib/battle/worker/messages';
import { solutionOf } from '../../../fixtures/battle-solutions';

const { enemy, arena } = levelById(6);
const placements = [...solutionOf(6), ...enemy];
let worker;

/** The real clock behind a worker's face. */
class FakeWorker {
  alive = true;
  postMessage = createClock((data) => this.alive && this.onmessage({ data }));
  terminate = () => (this.alive = false);
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('Worker', function () {
    return (worker = new FakeWorker());
  });
});
afterEach(() => vi.useRealTimers());

function play(speed) {
  const [frames, onfail] = [[], vi.fn()];
  const onframe = (frame) => frames.push(frame);
  const playback = new Playback({ placements, arena, foresee: false, onframe, onfail });
  playback.open();
  playback.run(speed);
  return { playback, frames, onfail };
}

test.each([
  ['throws', () => worker.onerror(new Event('error'))],
  ['falls silent', () => (worker.alive = false)],
])('a worker that %s is reported once, and the next goes on from the same tick', (_, kill) => {
  const { playback, frames, onfail } = play(1);
  vi.advanceTimersByTime(3000);
  kill();
  vi.advanceTimersByTime(3 * SILENCE_MS);
  expect(onfail).toHaveBeenCalledOnce();

  const { tick } = frames.splice(0).at(-1);
  playback.open();
  vi.runAllTimers();
  expect(frames[0].tick).toBe(tick);
  expect(frames.at(-1).summary.outcome).toEqual(simulate(placements, arena));
  expect(onfail).toHaveBeenCalledOnce();
});

test('a worker that cannot be made is a failure', () => {
  vi.stubGlobal('Worker', undefined);
  expect(play(1).onfail).toHaveBeenCalledOnce();
});

test('silence is no failure while paused or closed', () => {
  const { playback, onfail } = play(0);
  vi.advanceTimersByTime(2 * SILENCE_MS);
  playback.run(1);
  playback.close();
  vi.advanceTimersByTime(2 * SILENCE_MS);
  expect([onfail.mock.calls, worker.alive]).toEqual([[], false]);
});

test('a frame on its way at a skip is dropped', () => {
  const { playback, frames } = play(1);
  vi.advanceTimersByTime(1000);
  const late = frames.splice(0).at(-1);
  playback.seek(Infinity);
  worker.onmessage({ data: late });
  vi.runAllTimers();
  expect(frames.map(isLast)).toEqual([true]);
});

test('the commentary names the guardian’s power, says nothing twice, and leaves time to read', () => {
  const { frames } = play(1);
  vi.runAllTimers();
  const said = frames
    .map(createCommentary(placements))
    .flatMap((remark, at) => (remark ? [{ at, line: `${remark.kind} ${remark.element}` }] : []));
  const lines = said.map(({ line }) => line);
  expect(lines).toContain('power wood');
  expect(lines).toEqual([...new Set(lines)]);
  for (let i = 1; i < said.length; i++)
    expect(said[i].at - said[i - 1].at).toBeGreaterThanOrEqual(0.4 * HOLD_BEATS);
});
