import { grouped, percent } from '../numbers';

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
  brush: { levels: 'Map', help: 'How to play', story: 'Five elements', feat: '奇' },
  start: {
    tagline: 'Every element has its match.',
    play: 'Play',
    map: 'Map',
    ways: 'Other ways in',
    resume: 'Continue',
    help: 'How to play',
    story: 'Story',
    free: 'Free battle',
    freeLocked: 'Win levels 1 and 2',
  },
  map: {
    stars: (all: number): string => `Stars, of ${all}`,
    level: (id: number): string => `Level ${id}`,
    easier: 'Easier',
    won: 'Won in this run',
    feat: (feat: string): string => `Feat done: ${feat}`,
    underWay: 'Fight under way',
    lastResult: (id: number): string => `Last result of level ${id}`,
    winFirst: (id: number): string => `Win level ${id} first`,
    clearFirst: (chapter: string): string => `Clear “${chapter}” first`,
    again: 'Start again',
    againTitle: (chapter: string): string => `Start “${chapter}” again?`,
    againMeans: (bagua: number): string =>
      `You set out from its first level with ${grouped(bagua)} bagua. Your stars, seals and specialists stay with you.`,
    againDiscards: 'The fight under way is called off.',
  },
  help: {
    wheel: 'Tap an element',
    overcomes: (name: string, other: string, gives: number, takes: number): string =>
      `${name} overcomes ${other}: it strikes ${gives} times as hard, and feels only ${percent(takes)} of each blow in return.`,
    feeds: (name: string, other: string, fed: number, onFeeder: number): string =>
      `${name} feeds ${other}: side by side, your ${other} mends and strikes ${percent(fed - 1)} harder. Beware: their ${other} bites your ${name} ${percent(onFeeder - 1)} harder.`,
    topics: { steps: 'A battle', marks: 'Marks in a fight', stakes: 'Bagua and stars', terrain: 'Terrain' },
    scenes: (n: HelpNumbers): Record<string, [title: string, caption: string]> => ({
      scout: ['1. Read the enemy', 'They wait across the line, under indigo banners.'],
      place: [
        '2. Place your army',
        'Choose a spirit, then tap where it should stand. Drag it to think again.',
      ],
      fight: ['3. Fight', 'Now it is out of your hands, and luck has no say. The last side standing wins.'],
      overcome: ['Overcome', 'A red 克: someone has just met their match.'],
      feed: ['Fed', 'A green thread marked 生, from the ally that feeds it.'],
      hinder: [
        'Slowed, weakened',
        `Vines cut its pace to ${percent(n.slowedSpeed)}, and a falling arrow its blows to ${percent(n.weakenedHit)}. Both soon pass.`,
      ],
      warning: ['A ring on the ground', 'Something is about to land there. A broken ring is theirs.'],
      rage: [
        'Rage',
        `After ${n.rageSeconds} seconds tempers fray: no wound heals, and every blow is harder than the last.`,
      ],
      bagua: [
        'Bagua calls your army',
        `It all comes home after the fight. A first win adds ${n.firstWin} and a loss takes ${n.loss}. Run out, and that chapter starts again.`,
      ],
      stars: [
        'Win with less',
        `One star for a win, two or three for a smaller army. Each new star pays ${n.coinsPerStar} coins.`,
      ],
      feat: [
        'Do the feat',
        'A level may dare you to win it in a certain way. Do, and your seal goes on the map.',
      ],
      rocks: ['Rocks', 'Nobody stands on them. Units walk round.'],
      ground: [
        'Home ground',
        `Its own element strikes ${percent(n.favouredHit - 1)} harder there, and for ${n.favourSeconds} seconds after leaving.`,
      ],
    }),
    specialists: 'Five specialists',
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
      'Not everyone likes the quarrel. A herbalist, a firecracker, a stone lion, a flying blade and a wave each wait along the way. Beat them fairly, and they will come with you.',
      'You hold the bagua, the eight trigrams that can call any element to your side. Show the five what they forgot: each bows to one, and each needs another.',
    ],
  },
};
