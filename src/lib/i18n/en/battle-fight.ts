type CycleLine = (from: string, to: string, factor: number) => string;
type CycleLines = Record<'overcome' | 'feed', CycleLine>;

export default {
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  skip: 'Skip',
  skipToResult: 'Skip to the result',
  leave: 'Leave',
  speed: 'Speed',
  numbers: 'Damage numbers',
  closeReplay: 'Close the replay',
  seconds: (seconds: string): string => `${seconds} s`,
  begun: 'The drums roll. Charge!',
  over: (time: string): string => `Finished in ${time}.`,
  remarks: {
    overcome: (from, to, factor) => `克 ${from} overcomes ${to}: ×${factor} damage`,
    feed: (from, to, factor) => `生 ${from} feeds ${to}: healing and ×${factor} damage`,
  } as CycleLines,
  lessons: {
    overcome: (from, to, factor) => `Red 克: ${from} overcomes ${to} and deals ×${factor} damage.`,
    feed: (from, to, factor) => `Green 生 thread: ${from} feeds ${to}, for healing and ×${factor} damage.`,
  } as CycleLines,
  power: ({ name, power }: { name: string; power: string }): string =>
    `Watch the circle: ${name} casts ${power}!`,
  rage: 'Rage! Healing stops and every blow lands harder.',
  standing: (name: string, alive: number, percent: number): string =>
    `${name}: ${alive} standing, ${percent}% health.`,
  failure: {
    title: 'The fight has stopped',
    cause: 'The browser could not keep it running. Nothing is lost: it will pick up where it left off.',
  },
  report: {
    health: (most: string): string => `Army health, from ${most}`,
    course: (name: string, from: string, to: string): string => `${name}: health went from ${from} to ${to}.`,
    dealt: 'Dealt',
    taken: 'Taken',
  },
};
