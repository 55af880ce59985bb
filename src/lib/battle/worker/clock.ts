import { BEAT_MS, isLast, type Command, type Frame } from './messages';
import { Recording } from './recording';

/** A longer gap means that the worker was put to sleep, and is not made up. */
const MOST_BEATS_LATE = 6;

/** Runs a fight by the clock, and returns what obeys the page's commands. */
export function createClock(post: (frame: Frame) => void): (command: Command) => void {
  let recording: Recording;
  let speed = 0;
  let due = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Waits for a turn of the timer, so that a drag of the scrubber plays only its latest seek. */
  let sought: number | undefined;
  let ended = false;

  function beat(): void {
    const now = performance.now();
    let beats = 1 + Math.max(0, Math.floor((now - due) / BEAT_MS));
    if (beats > MOST_BEATS_LATE) [beats, due] = [1, now];
    const frame = sought === undefined ? recording.advance(beats * speed) : recording.jumpTo(sought);
    due = frame.jumped ? performance.now() + BEAT_MS : due + beats * BEAT_MS;
    sought = undefined;
    ended = isLast(frame);
    post(frame);
    schedule();
  }

  function schedule(): void {
    clearTimeout(timer);
    if (sought !== undefined) timer = setTimeout(beat);
    else if (speed && !ended) timer = setTimeout(beat, Math.max(0, due - performance.now()));
  }

  return (command) => {
    if (command.kind === 'start') {
      recording = new Recording(command.placements, command.arena);
      if (command.foresee) recording.jumpTo(Infinity);
    }
    if (command.kind === 'run') {
      if (!speed) due = performance.now() + BEAT_MS;
      speed = command.speed;
    } else sought = command.tick;
    schedule();
  };
}
