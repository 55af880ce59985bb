// A browser wakes the page for several frames round each start and end of an animation. So all of a turn's
// animations start and end together, and each one's own timing is written into its keyframes.

export interface Cue {
  element: Element;
  /** The first and the last name every property that the others do. */
  frames: Keyframe[];
  /** In milliseconds, from the start of the turn. */
  start: number;
  end: number;
}

/** The cue's keyframes, held still before its start and after its end. */
export function stretched({ frames, start, end }: Omit<Cue, 'element'>, total: number): Keyframe[] {
  const timed = frames.map((frame, i) => ({
    ...frame,
    offset: (start + (frame.offset ?? i / (frames.length - 1)) * (end - start)) / total,
  }));
  return [{ ...frames[0], offset: 0 }, ...timed, { ...frames.at(-1), offset: 1 }];
}
