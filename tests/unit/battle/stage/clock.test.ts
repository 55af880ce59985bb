import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LEVELS } from '../../../../src/lib/battle/campaign';
import { FIRST_RULESET } from '../../../../src/lib/battle/content';
import { EVENT, EVENT_SIZE, simulate } from '../../../../src/lib/battle/rules/engine';
import { createClock } from '../../../../src/lib/battle/stage/clock';
import { ARRIVAL } from '../../../../src/lib/battle/stage/entrances';
import { BEAT_MS, FIELDS, isLast } from '../../../../src/lib/battle/stage/frame';
import { SPEEDS } from '../../../../src/lib/battle/stage/messages';
import { solutionOf } from '../../../fixtures/battle-solutions';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const fightOf = ({ id, enemy, arena }) => ({
  ruleset: FIRST_RULESET,
  placements: [...solutionOf(id), ...enemy],
  arena,
});

/** A clock at its first frame. `send` gives the latest frame after some milliseconds, or once all is still. */
function start(level = LEVELS[1], options = {}) {
  const frames = [];
  const obey = createClock((frame) => frames.push(frame));
  function send(command, ms) {
    obey(command);
    if (ms === undefined) vi.runAllTimers();
    else vi.advanceTimersByTime(ms);
    return frames.at(-1);
  }
  send({ kind: 'start', setup: fightOf(level), tick: 0, foresee: false, ...options });
  return { frames, obey, send };
}

const pictureOf = (frame) => FIELDS.map((field) => [...frame[field]]);
const eventsOf = (frames) => frames.flatMap(({ events }) => [...events]);

test.each(LEVELS)('level $id ends as simulate says: at every speed, skipped and replayed', (level) => {
  const skipped = start(level).send({ kind: 'seek', tick: Infinity });
  expect(skipped.summary.outcome).toEqual(simulate(fightOf(level)));
  for (const speed of SPEEDS)
    expect(start(level).send({ kind: 'run', speed }).summary).toEqual(skipped.summary);

  const replay = start(level, { foresee: true });
  expect(replay.frames).toMatchObject([{ tick: 0, summary: skipped.summary }]);
  expect(pictureOf(replay.send({ kind: 'run', speed: 1 }))).toEqual(pictureOf(skipped));
});

test.each(SPEEDS)('at ×%i a second holds thirty frames, and no event is dropped', (speed) => {
  const [fast, slow] = [start(), start()];
  expect(fast.send({ kind: 'run', speed }, 1000 + BEAT_MS / 2).tick).toBe(30 * speed);
  expect(fast.frames).toHaveLength(31);
  slow.send({ kind: 'run', speed: 1 });
  expect(eventsOf(fast.frames)).toEqual(eventsOf(slow.frames));
  expect(eventsOf(fast.frames).filter((_, i) => i % EVENT_SIZE === 0)).toContain(EVENT.death);
  expect(fast.frames.filter(isLast)).toHaveLength(1);
});

test('a paused fight runs no timer, and does not make up the time', () => {
  const { send } = start();
  const { tick } = send({ kind: 'run', speed: 1 }, 510);
  expect(send({ kind: 'run', speed: 0 }, 150).tick).toBe(tick);
  expect(vi.getTimerCount()).toBe(0);
  expect(send({ kind: 'run', speed: 1 }, BEAT_MS + 2).tick).toBe(tick + 1);
});

test.each([
  ['a short delay is made up', 3.5 * BEAT_MS, 4],
  ['a sleep is not', 60_000, 1],
])('%s', (_, lateMs, tick) => {
  const { obey, frames } = start();
  obey({ kind: 'run', speed: 1 });
  const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + BEAT_MS + lateMs);
  vi.advanceTimersToNextTimer();
  now.mockRestore();
  expect(frames.at(-1).tick).toBe(tick);
});

test('a seek either way shows what playing showed, and a drag plays only its latest', () => {
  const played = start();
  played.send({ kind: 'run', speed: 1 });
  const { obey, send, frames } = start();
  for (const tick of [200, 40, 41]) {
    obey({ kind: 'seek', tick: 300 });
    expect(pictureOf(send({ kind: 'seek', tick }))).toEqual(pictureOf(played.frames[tick]));
  }
  expect(frames.map(({ tick }) => tick)).toEqual([0, 200, 40, 41]);
});

test('the summary charts health from full to the outcome, and what one side dealt the other took', () => {
  const { health, outcome, units } = start().send({ kind: 'seek', tick: Infinity }).summary;
  const total = (side, key) => units.reduce((sum, unit) => sum + (unit.side === side ? unit[key] : 0), 0);
  for (const side of [0, 1]) {
    expect(health[side].at(-1)).toBe(outcome.health[side]);
    expect(health[side][0]).toBeGreaterThan(outcome.health[side]);
    expect(total(side, 'dealt')).toBeGreaterThan(0);
    expect(total(side, 'dealt')).toBeCloseTo(total(1 - side, 'taken'), 0);
  }
});

const GUARDED = LEVELS.filter(({ enemy }) => enemy.some((unit) => unit.guardian));

test.each(GUARDED)(
  'on level $id each guardian arrives and shows its power once, which changes nothing',
  (level) => {
    const [entered, plain] = [start(level, { entrances: true }), start(level)];
    expect(entered.send({ kind: 'run', speed: 4 }).summary).toEqual(
      plain.send({ kind: 'run', speed: 4 }).summary,
    );

    const entrance = entered.frames.filter((frame) => frame.entrance);
    const guardians = fightOf(level).placements.flatMap((unit, i) => (unit.guardian ? [i] : []));
    expect(entrance.every(({ tick }) => tick === 0)).toBe(true);
    expect(entrance.flatMap(({ events }) => (events.length ? [[events[0], events[1]]] : []))).toEqual(
      guardians.flatMap((unit) => [ARRIVAL, EVENT.warning, EVENT.power].map((event) => [event, unit])),
    );
  },
);

test('an entrance gives way at once to a tap, a skip and a pause', () => {
  function entering() {
    const clock = start(GUARDED[0], { entrances: true });
    expect(clock.send({ kind: 'run', speed: 1 }, 500).entrance).toBeDefined();
    return clock;
  }
  expect(entering().send({ kind: 'skipEntrances' }, BEAT_MS + 1).tick).toBe(1);
  expect(isLast(entering().send({ kind: 'seek', tick: Infinity }, 1))).toBe(true);
  const { frames, send } = entering();
  const held = frames.at(-1);
  expect(send({ kind: 'run', speed: 0 }, 5000)).toBe(held);
});
