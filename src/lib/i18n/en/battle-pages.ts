import { grouped } from '../numbers';

type HelpNumbers = Record<
  | 'slowedSpeed'
  | 'weakenedHit'
  | 'favouredHit'
  | 'rageSeconds'
  | 'favourSeconds'
  | 'firstWin'
  | 'loss'
  | 'coinsPerStar',
  number
>;

export default {
  brush: { levels: 'Level select', help: 'How to play', story: 'Five elements' },
  start: {
    tagline: 'Every element has its match.',
    play: 'Play',
    levels: 'Level select',
    resume: 'Back to the fight',
    help: 'How to play',
    story: 'Story',
    free: 'Free battle',
    freeLocked: 'Win levels 1 and 2 to unlock',
  },
  map: {
    stars: (all: number): string => `Stars, of ${all}`,
    level: (id: number): string => `Level ${id}`,
    easier: 'Easier',
    won: 'Won in this run',
    underWay: 'Fight under way',
    lastResult: (id: number): string => `Last result of level ${id}`,
    winFirst: (id: number): string => `Win level ${id} first`,
    clearFirst: (chapter: string): string => `Clear “${chapter}” first`,
    again: 'Start again',
    againTitle: (chapter: string): string => `Start “${chapter}” again?`,
    againMeans: (bagua: number): string =>
      `Bagua resets to ${grouped(bagua)} and you replay its levels. You keep your stars and everything you have unlocked.`,
    againDiscards: 'Your current fight will be lost.',
  },
  help: {
    wheel: 'Tap an element',
    overcomes: (name: string, other: string, gives: number, takes: number): string =>
      `${name} overcomes ${other}: it deals ×${gives} damage and takes only ×${takes}.`,
    feeds: (name: string, other: string, fed: number, onFeeder: number): string =>
      `${name} feeds ${other}: your nearby ${other} heals and deals ×${fed} damage. Enemy ${other} deals ×${onFeeder} to ${name}.`,
    topics: { steps: 'A battle', marks: 'Marks in a fight', stakes: 'Bagua and stars', terrain: 'Terrain' },
    scenes: (n: HelpNumbers): Record<string, [title: string, caption: string]> => ({
      scout: ['1. Read the enemy', 'They stand above the line, in dashed rings.'],
      place: ['2. Place your army', 'Tap an element, then your half. Drag a unit to move it.'],
      fight: ['3. Fight', 'It plays itself, with no luck in it. The last side standing wins.'],
      overcome: ['Overcome', 'A big number marked 克: a hit on the element it overcomes.'],
      feed: ['Fed', 'A green thread marked 生, from the ally that feeds it.'],
      hinder: [
        'Slowed, weakened',
        `Vines: speed ×${n.slowedSpeed}. Down arrow: damage ×${n.weakenedHit}. Both wear off.`,
      ],
      rage: ['Rage', `After ${n.rageSeconds} seconds healing stops and hits grow ever harder.`],
      bagua: [
        'Bagua is your budget',
        `Placing does not use it up. A first win adds ${n.firstWin} and a loss takes ${n.loss}. Run out, and that chapter starts again.`,
      ],
      stars: [
        'Win with less',
        `One star for a win, two or three for a cheaper army. Each new star pays ${n.coinsPerStar} coins.`,
      ],
      rocks: ['Rocks', 'Nobody stands on them. Units walk round.'],
      ground: [
        'Home ground',
        `Its own element deals ×${n.favouredHit} damage there, and for ${n.favourSeconds} seconds after leaving.`,
      ],
    }),
    guardians: 'Guardians',
    keyboard: 'Keys',
    pause: 'pause',
    tipsReplayed: 'The tips will show in your next battle.',
  },
  story: {
    /** The passage on the five elements in the Book of Documents. Every language shows it in Chinese. */
    original: {
      sentences: [
        '五行：一曰水，二曰火，三曰木，四曰金，五曰土。',
        '水曰润下，火曰炎上，木曰曲直，金曰从革，土爰稼穑。',
        '润下作咸，炎上作苦，曲直作酸，从革作辛，稼穑作甘。',
      ],
      source: '《尚书·洪范》',
    },
    translation: [
      'There are five elements: first water, second fire, third wood, fourth metal, fifth earth.',
      'Water soaks and sinks. Fire blazes and climbs. Wood bends and straightens. Metal yields and is remade. Earth takes the seed and gives the harvest.',
      'What sinks turns salty; what climbs, bitter; what bends, sour; what is remade, pungent; and the harvest, sweet.',
    ],
    source: '“The Great Plan”, in the Book of Documents',
    natures: {
      water: ['Soaks and sinks', 'Salty'],
      fire: ['Blazes and climbs', 'Bitter'],
      wood: ['Bends and straightens', 'Sour'],
      metal: ['Yields and is remade', 'Pungent'],
      earth: ['Sows and reaps', 'Sweet'],
    },
    why: 'Why they fight',
    tale: [
      'Once the five took turns, and the year went round. Then they heard the old book read aloud. “First, water,” said Water, rather too often. “Fifth?” said Earth.',
      'Now no season will give way to the next, and five guardians bar the road, each sure that theirs is the greatest.',
      'You hold the bagua, the eight trigrams that can call any element to the stone stage. Show them what they forgot: each bows to one, and each needs another.',
    ],
  },
};
