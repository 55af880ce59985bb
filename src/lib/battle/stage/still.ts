// Pictures that do not move, drawn on the page by the code that draws a fight.
import { kindOf, STATE, type FightSetup } from '../rules/engine';
import { Camera } from './camera';
import { displayFor } from './display';
import { drawStage } from './draw';
import { DRAWINGS } from './drawings';
import { BLEED } from './floor';
import { standingFrame, type Frame, type Summary } from './frame';
import { drawingNameOf } from './masters';
import { Painter } from './painter';
import { loadPictures } from './pictures';
import { StageState } from './state';

const PICTURE_WIDTH = 864;
/** The moment of the cheer that a picture catches, in seconds. */
const MID_CHEER = 1;

function drawFrame(painter: Painter, setup: FightSetup, frame: Frame, seconds = 0): void {
  const state = new StageState(setup);
  const camera = new Camera();
  state.receive(frame);
  state.clock = seconds;
  camera.follow(state);
  state.move(1, camera.shot, 0);
  drawStage(painter, state, camera);
}

/** Resolves once `drawDeployment` has the pictures that it needs. */
export const loadDeployment = ({ ruleset, placements, arena }: FightSetup): Promise<unknown> =>
  loadPictures([
    ...placements.map((unit) => drawingNameOf(kindOf(ruleset, unit), DRAWINGS)),
    ...(arena.terrain?.rocks?.length ? ['rock'] : []),
  ]);

/** The units where they were placed: exactly a fight's first picture. */
export const drawDeployment = (painter: Painter, setup: FightSetup): void =>
  drawFrame(painter, setup, standingFrame(setup));

/** The stage at a fight's end, with the winners cheering, for sharing. It is clear round the rim. */
export async function pictureOf(
  setup: FightSetup,
  summary: Summary,
  width = PICTURE_WIDTH,
): Promise<HTMLCanvasElement> {
  const { arena } = setup;
  const height = Math.round((width * (arena.height / arena.width + 2 * BLEED)) / (1 + 2 * BLEED));
  const frame = { ...standingFrame(setup), tick: summary.outcome.ticks, summary };
  summary.units.forEach(({ end: { x, y, health } }, i) => {
    [frame.x[i], frame.y[i], frame.health[i]] = [x, y, health];
    if (health <= 0) frame.state[i] = STATE.dead;
  });
  const canvas = document.createElement('canvas');
  await loadPictures();
  const painter = new Painter(canvas, displayFor(arena, width, height), arena);
  drawFrame(painter, setup, frame, MID_CHEER);
  painter.floor.release();
  return canvas;
}
