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
  begun: 'The drums roll. They fight on their own now.',
  over: (time: string): string => `All over in ${time}.`,
  remarks: {
    overcome: (from, to, factor) => `克 ${from} overcomes ${to}: hits ×${factor}`,
    feed: (from, to, factor) => `生 ${from} feeds ${to}: hits ×${factor}, and heals`,
  } as CycleLines,
  lessons: {
    overcome: (from, to, factor) => `See the red 克? ${from} overcomes ${to}, and hits it ×${factor}.`,
    feed: (from, to, factor) => `The thread is 生: ${from} feeds ${to}, which heals and hits ×${factor}.`,
  } as CycleLines,
  power: ({ name, power }: { name: string; power: string }): string =>
    `Watch the circle: ${name} calls ${power}!`,
  rage: 'Rage! No more healing, and every hit is harder.',
  standing: (name: string, alive: number, percent: number): string =>
    `${name}: ${alive} standing, ${percent}% health.`,
  failure: {
    title: 'The fight has stopped',
    cause: 'The browser could not keep it running. Nothing is lost: it will go on from where it was.',
  },
  report: {
    health: (most: string): string => `Health, from ${most}`,
    course: (name: string, from: string, to: string): string => `${name}: health went from ${from} to ${to}.`,
    dealt: 'Dealt',
    taken: 'Taken',
  },
};
