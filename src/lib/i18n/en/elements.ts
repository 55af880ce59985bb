interface AbilityFacts {
  /** How often it fires: in seconds, or in whatever else it counts. */
  every: number;
  /** Of its first action that has one. A status lasts this many seconds. */
  amount: number;
  /** The names of the only elements that it reaches. */
  only: string[];
}

interface FeatureFacts {
  /** The name of the element that it spares. */
  spares: string;
  /** In hundredths: what is left of a unit's speed, of its hits, and of the damage that it takes. */
  speed: number;
  hit: number;
  taken: number;
  range: number;
  burn: number;
}

export default {
  /** The same characters in every language: they are the game's emblems. */
  brush: { wood: '木', fire: '火', earth: '土', metal: '金', water: '水', overcomes: '克', feeds: '生' },
  names: { wood: 'Wood', fire: 'Fire', earth: 'Earth', metal: 'Metal', water: 'Water' },
  bagua: 'Bagua',
  figures: { health: 'Health', hit: 'Attack', range: 'Range', speed: 'Speed' },
  overcomes: (name: string): string => `Overcomes ${name}`,
  feeds: (name: string): string => `Feeds ${name}`,
  hunts: (name: string): string => `Hunts ${name}.`,
  guards: (name: string): string => `Guards allied ${name}.`,
  /** By id, each kind of unit but the five plain spirits. */
  kinds: {
    goumang: 'Goumang',
    zhurong: 'Zhurong',
    houtu: 'Houtu',
    rushou: 'Rushou',
    xuanming: 'Xuanming',
    herbalist: 'Herbalist',
    firecracker: 'Firecracker',
    lion: 'Stone Lion',
    blade: 'Flying Blade',
    wave: 'Wave',
  },
  /** What each specialist is for. */
  roles: {
    herbalist: 'Stays behind and heals the most hurt.',
    firecracker: 'Lobs a blast at the thickest crowd.',
    lion: 'Draws foes in, and shrugs off heavy blows.',
    blade: 'Leaps on the farthest foe.',
    wave: 'Sweeps a rank back from those who feed it.',
  },
  /** By id, each feature of terrain: a line for a briefing, and its figures. */
  features: {
    thicket: {
      name: 'Thicket',
      line: ({ spares }: FeatureFacts): string => `Brambles hold back all but ${spares}.`,
      describes: ({ speed }: FeatureFacts): string => `The rest walk at ${speed}% of their pace.`,
    },
    embers: {
      name: 'Embers',
      line: ({ spares }: FeatureFacts): string => `Embers burn all but ${spares}.`,
      describes: ({ burn }: FeatureFacts): string => `The rest lose ${burn} health a second.`,
    },
    terrace: {
      name: 'Terrace',
      line: (): string => 'Whoever starts on a terrace holds it, and is harder to hurt.',
      describes: ({ range, taken }: FeatureFacts): string =>
        `Up there a unit reaches ${range} farther and takes ${100 - taken}% less damage.`,
    },
    ice: {
      name: 'Ice',
      line: ({ spares }: FeatureFacts): string => `On ice, all but ${spares} slip and strike feebly.`,
      describes: ({ hit }: FeatureFacts): string => `Their blows are ${100 - hit}% weaker.`,
    },
  },
  cliffs: { name: 'Narrows', line: 'The way is narrow: only a few can pass at once.' },
  abilities: {
    slow: { name: 'Slow', describes: (): string => 'Slows what it hits.' },
    weaken: {
      name: 'Weaken',
      describes: ({ only }: AbilityFacts): string => `Weakens ${only.join(' and ')}.`,
    },
    renewal: {
      name: 'Spring’s Return',
      describes: ({ every, amount }: AbilityFacts): string =>
        `Every ${every} seconds, until late in the fight, he heals each ally near him by ${amount}.`,
    },
    skyfire: {
      name: 'Skyfire',
      describes: ({ every, amount }: AbilityFacts): string =>
        `Every ${every} seconds he marks your thickest crowd, then burns all inside the mark for ${amount}.`,
    },
    quake: {
      name: 'Earthquake',
      describes: ({ every, amount }: AbilityFacts): string =>
        `Every ${every} seconds she hits all who stand close for ${amount} and throws them back.`,
    },
    axe: {
      name: 'Autumn Axe',
      describes: ({ every, amount }: AbilityFacts): string =>
        `Every ${every} seconds he throws his axe at your farthest unit, for ${amount}.`,
    },
    frost: {
      name: 'Deep Frost',
      describes: ({ every, amount }: AbilityFacts): string =>
        `Every ${every} seconds he freezes nearby unfed foes for ${amount} seconds.`,
    },
    remedy: {
      name: 'Remedy',
      describes: ({ every, amount }: AbilityFacts): string =>
        `Every ${every} seconds, until late in the fight, it heals the most hurt ally in reach by ${amount}.`,
    },
    blast: {
      name: 'Blast',
      describes: ({ every, amount }: AbilityFacts): string =>
        `Every ${every} seconds it marks the thickest crowd, then blasts all inside the mark for ${amount}.`,
    },
    roar: {
      name: 'Roar',
      describes: ({ every, amount }: AbilityFacts): string =>
        `Every ${every} seconds it draws nearby foes to itself for ${amount} seconds.`,
    },
    leap: {
      name: 'Leap',
      describes: ({ every, amount }: AbilityFacts): string =>
        `Once, after ${every} seconds, it leaps on the farthest foe for ${amount}.`,
    },
    surge: {
      name: 'Surge',
      describes: ({ every, amount }: AbilityFacts): string =>
        `Every ${every} seconds it hits the foes round its target for ${amount}, sweeps them back and stops their feeding.`,
    },
  },
};
