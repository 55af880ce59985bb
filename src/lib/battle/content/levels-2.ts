// The second edition of the campaign, which the map plays. Its first chapter is the first edition's.
import { CHAPTERS } from './chapters';
import { ELEMENTS_2 } from './elements-2';
import { KNOWN_WINS } from './known-wins';
import { buildLevel, buildLineUp, type EditionLevel, type Level, type LevelRow } from './level';

/** Each is under its one idea. */
// prettier-ignore
const ROWS: LevelRow[] = [
  // A healer to reach first: the brambles guard the front, and the path on the right leads to her.
  {
    id: 3, starsUnder: [1000, 900], feat: { type: 'without', element: 'metal' },
    holding: {
      wood: [[-160, -85], [-128, -85], [-96, -85], [-64, -85], [-32, -85], [-144, -118], [-112, -118], [-80, -118]],
      herbalist: [[70, -130], [105, -130]],
    },
    patches: [['thicket', -180, -65, 30, 10]],
    zones: [[-90, 30, 166, 266]],
  },
  // A hedge that holds up one wing: beat the other before it is through.
  {
    id: 4, starsUnder: [1500, 1400], feat: { type: 'noSpecialists' },
    enemy: {
      fire: [[-140, -150], [-100, -150], [-60, -150], [-140, -190]],
      wood: [[-100, -190], [60, -50], [100, -50], [140, -50], [60, -90], [140, -90], [120, -130]],
      herbalist: [[100, -90], [80, -130]],
    },
    patches: [['thicket', -180, -130, 10, 30]],
    zones: [[-166, 70, 166, 190]],
  },
  // An ambush from the corners: face one corner with what overcomes it.
  {
    id: 5, starsUnder: [2200, 2100], feat: { type: 'noSpecialists' },
    enemy: {
      water: [[-160, 255], [160, 255], [0, -250]],
      wood: [[-150, -150], [-115, -170], [-150, -190], [150, -150], [115, -170], [150, -190], [-115, -130], [115, -130], [-80, -150], [80, -150], [-55, -255], [55, -255], [0, -160]],
      herbalist: [[-130, -230], [130, -230]],
    },
    patches: [['thicket', -180, 170, -70, 280], ['thicket', 70, 170, 180, 280]],
    zones: [[-80, 14, 80, 130]],
  },
  // Goumang is slow. Far back, his fire arrives without him.
  {
    id: 6, starsUnder: [2800, 2700], feat: { type: 'without', element: 'fire' },
    guardian: ['wood', 0, -170],
    enemy: {
      fire: [[0, -40], [-45, -100], [45, -100], [-90, -120], [90, -120], [0, -115]],
      herbalist: [[0, -75]],
    },
    holding: {
      wood: [[-130, -170], [130, -170], [-90, -220], [90, -220], [-130, -210], [130, -210], [-160, -180], [160, -180]],
      fire: [[-50, -190], [50, -190]],
      herbalist: [[-70, -160], [70, -160]],
    },
    patches: [['thicket', -180, -50, 180, 10]],
  },
  // Firecrackers punish a pile: come at them well apart.
  {
    id: 7, starsUnder: [900, 800], feat: { type: 'noLosses' },
    holding: { firecracker: [[-140, -185], [-70, -185], [0, -185], [70, -185], [140, -185]] },
    patches: [['embers', -50, -60, 50, 0]],
  },
  // A battery behind a wall: only fire can take the burning road round it.
  {
    id: 8, starsUnder: [1400, 1100], feat: { type: 'within', seconds: 25 },
    holding: {
      metal: [[-160, -40], [-110, -40], [-60, -40], [-135, -85], [-85, -85], [-160, -130], [-110, -130]],
      firecracker: [[15, -140], [75, -140], [135, -140]],
    },
    patches: [['embers', -30, -105, 180, 60]],
    zones: [[-166, 20, 166, 110]],
  },
  // A bed of coals: wait on its far edge, and they fight with their feet in the fire.
  {
    id: 9, starsUnder: [2100, 2000], feat: { type: 'noSpecialists' },
    enemy: {
      earth: [[-100, -40], [-60, -40], [-20, -40], [20, -40], [60, -40], [100, -40], [-80, -80], [80, -80], [0, -80]],
      fire: [[-60, -120], [60, -120]],
      firecracker: [[0, -140]],
    },
    patches: [['embers', -180, 10, 180, 100]],
    zones: [[-166, 115, 166, 266]],
  },
  // Zhurong burns crowds: share the army among the three clearings.
  {
    id: 10, starsUnder: [2800, 2600], feat: { type: 'without', element: 'metal' },
    guardian: ['fire', 0, -130],
    enemy: {
      wood: [[-110, -165], [110, -165]],
      fire: [[-110, -105], [110, -105], [0, -180]],
      firecracker: [[-90, -225], [-30, -225], [30, -225], [90, -225]],
    },
    patches: [['embers', -85, 40, -50, 200], ['embers', 50, 40, 85, 200]],
    zones: [[-166, 30, -105, 200], [-30, 90, 30, 260], [105, 30, 166, 200]],
  },
  // Stone lions shrug off heavy blows: bring many small ones.
  {
    id: 11, starsUnder: [1000, 900], feat: { type: 'noSpecialists' },
    enemy: { lion: [[-70, -60], [0, -50], [70, -60]], firecracker: [[0, -205]] },
    holding: { earth: [[0, -125]] },
    patches: [['terrace', -90, -165, 90, -100]],
    zones: [[-166, 14, 166, 150]],
  },
  // The high ground: hold the terrace, with a lion to take the heavy blows.
  {
    id: 12, starsUnder: [1600, 1500], feat: { type: 'noSpecialists' },
    enemy: {
      water: [[-120, -140], [-70, -120], [-20, -140], [-70, -170]],
      firecracker: [[-95, -230], [-45, -230]],
    },
    patches: [['terrace', -10, 70, 180, 200]],
    zones: [[-166, 70, -120, 200], [-10, 70, 166, 200]],
  },
  // A crowded hill fort: shell it from below, and they must come down.
  {
    id: 13, starsUnder: [2100, 1900], feat: { type: 'without', element: 'wood' },
    holding: {
      earth: [[-48, -120], [-16, -120], [16, -120], [48, -120], [-48, -184], [48, -184], [-48, -216], [48, -216]],
      metal: [[-48, -152], [-16, -152], [16, -152], [48, -152], [-16, -184], [16, -184]],
      herbalist: [[0, -216], [0, -248]],
    },
    patches: [['terrace', -80, -270, 80, -95]],
    zones: [[-166, 60, 166, 266]],
  },
  // Houtu's quake falls short of wood’s range, and farther short from a terrace.
  {
    id: 14, starsUnder: [2700, 2600], feat: { type: 'without', element: 'wood' },
    guardian: ['earth', 0, -90],
    enemy: {
      lion: [[-70, -60], [70, -60]],
      earth: [[-120, -100], [120, -100], [-60, -120], [60, -120], [-30, -160], [30, -160], [-100, -150], [100, -150], [-60, -200], [60, -200]],
      firecracker: [[0, -220], [0, -255]],
    },
    patches: [['terrace', -180, 120, -70, 230], ['terrace', 70, 120, 180, 230]],
  },
  // Blades leap on the farthest: let that be fire, with friends at hand.
  {
    id: 15, starsUnder: [1100, 1000], feat: { type: 'within', seconds: 15 },
    holding: { blade: [[-110, -210], [-55, -210], [0, -210], [55, -210], [110, -210]] },
    cliffs: [[-200, -40, 100], [200, -40, 100]],
    zones: [[-90, 50, 90, 266]],
  },
  // A pass, stopped by lions and covered by a battery: blades go over the top.
  {
    id: 16, starsUnder: [1800, 1600], feat: { type: 'without', element: 'metal' },
    holding: {
      lion: [[-22, -40], [22, -40], [0, -75]],
      firecracker: [[-70, -190], [0, -200], [70, -190], [-110, -245], [110, -245]],
    },
    cliffs: [[-180, -30, 130], [180, -30, 130]],
    zones: [[-150, 95, 150, 200]],
  },
  // A pincer: the middle is a trap, so take one jaw with what overcomes it.
  {
    id: 17, starsUnder: [2300, 2100], feat: { type: 'noSpecialists' },
    enemy: {
      metal: [[-160, -30], [-125, -30], [-90, -30], [-160, -65], [-125, -65], [-90, -65]],
      blade: [[-90, -100]],
      firecracker: [[0, -230]],
      water: [[160, -30], [125, -30], [90, -30], [160, -65], [125, -65]],
    },
    rocks: [[0, -30, 55], [0, 100, 40]],
    cliffs: [[-200, 280, 90], [200, 280, 90]],
  },
  // Rushou's axe takes the farthest, and only chips a lion.
  {
    id: 18, starsUnder: [2900, 2700], feat: { type: 'allElements' },
    guardian: ['metal', 0, -170],
    enemy: {
      metal: [[-35, -70], [35, -70], [0, -100], [-70, -110], [70, -110], [-110, -160], [110, -160], [-55, -200], [55, -200], [0, -60], [0, -255]],
      earth: [[0, -215], [-35, -130], [35, -130]],
      blade: [[-100, -220], [100, -220]],
    },
    cliffs: [[-200, 30, 110], [200, 30, 110]],
    zones: [[-75, 14, 75, 110], [-20, 230, 20, 266]],
  },
  // Waves throw a rank back and part it from its feeders: bring earth that needs none, well apart.
  {
    id: 19, starsUnder: [1100, 900], feat: { type: 'without', element: 'earth' },
    enemy: { wave: [[-100, -110], [0, -90], [100, -110], [0, -150]] },
    patches: [['ice', -180, -70, 180, 150]],
    zones: [[-130, 14, 130, 266]],
  },
  // A bridge, and a wall across it: waves sweep it off.
  {
    id: 20, starsUnder: [1700, 1500], feat: { type: 'noSpecialists' },
    holding: {
      firecracker: [[0, -215]],
      fire: [[-30, -70], [0, -70], [30, -70], [-45, -100], [-15, -100], [15, -100], [45, -100], [0, -130]],
      wood: [[-30, -130], [30, -130], [-30, -160], [0, -160], [30, -160]],
    },
    cliffs: [[-180, -10, 120], [180, -10, 120]],
    patches: [['ice', -80, -110, 80, 80]],
    zones: [[-166, 125, 166, 266]],
  },
  // A ring that feeds itself: part it, and keep it on the ice.
  {
    id: 21, starsUnder: [2300, 2100], feat: { type: 'without', element: 'water' },
    enemy: {
      wood: [[-15, -130], [15, -130], [-75, -100], [75, -100]],
      fire: [[-45, -70], [-15, -70], [15, -70], [45, -70]],
      earth: [[-45, -100], [45, -100]],
      metal: [[-15, -100], [15, -100]],
      water: [[-45, -130], [45, -130]],
      firecracker: [[0, -215]],
    },
    patches: [['ice', -180, -50, 180, 20], ['ice', -60, 20, 60, 280]],
    zones: [[-166, 40, -75, 170], [75, 40, 166, 170]],
  },
  // Xuanming freezes the unfed, behind a wall that feeds him: wash it away with fed waves.
  {
    id: 22, starsUnder: [2900, 2600], feat: { type: 'allElements' },
    guardian: ['water', 0, -130],
    enemy: {
      metal: [[-87, -60], [-58, -60], [-29, -60], [0, -60], [29, -60], [58, -60], [87, -60], [-73, -88], [-44, -88], [-15, -88], [15, -88], [44, -88], [73, -88], [-15, -175], [15, -175]],
      water: [[-75, -125], [-45, -125], [45, -125], [75, -125]],
    },
    patches: [['ice', -180, -20, 180, 280]],
    zones: [[-166, 80, 166, 266]],
  },
];

function inItsPlace(level: Level): Level {
  const place = CHAPTERS.find(({ levels }) => levels.includes(level.id))?.element;
  return { ...level, arena: { ...level.arena, place } };
}

export const RECUT_LEVELS: readonly EditionLevel[] = ROWS.map((row) => ({
  ...inItsPlace(buildLevel(ELEMENTS_2, row)),
  ruleset: ELEMENTS_2,
  knownWin: KNOWN_WINS[row.id] && buildLineUp(ELEMENTS_2, row.id, 0, KNOWN_WINS[row.id]),
}));
