type CycleLine = (from: string, to: string) => string;

export default {
  pause: 'Pause',
  paused: 'Paused',
  skip: 'Skip',
  skipToResult: 'Skip to the result',
  speed: 'Speed',
  numbers: 'Damage numbers',
  closeReplay: 'Close the replay',
  seeMoment: 'See it',
  seconds: (seconds: string): string => `${seconds} s`,
  /** By a guardian's kind, and the same in every language: a name is its emblem. */
  brush: { goumang: '句芒', zhurong: '祝融', houtu: '后土', rushou: '蓐收', xuanming: '玄冥' } as Record<
    string,
    string
  >,
  title: (name: string, power?: string): string => (power ? `${name} · ${power}` : name),
  enters: (name: string): string => `The ground trembles. ${name} has come!`,
  skipEntrance: 'Skip the entrance',
  begun: 'The drums roll. Charge!',
  /** By the element that overcomes, or that feeds. */
  remarks: {
    overcome: {
      wood: 'Roots split the soil: Wood overcomes Earth!',
      fire: 'The blade melts: Fire overcomes Metal!',
      earth: 'The dam holds: Earth overcomes Water!',
      metal: 'The axe bites deep: Metal overcomes Wood!',
      water: 'A hiss of steam: Water overcomes Fire!',
    },
    feed: {
      wood: 'Wood feeds Fire, and the flames leap.',
      fire: 'Fire feeds Earth, rich with warm ash.',
      earth: 'Earth feeds Metal from its deep veins.',
      metal: 'Metal feeds Water, like dew on a blade.',
      water: 'Water feeds Wood, and new leaves open.',
    },
  },
  tips: {
    overcome: (from, to) => `See the red 克? ${from} overcomes ${to}, and hits it harder.`,
    feed: (from, to) => `See the green thread? ${from} feeds ${to}, which heals and hits harder.`,
  } as Record<'overcome' | 'feed', CycleLine>,
  power: (name: string, power: string): string => `${name} readies ${power}!`,
  rage: 'A long fight turns to rage: no wound heals, and blows fall harder.',
  endings: {
    easy: 'The gong sounds. It was never in doubt.',
    hard: 'The gong sounds, and the dust settles.',
    narrow: 'The gong sounds. Decided by a whisker!',
    time: 'Dusk falls, and the fresher army holds the stage.',
    draw: 'The gong sounds, and neither side has yielded.',
  },
  standing: (name: string, alive: number, percent: number): string =>
    `${name}: ${alive} standing, ${percent}% health.`,
  failure: {
    title: 'The fight has stopped',
    cause: 'Your browser dropped it midway. Nothing is lost: the armies will pick up where they left off.',
  },
  report: {
    health: (most: string): string => `Each army’s health, from ${most}`,
    course: (name: string, from: string, to: string): string =>
      `${name} marched in with ${from} health, and left with ${to}.`,
    champion: (name: string): string => `${name}: champion`,
    dealt: 'Dealt',
    taken: 'Taken',
  },
};
