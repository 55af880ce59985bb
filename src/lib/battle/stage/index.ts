/**
 * The stage plays and draws any fight: see docs/architecture.md.
 *
 * - A fight: `new Playback(start, listeners)`, `open` it, give it a canvas through `watchDisplay`, and `run` it.
 * - Units standing: `loadDeployment`, then `drawDeployment` with a `Painter` for the canvas.
 * - The end of a fight, to share: `pictureOf`.
 *
 * A canvas covers the floor and `BLEED` of its width on every side. A screen that needs only the units' drawings
 * imports `./drawings`, and so loads none of this.
 */
export { BODY } from './bodies';
export type { Remark } from './commentary';
export { watchDisplay, type Display } from './display';
export { MOTIFS } from './element-looks';
export { BLEED } from './floor';
export type { Summary } from './frame';
export { SPEEDS, type FightSound, type Speed, type Start, type Status } from './messages';
export { Painter } from './painter';
export { Playback } from './playback';
export { SIDE_PAINT } from './sides';
export { SHAPES } from './shapes';
export { SIDES, squadsOf, standingsOf, total, type Standing } from './standings';
export { drawDeployment, loadDeployment, pictureOf } from './still';
