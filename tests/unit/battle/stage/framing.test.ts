import { expect, test } from 'vitest';
import { levelById, LEVELS as ALL_LEVELS } from '../../../../src/lib/battle/campaign';
import { FIRST_RULESET } from '../../../../src/lib/battle/content';
import { STATE, TICKS_PER_SECOND } from '../../../../src/lib/battle/rules/engine';
import { BODY } from '../../../../src/lib/battle/stage/bodies';
import { shotFor, WHOLE_FLOOR } from '../../../../src/lib/battle/stage/camera';
import { isLast } from '../../../../src/lib/battle/stage/frame';
import { Recording } from '../../../../src/lib/battle/stage/recording';
import { StageState } from '../../../../src/lib/battle/stage/state';
import { solutionOf } from '../../../fixtures/battle-solutions';

function* filmed(level) {
  const { enemy, arena } = levelById(level);
  const units = [...solutionOf(level), ...enemy];
  const setup = { ruleset: FIRST_RULESET, placements: units, arena };
  const recording = new Recording(setup);
  let shot = WHOLE_FLOOR;
  for (let frame = recording.jumpTo(0); !isLast(frame); frame = recording.advance(10)) {
    const state = new StageState(setup);
    state.receive({ ...frame, jumped: true });
    shot = shotFor(state, shot);
    state.move(1, shot, 0);
    const living = [...units.keys()].filter((i) => frame.state[i] !== STATE.dead);
    yield { units, arena, frame, shot, state, living };
  }
}

const LEVELS = [2, 6, 10, 14, 18, 22];

test.each(LEVELS)(
  'on level %i the camera closes in, keeps the living in view and never leaves the floor',
  (level) => {
    const film = [...filmed(level)];
    expect(film[0].shot).toBe(WHOLE_FLOOR);
    expect(Math.max(...film.map(({ shot }) => shot.zoom))).toBeGreaterThan(1.5);
    for (const { arena, frame, shot, living } of film)
      for (const [axis, half] of [
        ['x', arena.width / 2],
        ['y', arena.height / 2],
      ]) {
        expect(Math.abs(shot[axis])).toBeLessThanOrEqual((shot.zoom - 1) * half + 1e-9);
        for (const i of living) expect(Math.abs(frame[axis][i] * shot.zoom + shot[axis])).toBeLessThan(half);
      }
  },
);

test.each(LEVELS)(
  'on level %i bodies start where they were placed, and a second later stand well apart',
  (level) => {
    const gaps = [];
    for (const { units, frame, state, living } of filmed(level)) {
      const shown = state.units;
      if (frame.tick === 0) expect(shown).toMatchObject(units.map(({ x, y }) => ({ x, y })));
      if (frame.tick < TICKS_PER_SECOND) continue;
      for (const i of living)
        gaps.push(
          Math.min(
            ...living
              .filter((j) => j !== i)
              .map((j) => Math.hypot(shown[i].x - shown[j].x, shown[i].y - shown[j].y)),
          ),
        );
    }
    // The rules let units come within 28 of each other, and a body is drawn about 40 wide.
    expect(gaps.filter((gap) => gap < 36).length / gaps.length).toBeLessThan(0.02);
  },
);

test.each(ALL_LEVELS.filter(({ arena }) => arena.terrain?.rocks?.length).map(({ id }) => id))(
  'on level %i no body is drawn standing on a rock',
  (level) => {
    for (const { arena, state, living } of filmed(level)) {
      for (const { x, y, radius } of living.map((i) => state.units[i]))
        for (const rock of arena.terrain.rocks)
          expect(
            Math.hypot(x - rock.x * state.spread, y + radius * BODY.feet - rock.y * state.spread),
          ).toBeGreaterThan(rock.radius * state.spread);
    }
  },
);
