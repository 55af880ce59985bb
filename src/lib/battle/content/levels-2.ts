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
      wood: [[-80, -145], [-48, -145], [-16, -145], [16, -145], [48, -145], [-48, -177], [-16, -177], [16, -177]],
      herbalist: [[73, -90], [108, -90]],
    },
    patches: [['thicket', -180, -125, 90, 130]],
    zones: [[-30, 30, 166, 200]],
  },
  // A hedge that holds up one wing: beat the other before it is through.
  {
    id: 4, starsUnder: [1500, 1400], feat: { type: 'noSpecialists' },
    enemy: {
      fire: [[-140, -190], [-100, -190], [-60, -190], [-100, -230]],
      wood: [[62, -90], [94, -90], [126, -90], [158, -90], [62, -122], [94, -122], [126, -122], [158, -122]],
      herbalist: [[90, -154], [130, -154]],
    },
    patches: [['thicket', -180, -170, 10, 280]],
    zones: [[-166, 40, 166, 150]],
  },
  // An ambush from the corners: face one corner with what overcomes it.
  {
    id: 5, starsUnder: [2100, 1700], feat: { type: 'noSpecialists' },
    enemy: {
      water: [[-160, 255], [160, 255], [0, -250]],
      wood: [[-117, -170], [-85, -170], [-53, -170], [-117, -202], [-85, -202], [-53, -202], [53, -170], [85, -170], [117, -170], [53, -202], [85, -202], [117, -202], [0, -200]],
      herbalist: [[-85, -234], [85, -234]],
    },
    patches: [['thicket', -180, 210, -70, 280], ['thicket', 70, 210, 180, 280]],
    zones: [[-80, 14, 80, 130]],
  },
  // Goumang is slow. Far back, his fire arrives without him.
  {
    id: 6, starsUnder: [2700, 2200], feat: { type: 'without', element: 'fire' },
    guardian: ['wood', 0, -170],
    enemy: {
      fire: [[-112, -70], [-80, -70], [-48, -70], [-16, -70], [16, -70], [48, -70], [80, -70], [112, -70], [0, -102]],
    },
    holding: {
      wood: [[-130, -170], [130, -170]],
      fire: [[-45, -195], [45, -195]],
      herbalist: [[-70, -140], [70, -140]],
    },
    patches: [['thicket', -180, 70, 180, 210]],
  },
  // Firecrackers punish a pile: come at them well apart.
  {
    id: 7, starsUnder: [900, 800], feat: { type: 'noLosses' },
    holding: { firecracker: [[-80, -125], [0, -125], [80, -125], [-40, -165], [40, -165]] },
    patches: [['embers', -110, -60, 110, 60]],
    zones: [[-166, 14, 166, 140]],
  },
  // A battery behind a wall: only fire can take the burning road round it.
  {
    id: 8, starsUnder: [1400, 1100], feat: { type: 'within', seconds: 25 },
    holding: {
      metal: [[160, -100], [110, -100], [60, -100], [160, -140], [110, -140], [60, -140], [110, -180]],
      firecracker: [[-45, -140], [-105, -140], [-165, -140]],
    },
    patches: [['embers', -180, -225, 60, 60]],
    zones: [[-166, 20, 100, 70]],
  },
  // A bed of coals, off their path: wait behind it, and they fight with their feet in the fire.
  {
    id: 9, starsUnder: [2000, 1700], feat: { type: 'noSpecialists' },
    enemy: {
      earth: [[12, -70], [44, -70], [76, -70], [108, -70], [12, -110], [44, -110], [76, -110], [108, -110], [28, -150], [60, -150], [92, -150]],
      fire: [[35, -190], [85, -190]],
    },
    patches: [['embers', -180, 40, -20, 130]],
    zones: [[-166, 60, 166, 266]],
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
      water: [[-70, -40], [-35, -40], [0, -40], [35, -40], [70, -40]],
      metal: [[-25, -90], [25, -90]],
    },
    patches: [['terrace', -75, 30, 75, 120]],
    zones: [[-166, 14, 166, 200]],
  },
  // A crowded hill fort: shell it from below, and they must come down.
  {
    id: 13, starsUnder: [2100, 1900], feat: { type: 'without', element: 'wood' },
    holding: {
      earth: [[48, -90], [80, -90], [112, -90], [48, -186], [80, -186], [112, -186], [48, -218], [80, -218]],
      metal: [[48, -122], [80, -122], [112, -122], [48, -154], [80, -154], [112, -154]],
      herbalist: [[112, -218], [80, -250]],
    },
    patches: [['terrace', 10, -275, 150, -40]],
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
    id: 16, starsUnder: [1600, 1300], feat: { type: 'without', element: 'metal' },
    holding: {
      lion: [[-22, -40], [22, -40], [0, -75]],
      firecracker: [[-110, -190], [-55, -190], [0, -190], [55, -190], [110, -190]],
    },
    cliffs: [[-180, -30, 130], [180, -30, 130]],
    zones: [[-150, 130, 150, 266]],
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
    enemy: { wave: [[-150, -200], [-50, -200], [50, -200], [-50, -245]] },
    patches: [['ice', -60, -70, 180, 120]],
    zones: [[-130, 14, 130, 266]],
  },
  // A bridge, and a wall across it: waves sweep it off.
  {
    id: 20, starsUnder: [1700, 1500], feat: { type: 'noSpecialists' },
    holding: {
      fire: [[-60, -70], [-30, -70], [0, -70], [30, -70], [60, -70], [-60, -100], [-30, -100], [0, -100], [30, -100]],
      wood: [[60, -100], [-45, -130], [-15, -130], [15, -130], [45, -130]],
    },
    cliffs: [[-180, -10, 100], [180, -10, 100]],
    patches: [['ice', -80, 40, 80, 180]],
    zones: [[-70, 125, 70, 266]],
  },
  // A ring that feeds itself: part it from both banks, and keep it on the ice.
  {
    id: 21, starsUnder: [2300, 2100], feat: { type: 'without', element: 'water' },
    enemy: {
      firecracker: [[15, -70], [45, -70]],
      wood: [[-15, -130], [15, -130], [-75, -100], [75, -100]],
      fire: [[-45, -70], [-15, -70]],
      earth: [[-45, -100], [45, -100]],
      metal: [[-15, -100], [15, -100]],
      wave: [[-45, -130], [45, -130]],
    },
    patches: [['ice', -180, -50, 180, 20], ['ice', -110, 20, 110, 280]],
    zones: [[-166, 40, -75, 120], [75, 40, 166, 120]],
  },
  // Xuanming freezes the unfed, and his waves part a pile from its feeders: wash his wall away with fed waves.
  {
    id: 22, starsUnder: [2900, 2700], feat: { type: 'allElements' },
    guardian: ['water', 0, -71],
    enemy: {
      metal: [[-145, -30], [-116, -30], [-87, -30], [-58, -30], [-29, -30], [0, -30], [29, -30], [58, -30], [87, -30], [116, -30], [145, -30]],
      water: [[-45, -71], [45, -71]],
      wave: [[-75, -71], [75, -71], [0, -113]],
    },
    patches: [['ice', -180, -20, 180, 280]],
    zones: [[-166, 14, 166, 266]],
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
