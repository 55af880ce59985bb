import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { levelById } from '../../../../src/lib/battle/campaign';
import { FIRST_RULESET } from '../../../../src/lib/battle/content';
import { placementOf, simulate } from '../../../../src/lib/battle/rules/engine';
import { HOLD_BEATS } from '../../../../src/lib/battle/stage/commentary';
import { Playback, SILENCE_MS } from '../../../../src/lib/battle/stage/playback';
import { serveStage } from '../../../../src/lib/battle/stage/service';
import { DRUMMER, TEST_RULESET } from '../../../fixtures/battle-ruleset';
import { solutionOf } from '../../../fixtures/battle-solutions';

const { enemy, arena } = levelById(6);
const setup = { ruleset: FIRST_RULESET, placements: [...solutionOf(6), ...enemy], arena };
let worker;

/** The real service behind a worker's face. */
class FakeWorker {
  alive = true;
  posted = [];
  postMessage = serveStage((data) => {
    this.posted.push(data);
    if (this.alive) this.onmessage({ data });
  });
  terminate = () => (this.alive = false);
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('Worker', function () {
    return (worker = new FakeWorker());
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function play(speed, fight = setup) {
  const [statuses, sounds, onfail] = [[], [], vi.fn()];
  const playback = new Playback(
    { setup: fight, tick: 0 },
    {
      onstatus: (status) => statuses.push(status),
      onsounds: (heard) => sounds.push(...heard),
      ondrawn() {},
      onfail,
    },
  );
  playback.open();
  playback.run(speed);
  return { playback, statuses, sounds, onfail };
}

test.each([
  ['throws', () => worker.onerror(new Event('error'))],
  ['falls silent', () => (worker.alive = false)],
])('a worker that %s is reported once, and the next goes on from the same tick', (_, kill) => {
  const { playback, statuses, onfail } = play(1);
  vi.advanceTimersByTime(3000);
  kill();
  vi.advanceTimersByTime(3 * SILENCE_MS);
  expect(onfail).toHaveBeenCalledOnce();

  const { tick } = statuses.splice(0).at(-1);
  playback.open();
  vi.runAllTimers();
  expect(statuses[0].tick).toBe(tick);
  expect(statuses.at(-1).summary.outcome).toEqual(simulate(setup));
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

test('a status on its way at a skip is dropped', () => {
  const { playback, statuses } = play(1);
  vi.advanceTimersByTime(1000);
  const late = statuses.splice(0).at(-1);
  playback.seek(Infinity);
  worker.onmessage({ data: { status: late } });
  vi.runAllTimers();
  expect(statuses.map(({ ended }) => ended)).toEqual([true]);
});

test('a pause brings the figures up to its picture', () => {
  const { playback, statuses } = play(1);
  vi.advanceTimersByTime(1520);
  playback.run(0);
  expect(statuses.at(-1).tick).toBe(45);
});

test('the page is sent frames only where the worker cannot draw, and words about once a second', () => {
  const framesSent = () => worker.posted.filter(({ frame }) => frame).length;
  const { ticks } = simulate(setup);
  play(1);
  vi.runAllTimers();
  expect(framesSent()).toBe(ticks + 1);

  vi.stubGlobal('OffscreenCanvas', class {});
  const { statuses } = play(1);
  vi.runAllTimers();
  expect(framesSent()).toBe(0);
  expect(statuses.length).toBeGreaterThan(ticks / 30);
  expect(statuses.length).toBeLessThan(ticks / 15);
});

test('a new kind’s power and a side’s charm are heard by what they do', () => {
  const charm = {
    id: 'balm',
    when: { on: 'hit', every: 2 },
    then: { at: 'self', does: [{ type: 'heal', amount: 5 }] },
  };
  const { sounds, statuses } = play(1, {
    ruleset: TEST_RULESET,
    placements: [placementOf(DRUMMER, 0, { x: 0, y: 60 }), { element: 'wood', side: 1, x: 0, y: -60 }],
    arena,
    sides: [{ abilities: [] }, { abilities: [charm] }],
  });
  vi.runAllTimers();
  expect(sounds).toContainEqual({
    kind: 'ability',
    id: 'drumroll',
    element: 'earth',
    action: 'shield',
    grand: false,
  });
  expect(sounds).toContainEqual({
    kind: 'ability',
    id: 'balm',
    element: 'wood',
    action: 'heal',
    grand: false,
  });
  expect(statuses.map(({ remark }) => remark)).toContainEqual({ kind: 'power', unitKind: 'drummer' });
});

test('the commentary names the guardian’s power, says nothing twice, and leaves time to read', () => {
  const { statuses } = play(1);
  vi.runAllTimers();
  const said = statuses.flatMap(({ remark, tick }) =>
    remark ? [{ at: tick, line: Object.values(remark).join(' ') }] : [],
  );
  const lines = said.map(({ line }) => line);
  expect(lines).toContain('power goumang');
  expect(lines).toEqual([...new Set(lines)]);
  for (let i = 1; i < said.length; i++)
    expect(said[i].at - said[i - 1].at).toBeGreaterThanOrEqual(0.4 * HOLD_BEATS);
});
