// What is drawn before and after the fighting: a guardian's entrance, and the winners' cheer.
import { STATE } from '../rules/engine';
import { PAINT } from './canvas';
import { MOTIFS } from './element-looks';
import { ENTRANCE } from './entrances';
import type { Painter } from './painter';
import type { ShownUnit, StageState } from './state';

const FULL_TURN = 2 * Math.PI;
const SPOTLIGHT = { fadeBeats: 8, rays: 14, radii: 5.5, waveBeats: 14 };
const ENTRANCE_LEAP = 330;

/** The stage then comes to rest, so that a result left open costs no battery. */
export const CHEER_SECONDS = 4;
const HOPS_PER_SECOND = 2.4;
const STARS = { each: 3, mostUnits: 10, seconds: 1.1 };

const clamp = (share: number): number => Math.max(0, Math.min(1, share));

/** How far above the floor a unit is, in the leap that brings it on. */
export function entranceLiftOf({ frame: { entrance }, ahead }: StageState, { index }: ShownUnit): number {
  if (entrance?.unit !== index) return 0;
  const way = clamp((entrance.beat + ahead - ENTRANCE.springs) / (ENTRANCE.lands - ENTRANCE.springs));
  return ENTRANCE_LEAP * 4 * way * (1 - way);
}

/** Dims the stage, and lights the entering unit's place with rays of its element. */
export const drawSpotlight = (painter: Painter, state: StageState, unit: ShownUnit): void =>
  painter.withinRim(() => paintSpotlight(painter, state, unit));

function paintSpotlight(painter: Painter, state: StageState, unit: ShownUnit): void {
  const { view, reducedMotion } = state;
  const beat = state.frame.entrance!.beat + state.ahead;
  const lit = clamp(Math.min(beat, ENTRANCE.ends - beat) / SPOTLIGHT.fadeBeats);
  const landed = clamp((beat - ENTRANCE.lands) / SPOTLIGHT.waveBeats);
  const context = painter.at();
  context.fillStyle = '#171a2e';
  context.globalAlpha = 0.62 * lit;
  context.fillRect(view.left, view.top, view.right - view.left, view.bottom - view.top);

  context.translate(unit.x, unit.y - unit.radius / 2);
  const reach = unit.radius * SPOTLIGHT.radii * (reducedMotion ? 1 : 1 - (1 - landed) ** 3);
  context.beginPath();
  for (let ray = 0; ray < SPOTLIGHT.rays; ray++) {
    const angle = (ray / SPOTLIGHT.rays) * FULL_TURN + (reducedMotion ? 0 : beat / 120);
    context.moveTo(0, 0);
    context.arc(0, 0, reach * (ray % 2 ? 0.75 : 1), angle, angle + FULL_TURN / SPOTLIGHT.rays / 2);
  }
  context.fillStyle = MOTIFS[unit.element].core;
  context.globalAlpha = 0.55 * lit * (reducedMotion ? landed : 1);
  context.fill();

  if (landed > 0 && !reducedMotion) {
    context.beginPath();
    context.ellipse(0, unit.radius * 1.2, reach, reach * 0.4, 0, 0, FULL_TURN);
    context.strokeStyle = PAINT.white;
    context.lineWidth = 5;
    context.globalAlpha = 1 - landed;
    context.stroke();
  }
}

const hasWon = ({ frame }: StageState, { side, index }: ShownUnit): boolean =>
  side === frame.summary?.outcome.winner && frame.state[index] !== STATE.dead;

/** 1 in the thick of the cheer, and 0 at either end of it. */
const strengthOf = ({ sinceEnd }: StageState): number =>
  clamp(3 * Math.min(sinceEnd, CHEER_SECONDS - sinceEnd));

/** A winner's hop, from −1 to 1: its height, signed by the way that it leans. */
export function cheerOf(state: StageState, unit: ShownUnit): number {
  if (state.reducedMotion || !hasWon(state, unit)) return 0;
  return strengthOf(state) * Math.sin((state.sinceEnd * HOPS_PER_SECOND + unit.index * 0.37) * Math.PI);
}

/** Under the winners: the banners of those who fell. */
export function drawFallenBanners(painter: Painter, state: StageState): void {
  const { units, frame, thinning, view, sinceEnd } = state;
  painter.context.globalAlpha = 0.7 * (frame.jumped ? 1 : clamp(sinceEnd));
  for (let i = 0; i < units.length; i += thinning) {
    const { x, feet, side } = units[i];
    const inView =
      x > view.left + 20 && x < view.right - 20 && feet > view.top + 14 && feet < view.bottom - 14;
    if (frame.state[i] === STATE.dead && inView) painter.stamp(painter.sprites.fallenBanner(side), x, feet);
  }
  painter.context.globalAlpha = 1;
}

/** Over the winners: the stars that they throw up. */
export function drawCheerStars(painter: Painter, state: StageState): void {
  const winners = state.units.filter((unit) => hasWon(state, unit));
  const step = Math.ceil(winners.length / STARS.mostUnits);
  for (let i = 0; i < winners.length; i += step)
    for (let nth = 0; nth < STARS.each; nth++) {
      const { x, crown, radius, index } = winners[i];
      const way = state.reducedMotion
        ? 0.5
        : (state.sinceEnd / STARS.seconds + nth / STARS.each + index * 0.29) % 1;
      const across = (nth - 1) * radius * (0.8 + 2 * way);
      const up = radius * (nth === 1 ? 0.9 + 1.6 * way : 5.5 * way * (0.85 - way));
      painter.context.globalAlpha = strengthOf(state) * clamp(4 * (1 - way));
      const size = 0.5 + 0.6 * Math.sin(way * Math.PI);
      painter.stamp(painter.sprites.shape('star'), x + across, crown - up, size, size, 3 * way);
    }
  painter.context.globalAlpha = 1;
}
