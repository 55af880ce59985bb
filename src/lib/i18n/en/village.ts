import { counted } from '../numbers';

export default {
  brush: { title: 'Your village', built: 'Built' },
  short: 'Village',
  /** By id: a building's name, who moves in, and their answer to a tap. */
  buildings: {
    'bamboo-gate': { name: 'Bamboo gate', resident: 'Sprig', says: 'Shh. I’m listening to the bamboo grow.' },
    cottage: { name: 'Cat cottage', resident: 'Ginger', says: 'A roof! Now, about the fish…' },
    'reading-hut': { name: 'Reading hut', resident: 'Inky', says: 'I’ve sat on every book here.' },
    well: { name: 'Wishing well', resident: 'Plip', says: 'The moon fell in again last night.' },
    'lantern-stall': { name: 'Lantern stall', resident: 'Wick', says: 'Guess my riddle, win a lantern!' },
    'plum-garden': { name: 'Plum garden', resident: 'Snowdrop', says: 'Snow or blossom? Sniff and see.' },
    forge: { name: 'Forge', resident: 'Soot', says: 'I was a white cat this morning.' },
    'terrace-steps': {
      name: 'Terrace steps',
      resident: 'Millet',
      says: 'Every field has its own piece of sky.',
    },
    'chess-pavilion': {
      name: 'Chess pavilion',
      resident: 'Master Mi',
      says: 'That stone fell off by itself.',
    },
    'tea-house': { name: 'Tea house', resident: 'Oolong', says: 'Wake me when the kettle sings.' },
    'pass-tower': { name: 'Pass tower', resident: 'Captain Paws', says: 'Halt! Any monkeys in that basket?' },
    'herb-garden': { name: 'Herb garden', resident: 'Ginseng', says: 'It’s not a carrot. I checked twice.' },
    library: { name: 'Library', resident: 'Bookmark', says: 'Page nine is the warmest.' },
    'lake-pier': { name: 'Lake pier', resident: 'Minnow', says: 'The one that got away was this big!' },
    kiln: { name: 'Kiln', resident: 'Ember', says: 'A hundred bowls, and only one wobbly.' },
    'maple-court': { name: 'Maple court', resident: 'Rusty', says: 'I painted every leaf myself.' },
    academy: { name: 'Academy', resident: 'Dean Longears', says: 'Cats at the back, I can hear you.' },
    'water-mill': { name: 'Water mill', resident: 'Eddy', says: 'Once more round! Once more!' },
    'opera-stage': { name: 'Opera stage', resident: 'Peony', says: 'Mi-aaa-ow! Hold your applause.' },
    pagoda: { name: 'Bell pagoda', resident: 'Old Cloud', says: 'All this was grass once. Well done.' },
  } as Record<string, { name: string; resident: string; says: string }>,
  canBuild: (name: string): string => `You can build the ${name}!`,
  toGo: (name: string, coins: number): string => `${counted(coins, 'coin')} to the ${name}`,
  opensWith: (name: string, price: number): string => `Build the ${name}: ${counted(price, 'coin')}`,
  opensLater: (name: string, before: number): string =>
    `Opens with the ${name}, after ${counted(before, 'more building')}`,
};
