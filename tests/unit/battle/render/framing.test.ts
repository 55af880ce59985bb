import { expect, test } from 'vitest';
import { levelById, LEVELS as ALL_LEVELS } from '../../../../src/lib/battle/campaign';
import { BODY } from '../../../../src/lib/battle/render/bodies';
import { shotFor, WHOLE_FLOOR } from '../../../../src/lib/battle/render/camera';
import { Cast } from '../../../../src/lib/battle/render/cast';
import { RULES, STATE } from '../../../../src/lib/battle/rules';
import { isLast } from '../../../../src/lib/battle/worker/messages';
import { Recording } from '../../../../src/lib/battle/worker/recording';
import { solutionOf } from '../../../fixtures/battle-solutions';

function* filmed(level) {
  const { enemy, arena } = levelById(level);
  const units = [...solutionOf(level), ...enemy];
  const recording = new Recording(units, arena);
  let shot = WHOLE_FLOOR;
  for (let frame = recording.jumpTo(0); !isLast(frame); frame = recording.advance(10)) {
    shot = shotFor(units, arena, frame, shot);
    yield {
      units,
      arena,
      frame,
      shot,
      living: [...units.keys()].filter((i) => frame.state[i] !== STATE.dead),
    };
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
    for (const { units, arena, frame, shot, living } of filmed(level)) {
      const cast = new Cast(units, arena);
      cast.receive({ ...frame, jumped: true });
      cast.move(1, shot, 0);
      const { actors } = cast;
      if (frame.tick === 0) expect(actors).toMatchObject(units.map(({ x, y }) => ({ x, y })));
      if (frame.tick < RULES.ticksPerSecond) continue;
      for (const i of living)
        gaps.push(
          Math.min(
            ...living
              .filter((j) => j !== i)
              .map((j) => Math.hypot(actors[i].x - actors[j].x, actors[i].y - actors[j].y)),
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
    for (const { units, arena, frame, shot, living } of filmed(level)) {
      const cast = new Cast(units, arena);
      cast.receive({ ...frame, jumped: true });
      cast.move(1, shot, 0);
      for (const { x, y, radius } of living.map((i) => cast.actors[i]))
        for (const rock of arena.terrain.rocks)
          expect(
            Math.hypot(x - rock.x * cast.spread, y + radius * BODY.feet - rock.y * cast.spread),
          ).toBeGreaterThan(rock.radius * cast.spread);
    }
  },
);
