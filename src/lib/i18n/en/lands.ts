import { counted } from '../numbers';

export default {
  brush: { title: 'Five lands' },
  short: 'Lands',
  intro: 'Each has one new trick, and a landmark to raise for your village.',
  /** By mode: what is new there, its one tip, how its landmark is raised, and of what. */
  land: {
    bamboo: {
      line: 'Bamboo grows by itself',
      tip: 'Leave bamboo be: when its count runs out, it grows a tier.',
      aim: 'Three thickets make a stilt house. Three of those: the Panda lodge!',
      parts: 'stilt houses',
    },
    fair: {
      line: 'Fill orders, earn steps',
      tip: 'Merge what the corner tag asks for in time, and earn more steps.',
      aim: 'Fill orders to light every lantern, and the Lantern tower is yours.',
      parts: 'lanterns',
    },
    terraces: {
      line: 'Stones turn to treasure',
      tip: 'Here stones merge: into crags, then a chest. Tap a chest for coins.',
      aim: 'Open a chest for coins, or merge three into the Golden granary.',
      parts: 'chests',
    },
    pass: {
      line: 'Outwit the monkeys',
      tip: 'A monkey leaps to its footprints. Play there first, and win its peach!',
      aim: 'Three peaches make a peach tree. Three of those: the Monkey King’s cave!',
      parts: 'peach trees',
    },
    lake: {
      line: 'Ferry pieces round the shore',
      tip: 'Tap the boat to load the piece beside it. Tap again later to set it down.',
      aim: 'Ferry pieces together. Three manors here make the Moon bridge!',
      parts: 'manors',
    },
  } as Record<string, { line: string; tip: string; aim: string; parts: string }>,
  raised: (landmark: string): string => `The ${landmark} stands! Now for the stars.`,
  inVillage: (landmark: string): string => `The ${landmark} stands in your village`,
  toRaise: (landmark: string): string => `Raise the ${landmark}`,
  forVillage: (landmark: string): string => `Raise the ${landmark} for your village`,
  progress: (landmark: string, have: number, needed: number, parts: string): string =>
    `For the ${landmark}: ${have} of ${needed} ${parts}`,
  notRaised: (landmark: string, have: number, needed: number, parts: string): string =>
    `No ${landmark} this time: you ended with ${have} of ${needed} ${parts}${have < needed ? '' : ', not joined'}.`,
  placeLandmark: (landmark: string): string => `Every lantern is lit! Find a place for the ${landmark}.`,
  locked: (land: string): string =>
    `The way to the ${land} is not open yet. A building in your village opens it.`,
  seeLands: 'See the five lands',
  order: (name: string, left: number, steps: number): string =>
    `Merge a ${name.toLowerCase()} within ${counted(left, 'step')}, to earn ${steps} more.`,
  lanterns: (lit: number, needed: number): string => `${lit} of ${needed} lanterns lit.`,
  noMoreOrders: 'The stalls have closed. Make the most of your last steps.',
  full: {
    boat: 'No room left! Tap the boat to take a piece aboard.',
    chest: 'No room left! Open a chest to free its cell.',
  },
  cell: {
    grows: (left: number): string => `grows in ${counted(left, 'step')}`,
    landing: (name: string): string => `a ${name.toLowerCase()} lands here next`,
    opens: 'tap to open',
    water: 'Water',
    boat: (cargo: string, shore: string): string => `Boat (${cargo}), beside ${shore}`,
    shore: 'beside the boat',
  },
  spoken: {
    grew: (from: string, into: string, place: string): string => `${from} grew into ${into}. ${place}.`,
    landing: (name: string, from: string, to: string): string => `${name} at ${from} will leap to ${to}.`,
    caught: (name: string, gift: string): string => `${name} caught! You win its ${gift.toLowerCase()}.`,
    opened: (name: string): string => `${name} opened.`,
    loaded: (name: string): string => `${name} taken aboard.`,
    unloaded: (name: string, place: string): string => `${name} set down. ${place}.`,
    moored: (place: string): string => `The boat is beside ${place}.`,
    filled: (steps: number): string => `Order filled: ${counted(steps, 'more step')}!`,
    missed: 'Too late for that order.',
  },
  moreSteps: (steps: number): string => `+${counted(steps, 'step')}`,
  freeMove: { boat: 'Boat', chest: 'Chest' },
  rules: {
    landmark: 'The landmark',
    growth: (name: string, steps: number, into: string): string =>
      `${name}: ${into.toLowerCase()} after ${counted(steps, 'step')}.`,
    within: (steps: number): string => `in ${counted(steps, 'step')}`,
    orders: (needed: number, all: number): string =>
      `Only a merge fills an order. There are ${all}, and ${needed} light every lantern.`,
    chest: (coins: number): string =>
      `It gives ${counted(coins, 'coin')} and costs no step. Any left at the end open by themselves.`,
    wild: (matches: boolean): string => `A rainbow ${matches ? 'can' : 'cannot'} stand in for these.`,
    leaps: 'It cannot be hemmed in, and a bomb wins no peach.',
    boat: 'It moves one stop clockwise each step, and a tap costs no step. What it sets down merges. Cats stay ashore.',
  },
  book: { fromOrders: 'Light every lantern at the fair', fromCatch: 'Catch a monkey' },
  look: {
    label: 'Meadow',
    names: { meadow: 'Spring', plum: 'Plum blossom', maple: 'Maple' } as Record<string, string>,
  },
};
