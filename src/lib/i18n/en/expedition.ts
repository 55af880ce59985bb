import { counted } from '../numbers';

/** A name, and one line that holds a number from the rules. */
type Described = Record<string, { name: string; line: (amount: number) => string }>;

export default {
  day: (day: number): string => `Day ${day}`,
  dayOf: (day: number, days: number): string => `Day ${day} of ${days}`,
  lanterns: (lit: number, all: number): string => `${lit} of ${counted(all, 'lantern')} lit`,
  ranks: ['Spirit', 'Specialist', 'Master', 'Guardian'],
  spirit: (element: string): string => `${element} spirit`,
  master: (specialist: string): string => `Master ${specialist}`,
  rainbow: 'Rainbow',
  schools: {
    wayfarers: {
      name: 'Wayfarers',
      line: (times) => `New stalls are free ${times === 1 ? 'once' : `${times} times`} a day.`,
    },
    forge: { name: 'Smiths', line: (bagua) => `Specialists cost ${bagua} bagua less at the market.` },
    'herb-garden': { name: 'Healers', line: (percent) => `A fed unit heals ${percent}% more each second.` },
    kiln: {
      name: 'Potters',
      line: (percent) => `Every unit starts with a shield of ${percent}% of its health.`,
    },
    'water-mill': {
      name: 'Millers',
      line: (moves) => `${moves === 1 ? 'One move a day costs' : `${moves} moves a day cost`} no step.`,
    },
  } as Described,
  trials: {
    'open-road': {
      name: 'Open Road',
      line: (lanterns) => `Fair weather, and ${counted(lanterns, 'lantern')}.`,
    },
    'lean-year': { name: 'Lean Year', line: (bagua) => `Every stall asks ${bagua} bagua more.` },
    wrath: { name: 'Wrath', line: (percent) => `Guardians are ${percent}% mightier.` },
    veterans: { name: 'Veterans', line: (percent) => `Every foe’s camp is ${percent}% stronger.` },
    omens: { name: 'Ill Omens', line: (charms) => `Foes with charms carry ${charms} more.` },
  } as Described,
  formations: {
    wall: 'Wall and Archers',
    battery: 'Firework Battery',
    flankers: 'Twin Blades',
    grove: 'Deep Grove',
    tide: 'Rising Tide',
    wedge: 'Iron Wedge',
    wildfire: 'Wildfire',
    tortoise: 'Tortoise Shell',
    geese: 'Flying Geese',
    crane: 'Crane’s Wings',
    snake: 'Long Snake',
    champion: 'Two Champions',
    swarm: 'Bee Swarm',
    ambush: 'Ambush',
    steam: 'Boiling Pot',
    wheel: 'Fivefold Wheel',
    'spring-court': 'Spring Court',
    'summer-court': 'Summer Court',
    'middle-court': 'Middle Court',
    'autumn-court': 'Autumn Court',
    'winter-court': 'Winter Court',
  } as Record<string, string>,
  trigrams: {
    heaven: 'Heaven',
    earth: 'Earth',
    thunder: 'Thunder',
    wind: 'Wind',
    water: 'Water',
    fire: 'Fire',
    mountain: 'Mountain',
    lake: 'Lake',
  },
  /** A trigram's title from its character and its image, and a hexagram's from its name and its English meaning. */
  trigram: (name: string, image: string): string => `${name} ${image}`,
  hexagram: (name: string, meaning: string): string => `${name} ${meaning}`,
  /** Under its tile, where there is room for only one of the two. */
  hexagramLabel: (name: string, meaning: string): string => meaning,
  /** The two halves of a charm's sentence, by the trigram below and the one above. */
  when: {
    heaven: (): string => 'At its first hit',
    earth: (): string => 'When a neighbour falls',
    thunder: (hits: number): string => `Every ${hits} overcoming hits`,
    wind: (seconds: number): string => `Every ${seconds} s`,
    water: (): string => 'On first falling below half',
    fire: (): string => 'On felling a foe',
    mountain: (hits: number): string => `Every ${hits} hits taken`,
    lake: (seconds: number): string => `Every ${seconds} s of being fed`,
  },
  what: {
    heaven: (percent: number): string => `hits ${percent}% harder from then on`,
    earth: (percent: number): string => `heals ${percent}% of its health`,
    thunder: (percent: number): string => `calls lightning on the weakest foe, for ${percent}% of its attack`,
    wind: (seconds: number): string => `hits twice as fast for ${seconds} s`,
    water: (seconds: number): string => `freezes its target for ${seconds} s`,
    fire: (percent: number): string => `burns the foes around it, for ${percent}% of its attack`,
    mountain: (percent: number): string => `raises a shield of ${percent}% of its health`,
    lake: (percent: number): string => `heals its neighbours by ${percent}% of its health`,
  },
  sentence: (when: string, what: string): string => `${when}, a unit ${what}.`,
  /** What a trigram does above, before a lower one has given it a number. */
  does: {
    heaven: 'Hits harder',
    earth: 'Heals itself',
    thunder: 'Calls lightning',
    wind: 'Hits faster',
    water: 'Freezes its target',
    fire: 'Burns nearby foes',
    mountain: 'Raises a shield',
    lake: 'Heals neighbours',
  },
  fired: (times: number): string => (times === 1 ? 'Fired once' : `Fired ${times} times`),
};
