import { Entrances } from './entrances';
import { BEAT_MS, isLast, type Frame } from './frame';
import type { ClockCommand } from './messages';
import { Recording } from './recording';

/** A longer gap means that the worker was put to sleep, and is not made up. */
const MOST_BEATS_LATE = 6;

/** Runs a fight by the clock, and returns what obeys the page's commands. */
export function createClock(onframe: (frame: Frame) => void): (command: ClockCommand) => void {
  let recording: Recording;
  let entrances: Entrances | undefined;
  let speed = 0;
  let due = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Waits for a turn of the timer, so that a drag of the scrubber plays only its latest seek. */
  let sought: number | undefined;
  let ended = false;

  function nextFrame(beats: number): Frame {
    if (sought !== undefined) return recording.jumpTo(sought);
    // An entrance keeps its own pace, or at ×4 nobody could read the name.
    return entrances?.advance(beats) ?? recording.advance(beats * speed);
  }

  function beat(): void {
    const now = performance.now();
    let beats = 1 + Math.max(0, Math.floor((now - due) / BEAT_MS));
    if (beats > MOST_BEATS_LATE) [beats, due] = [1, now];
    const frame = nextFrame(beats);
    due = frame.jumped ? performance.now() + BEAT_MS : due + beats * BEAT_MS;
    sought = undefined;
    ended = isLast(frame);
    onframe(frame);
    schedule();
  }

  function schedule(): void {
    clearTimeout(timer);
    if (sought !== undefined) timer = setTimeout(beat);
    else if (speed && !ended) timer = setTimeout(beat, Math.max(0, due - performance.now()));
  }

  return (command) => {
    switch (command.kind) {
      case 'start':
        recording = new Recording(command.setup);
        entrances = command.entrances && command.tick === 0 ? new Entrances(command.setup) : undefined;
        if (command.foresee) recording.jumpTo(Infinity);
        sought = command.tick;
        break;
      case 'run':
        if (!speed) due = performance.now() + BEAT_MS;
        speed = command.speed;
        break;
      case 'seek':
        [sought, entrances] = [command.tick, undefined];
        break;
      case 'skipEntrances':
        entrances = undefined;
    }
    schedule();
  };
}
