/** Columns to the right, and rows down. */
export type Step = readonly [right: number, down: number];

const offset = ([right, down]: Step, share = 1, lift = 0): string =>
  `${right * 100 * share}% ${down * 100 * share - lift}%`;

export interface TimedFrames {
  /** The first and the last name every property that the others do. */
  frames: Keyframe[];
  /** In milliseconds, from the start of the turn. */
  start: number;
  end: number;
}

/**
 * The keyframes, held still before their start and after their end. A browser wakes the page for several frames
 * round each start and end of an animation, so all of a turn's animations start and end together.
 */
export function stretched({ frames, start, end }: TimedFrames, total: number): Keyframe[] {
  const timed = frames.map((frame, i) => ({
    ...frame,
    offset: (start + (frame.offset ?? i / (frames.length - 1)) * (end - start)) / total,
  }));
  return [{ ...frames[0], offset: 0 }, ...timed, { ...frames.at(-1), offset: 1 }];
}

export const DROP: Keyframe[] = [
  { translate: '0 -32%', scale: '0.92 1.12', easing: 'ease-in' },
  { translate: '0 0', scale: '1.2 0.78', offset: 0.3 },
  { scale: '0.95 1.06', offset: 0.65 },
  { translate: '0 0', scale: 1 },
];

export const POP: Keyframe[] = [
  { opacity: 0, scale: 0.4, easing: 'ease-out' },
  { opacity: 1, scale: 1.32, offset: 0.3 },
  { scale: '1.04 0.92', offset: 0.65 },
  { opacity: 1, scale: 1 },
];

export const FADE_IN: Keyframe[] = [{ opacity: 0 }, { opacity: 1 }];
export const VANISH: Keyframe[] = [
  { opacity: 1, scale: 1 },
  { opacity: 0, scale: 1.4 },
];
export const SHRINK: Keyframe[] = [
  { opacity: 1, scale: 1 },
  { opacity: 0, scale: '1.2 0.2' },
];

export const SHAKE: Keyframe[] = [0, -9, 8, -6, 4, 0].map((x) => ({ translate: `${x}% 0` }));
export const NUDGE: Keyframe[] = ['0 0', '-1% 1.2%', '0.9% -0.7%', '-0.4% 0.4%', '0 0'].map((translate) => ({
  translate,
}));

export const FLOAT: Keyframe[] = [
  { opacity: 0, translate: '0 -25%', scale: 0.6 },
  { opacity: 1, translate: '0 -52%', scale: 1.15, offset: 0.12 },
  { opacity: 1, scale: 1, offset: 0.7 },
  { opacity: 0, translate: '0 -155%', scale: 1 },
];

// Inside an SVG, only `transform` runs off the main thread.
export const BLINK: Keyframe[] = [1, 0.1, 1].map((open) => ({ transform: `scaleY(${open})` }));
export const FLICK: Keyframe[] = [0, -16, 10, 0].map((angle) => ({
  transform: `translate(42px, 53px) rotate(${angle}deg) translate(-42px, -53px)`,
}));

export const slide = (step: Step): Keyframe[] => [
  { opacity: 1, translate: '0 0', scale: 1, easing: 'ease-in' },
  { opacity: 1, translate: offset(step, 0.92), scale: 0.85, offset: 0.85 },
  { opacity: 0, translate: offset(step), scale: 0.7 },
];

export const hop = (step: Step): Keyframe[] => [
  { translate: offset(step, -1), scale: 1 },
  { translate: offset(step, -0.5, 28), scale: '0.94 1.08', offset: 0.4 },
  { translate: '0 0', scale: '1.12 0.86', offset: 0.78 },
  { translate: '0 0', scale: 1 },
];

export const BURST: Keyframe[] = [
  { opacity: 0, scale: 0.2 },
  { opacity: 1, scale: 0.45, offset: 0.1, easing: 'ease-out' },
  { opacity: 1, offset: 0.6 },
  { opacity: 0, scale: 1 },
];

/** It spreads to `cells` across. */
export const ring = (cells: number): Keyframe[] => [
  { opacity: 0, scale: 0.5 },
  { opacity: 1, scale: 1, offset: 0.08, easing: 'ease-out' },
  { opacity: 0, scale: cells },
];

export const REFUSAL: Keyframe[] = SHAKE.map((frame, i) => ({
  ...frame,
  opacity: i < SHAKE.length - 1 ? 1 : 0,
}));
