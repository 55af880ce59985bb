export { BODY, SIDE_PAINT } from '../render/bodies';
export { MOTIFS } from '../render/motifs';
export { SHAPES } from '../render/sprites';
export { SPEEDS, type Speed, type Summary } from '../worker/messages';
