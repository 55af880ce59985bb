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
  /** By the kind of thing that a building opens: as a sentence, and as a noun. */
  promises: {
    land: 'It opens a new land to play in',
    book: 'It opens twelve new puzzles',
    school: 'It opens a new army for the Expedition game',
    look: 'It gives your board a new look',
    neighbour: 'A new neighbour moves in',
  },
  gains: {
    land: 'a new land',
    book: 'new puzzles',
    school: 'a new army',
    look: 'a new look',
    neighbour: 'a neighbour',
  },
  /** Each fits one line at 320 px. */
  savings: {
    first: 'Merge to earn coins, and build your village',
    toGo: (name: string, coins: number, gain: string): string =>
      `${counted(coins, 'coin')} to the ${name}: ${gain}`,
    enough: (name: string): string => `Tap your coins to build the ${name}!`,
    prize: (coins: number, name?: string): string =>
      `Win ${coins} coins ${name ? `towards the ${name}` : 'for your village'}`,
  },
  clearsPlot: (name: string): string => `Any new building clears a plot for the ${name}.`,
  opensWith: (name: string, price: number): string => `Build the ${name}: ${counted(price, 'coin')}`,
  opensLater: (name: string, before: number): string =>
    `Opens with the ${name}, after ${counted(before, 'more building')}`,
  first: 'Build, to open new lands and puzzles.',
  standing: (count: number, all: number): string => `${count} of ${all} built`,
  finished: 'Every roof is up, and everyone is home. Go and say hello!',
  noPlot: (id: string): string => `There is no plot “${id}”.`,
  plot: (name: string, price: number): string => `Plot for the ${name}, ${counted(price, 'coin')}`,
  home: (name: string, resident: string): string => `${name}, home of ${resident}`,
  waiting: (resident: string): string => `${resident} would love to move in.`,
  livesHere: (resident: string): string => `${resident} lives here.`,
  movedIn: (resident: string): string => `${resident} has moved in!`,
  speech: (resident: string, line: string): string => `${resident}: “${line}”`,
  build: (price: number): string => `Build for ${counted(price, 'coin')}`,
  earn: (coins: number): string => `Play for ${counted(coins, 'more coin')}`,
  play: 'Play',
  later: (before: number): string => `After ${counted(before, 'more building')}`,
  /** By kind: what a building opens, in a line and in a word. */
  opens: {
    land: {
      line: (name: string): string => `Opens a new land to play in: the ${name}.`,
      word: 'New land',
      go: 'Go there',
    },
    book: {
      line: (name: string): string => `Holds twelve puzzles: ${name}.`,
      word: 'Puzzles',
      go: 'Open the book',
    },
    school: {
      line: (name: string): string => `Opens a new army to start the Expedition with: the ${name}.`,
      word: 'New army',
      go: 'Meet them',
    },
    look: {
      line: (name: string): string => `Dresses the meadow in ${name.toLowerCase()}.`,
      word: 'New look',
      go: 'Play in it',
    },
  },
  neighbour: 'Neighbour',
  unearned: (name: string): string => `A place for a monument: ${name}`,
  noCoin: 'No coin buys this.',
  earned: 'Yours for good.',
  attempt: 'Go and try',
  rooster: 'Golden rooster',
  feats: {
    palace: 'Merge a palace.',
    streak: 'Play the daily board seven days running.',
    guardian: 'Beat this guardian in Element War.',
    landmark: (land: string): string => `Raise it in a game of ${land}.`,
  },
};
