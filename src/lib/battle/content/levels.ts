import { ELEMENTS_1 } from './elements-1';
import { buildLevel, type Level, type LevelRow } from './level';

/** The ruleset that these levels are fought by. */
export const CAMPAIGN_RULESET = ELEMENTS_1;

/** Each is under its one idea. */
// prettier-ignore
const ROWS: LevelRow[] = [
  // Counters: water against the fire, fire against the metal.
  {
    id: 1,
    starsUnder: [900, 800],
    enemy: {
      fire: [[-110, -150], [-60, -150]],
      metal: [[30, -110], [80, -110], [130, -110]],
    },
  },
  // Feeding: a mixed army that stands together.
  {
    id: 2,
    starsUnder: [1500, 1400],
    enemy: {
      wood: [[30, -190], [-60, -240]],
      fire: [[-90, -190], [-30, -190]],
      earth: [[30, -110]],
      water: [[90, -190], [-30, -110]],
    },
  },
  // A swarm of wood, which metal cuts down.
  {
    id: 3,
    starsUnder: [1000, 900],
    enemy: {
      wood: [[-90, -90], [-30, -90], [30, -90], [90, -90], [-120, -140], [-60, -140], [0, -140],
        [60, -140], [120, -140], [0, -190]],
    },
  },
  // Bait: fire hunts wood, and can be led away from its trees to water.
  {
    id: 4,
    starsUnder: [1500, 1300],
    enemy: {
      wood: [[-120, -150], [-60, -150], [0, -150], [60, -150], [120, -150], [-90, -200], [90, -200],
        [-60, -245], [60, -245]],
      fire: [[-30, -200], [30, -200], [0, -240]],
    },
    rocks: [[-110, -50, 28], [110, -50, 28]],
  },
  // Ground: metal that starts on the ore outfights the grove.
  {
    id: 5,
    starsUnder: [2000, 1800],
    enemy: {
      wood: [[-90, -110], [-40, -110], [10, -110], [60, -110], [110, -110], [-65, -150], [-15, -150],
        [35, -150], [85, -150], [135, -150], [-40, -195], [60, -195], [-15, -240], [35, -240], [85, -240],
        [135, -240]],
      water: [[10, -195], [110, -195]],
    },
    grounds: [['wood', 50, -160, 90], ['metal', -95, 90, 60]],
  },
  // Goumang is slow. Far back, his fire arrives without his healing.
  {
    id: 6,
    starsUnder: [2800, 2700],
    guardian: ['wood', 0, -150],
    enemy: {
      wood: [[-130, -150], [130, -150], [-90, -170], [90, -170], [-50, -180], [50, -180], [0, -205],
        [-45, -225], [45, -225], [0, -250]],
      fire: [[0, -75], [-45, -100], [45, -100], [-90, -120], [90, -120]],
    },
    rocks: [[-105, 20, 26], [105, 20, 26]],
  },
  // Ground: water that starts on the spring.
  {
    id: 7,
    starsUnder: [900, 800],
    enemy: {
      fire: [[-135, -60], [135, -60], [-45, -100], [45, -100]],
    },
    grounds: [['water', 85, 190, 55]],
  },
  // A feeding chain to break: far back, the fire outruns the wood that feeds it.
  {
    id: 8,
    starsUnder: [1600, 1500],
    enemy: {
      wood: [[-75, -80], [-25, -80], [25, -80], [75, -80], [-120, -100], [120, -100], [0, -230]],
      fire: [[-50, -135], [0, -135], [50, -135], [0, -185]],
    },
  },
  // Two camps: crowd the near one before the far one arrives.
  {
    id: 9,
    starsUnder: [2100, 1900],
    enemy: {
      wood: [[-95, -120], [95, -250]],
      fire: [[-140, -70], [-95, -70], [-140, -120], [-75, -165], [50, -185], [95, -200], [140, -200],
        [140, -250]],
      earth: [[-120, -165], [50, -230]],
    },
    rocks: [[0, -90, 44], [40, 30, 30]],
  },
  // Zhurong burns crowds: spread out.
  {
    id: 10,
    starsUnder: [2700, 2600],
    guardian: ['fire', 0, -130],
    enemy: {
      wood: [[-110, -185], [110, -185], [-35, -190], [35, -190], [0, -265]],
      fire: [[-110, -105], [110, -105], [-70, -150], [70, -150], [0, -225]],
    },
    grounds: [['fire', 0, -130, 45]],
  },
  // A wall of earth, which fed wood breaks.
  {
    id: 11,
    starsUnder: [900, 800],
    enemy: {
      earth: [[-100, -80], [-50, -80], [0, -80], [50, -80], [100, -80]],
    },
    rocks: [[-100, -190, 30], [100, -190, 30]],
  },
  // A pass: wait well behind it, and they arrive a few at a time.
  {
    id: 12,
    starsUnder: [1500, 1400],
    enemy: {
      fire: [[0, -180]],
      earth: [[-25, -90], [25, -90], [0, -135], [-45, -150], [45, -150], [-40, -200], [40, -200]],
    },
    rocks: [[-88, -20, 54], [88, -20, 54]],
  },
  // A screen of earth: from the open flank, the faster metal comes out alone.
  {
    id: 13,
    starsUnder: [2100, 1900],
    enemy: {
      earth: [[-150, -50], [-105, -50], [-60, -50], [-15, -50], [30, -50], [-110, -110]],
      metal: [[-60, -110], [-10, -110], [40, -110], [90, -130], [-85, -160], [-35, -160], [15, -160],
        [65, -170]],
    },
    rocks: [[-40, 40, 32]],
  },
  // Houtu's quake falls short of wood’s range.
  {
    id: 14,
    starsUnder: [2700, 2600],
    guardian: ['earth', 0, -130],
    enemy: {
      wood: [[0, -255]],
      earth: [[-70, -110], [70, -110], [-110, -150], [110, -150], [-45, -180], [45, -180], [0, -220]],
    },
    grounds: [['wood', 0, 150, 60]],
  },
  // Ground: fire that starts in the forge, fed by wood.
  {
    id: 15,
    starsUnder: [1000, 800],
    enemy: {
      metal: [[-125, -100], [-75, -100], [-25, -100], [25, -100], [75, -100], [125, -100], [-50, -150],
        [0, -150], [50, -150]],
    },
    grounds: [['fire', -80, 130, 50]],
  },
  // Two counters at once: earth for the water, fire for its escort.
  {
    id: 16,
    starsUnder: [1700, 1500],
    enemy: {
      metal: [[-135, -110], [-85, -110], [-35, -110], [60, -110], [110, -110], [85, -155], [135, -155]],
      water: [[-110, -160], [-60, -160], [-85, -205]],
    },
    rocks: [[10, -20, 34]],
  },
  // A pincer: the middle is a trap, so take one side.
  {
    id: 17,
    starsUnder: [2100, 1800],
    enemy: {
      earth: [[-150, -130], [150, -130]],
      metal: [[-150, -30], [-105, -30], [105, -30], [150, -30], [-150, -80], [-105, -80], [-60, -80],
        [60, -80], [105, -80], [150, -80]],
      water: [[-105, -130], [105, -130]],
    },
    rocks: [[0, -30, 36], [0, 90, 40]],
  },
  // Rushou's axe takes the farthest: keep cheap wood at the back.
  {
    id: 18,
    starsUnder: [2900, 2800],
    guardian: ['metal', 0, -170],
    enemy: {
      wood: [[0, -255]],
      earth: [[0, -215]],
      metal: [[-35, -70], [35, -70], [0, -100], [-120, -105], [120, -105], [-70, -110], [70, -110],
        [-110, -160], [110, -160], [-55, -200], [55, -200], [-100, -220], [100, -220], [-45, -250]],
    },
    rocks: [[-104, 150, 28], [104, 150, 28]],
  },
  // A rush of water, which fed earth stops.
  {
    id: 19,
    starsUnder: [1100, 1000],
    enemy: {
      water: [[-35, -110], [35, -110], [-100, -130], [100, -130]],
    },
  },
  // Bait: water hunts fire, and runs past the earth to reach it.
  {
    id: 20,
    starsUnder: [1600, 1300],
    enemy: {
      metal: [[-95, -195], [5, -195]],
      water: [[-120, -130], [-20, -130], [80, -130], [-70, -150], [30, -150]],
    },
    rocks: [[-60, 10, 40]],
    grounds: [['earth', 90, 110, 55]],
  },
  // Two rings that feed themselves: break one.
  {
    id: 21,
    starsUnder: [2400, 2300],
    enemy: {
      wood: [[-90, -70], [90, -70], [0, -255]],
      fire: [[-42, -105], [138, -105], [0, -215]],
      earth: [[-60, -160], [120, -160]],
      metal: [[-120, -160], [60, -160]],
      water: [[-138, -105], [42, -105]],
    },
    grounds: [['water', 0, -215, 45]],
  },
  // Xuanming freezes the unfed: bring a feeder for everyone.
  {
    id: 22,
    starsUnder: [2900, 2700],
    guardian: ['water', 0, -160],
    enemy: {
      wood: [[-40, -100], [40, -100], [-120, -170], [120, -170], [-50, -260]],
      metal: [[-40, -215], [40, -215], [0, -250]],
      water: [[0, -95], [-80, -130], [80, -130], [-90, -215], [90, -215]],
    },
    rocks: [[-105, -20, 26], [105, -20, 26]],
  },
];

export const LEVELS: readonly Level[] = ROWS.map((row) => buildLevel(CAMPAIGN_RULESET, row));
