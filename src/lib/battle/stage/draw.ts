import { circlesOf, drawCircle, drawThrow, warningsOf } from './powers';
import type { Camera } from './camera';
import { drawCheerStars, drawFallenBanners, drawSpotlight } from './ceremony';
import { isLast } from './frame';
import type { Painter } from './painter';
import type { Particles } from './particles';
import type { StageState } from './state';
import { drawFeedSeals, drawLures, drawMissiles, drawThreads } from './strikes';
import { drawHealthBars, drawLiving, drawRinged, drawUnits } from './units';
import { drawWeather } from './weather';

/** One picture of the stage, from the floor up. Deployment, a fight and a picture to share all come from here. */
export function drawStage(painter: Painter, state: StageState, camera: Camera, particles?: Particles): void {
  const { frame, units } = state;
  painter.picture(camera, () => {
    const warnings = warningsOf(state);
    const drawCircles = (): void =>
      circlesOf(state, warnings).forEach((warning) => drawCircle(painter, state, warning));
    if (frame.entrance) {
      drawUnits(painter, state);
      drawSpotlight(painter, state, units[frame.entrance.unit]);
      drawCircles();
      drawLiving(painter, state, units[frame.entrance.unit]);
    } else if (isLast(frame)) {
      drawFallenBanners(painter, state);
      drawUnits(painter, state);
      drawCheerStars(painter, state);
    } else {
      drawCircles();
      drawLures(painter, state);
      drawThreads(painter, state);
      drawRinged(painter, state, false);
      drawUnits(painter, state);
      drawHealthBars(painter, state);
      drawFeedSeals(painter, state);
      drawMissiles(painter, state);
      drawRinged(painter, state, true);
    }
    drawWeather(painter, state);
    for (const warning of warnings) drawThrow(painter, state, warning);
    particles?.draw(painter);
  });
}
