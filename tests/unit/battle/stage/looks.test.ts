import { expect, test } from 'vitest';
import { chapterOf, levelsOf } from '$lib/battle/campaign';
import { ELEMENTS_2, SPECIALISTS } from '$lib/battle/content';
import { EVENT, placementOf, powerOf } from '$lib/battle/rules/engine';
import { abilityLookOf } from '$lib/battle/stage/ability-looks';
import { WHOLE_FLOOR } from '$lib/battle/stage/camera';
import { drawingOf, DRAWINGS } from '$lib/battle/stage/drawings';
import { forEachEvent } from '$lib/battle/stage/frame';
import { warningsOf } from '$lib/battle/stage/powers';
import { Recording } from '$lib/battle/stage/recording';
import { StageState } from '$lib/battle/stage/state';
import { patchLayers } from '$lib/battle/stage/terrain-art';
import { playFightSound } from '$lib/battle/ui/fight/sounds';

const CHARMS = 'heaven earth thunder wind water fire mountain lake'.split(' ').map((name) => `charm-${name}`);
const put = (id, side, x, y) =>
  placementOf(
    ELEMENTS_2.kinds.find((kind) => kind.id === id),
    side,
    { x, y },
  );
const howManyDiffer = (things) => new Set(things.map((thing) => JSON.stringify(thing))).size;

/** Each picture of a fight between a specialist with a friend and two foes, up to the one in which its power fires. */
function picturesUntilPower(id) {
  const placements = [
    put(id, 0, 0, 90),
    put('earth', 0, 40, 20),
    put('metal', 1, 40, -20),
    put('wood', 1, -60, -240),
  ];
  const setup = { ruleset: ELEMENTS_2, arena: ELEMENTS_2.floors.standard, placements };
  const [recording, state] = [new Recording(setup), new StageState(setup)];
  const pictures = [];
  for (let fired = false; !fired && !state.frame.summary;) {
    state.receive(recording.advance(1));
    forEachEvent(state.frame, (event, unit) => (fired ||= event === EVENT.power && unit === 0));
    for (const share of [0, 0.5]) {
      state.move(share, WHOLE_FLOOR, 16);
      const warns = warningsOf(state).length > 0;
      pictures.push({ fired, warns, x: state.units[0].x, y: state.units[0].y });
    }
  }
  return pictures;
}

test('every kind has a drawing of its own, and so has each specialist’s master', () => {
  const masters = SPECIALISTS.map(({ id, element }) => ({ id: 'any', element, drawnAs: id, rank: 3 }));
  const kinds = [...ELEMENTS_2.kinds, ...masters];
  expect(howManyDiffer(kinds.map(drawingOf))).toBe(kinds.length);
  expect(drawingOf({ id: 'any', element: 'earth', drawnAs: 'lion', rank: 2 })).toBe(DRAWINGS.lion);
  expect(drawingOf({ id: 'any', element: 'earth', rank: 3 })).toBe(DRAWINGS.earth);
});

test.each(SPECIALISTS.map(({ id }) => id))('a %s is seen to warn for the second before its power', (id) => {
  const pictures = picturesUntilPower(id);
  expect(pictures.at(-1).fired).toBe(true);
  expect(pictures.slice(-62, -2).filter(({ warns }) => warns)).toHaveLength(60);
});

test('a blade is seen to fly to its mark, and never jumps back', () => {
  const flight = picturesUntilPower('blade').slice(-40);
  const steps = flight.slice(1).map(({ x, y }, nth) => Math.hypot(x - flight[nth].x, y - flight[nth].y));
  expect(flight[0].y - flight.at(-1).y).toBeGreaterThan(100);
  expect(Math.max(...steps)).toBeLessThan(20);
});

test('each specialist’s power and each charm has a sign and a sound of its own', () => {
  const charms = CHARMS.map((id) => ({ id, then: { at: 'self', does: [] } }));
  const abilities = [...SPECIALISTS.map(powerOf), ...charms];
  const signs = abilities.map((ability) => abilityLookOf(ability, 'wood').sign);
  const sounds = abilities.map(({ id, then }) => {
    const strokes = [];
    const instruments = new Proxy(
      {},
      {
        get:
          (_, name) =>
          (...how) =>
            strokes.push([name, how]),
      },
    );
    playFightSound(instruments, { kind: 'ability', id, element: 'wood', action: then.does[0]?.type });
    return strokes;
  });
  expect(howManyDiffer(signs.filter(Boolean))).toBe(abilities.length);
  expect(howManyDiffer(sounds.filter(({ length }) => length))).toBe(abilities.length);
});

test('each level stands in its chapter’s place, and each feature of terrain is drawn in its own way', () => {
  for (const { id, arena } of levelsOf(2)) expect(arena.place).toBe(chapterOf(id).element);
  const features = [...Object.keys(ELEMENTS_2.features), 'one with no drawing'];
  const box = { left: 0, top: 0, right: 90, bottom: 60 };
  expect(howManyDiffer(features.map((feature) => patchLayers({ feature, ...box })))).toBe(features.length);
});
