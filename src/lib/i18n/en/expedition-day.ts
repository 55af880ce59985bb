import { counted } from '../numbers';

export default {
  /** The seal of a new unit, by its rank from the second. */
  brush: { 2: 'Specialist', 3: 'Master', 4: 'Guardian' } as Record<number, string>,
  camp: 'Your camp',
  cell: (row: number, column: number, unit = 'empty'): string => `Row ${row}, column ${column}: ${unit}`,
  wouldMerge: 'merges here',
  hand: (name: string): string => `In hand: ${name}`,
  next: (names: string[]): string => `Next: ${names.join(', ')}. Look in the bag`,
  plate: (name = 'empty'): string => `Plate: ${name}`,
  steps: 'Steps',
  might: 'Might',
  ring: (arcs: number, percent: number): string => `${counted(arcs, 'arc')} lit: ${percent}% more health`,
  road: 'The road',
  charms: 'Charms',
  sendHome: 'Send home',
  bag: { title: 'The bag', undrawn: 'Still to be drawn', all: 'When it is empty, it fills again with' },
  foes: {
    title: 'Today’s foes',
    look: 'Look at the foe',
    weakTo: (element: string): string => `Weak to ${element}.`,
  },
  /** What each kind does besides hitting. */
  tricks: {
    herbalist: 'Heals the most hurt, from behind.',
    firecracker: 'Blasts the thickest crowd, from behind.',
    lion: 'Sturdy, and draws foes to itself.',
    blade: 'Leaps on the farthest foe.',
    wave: 'Sweeps foes back from their feeders.',
    goumang: 'Heals all who stand near.',
    zhurong: 'Rains fire on the thickest crowd.',
    houtu: 'Shakes the ground, and throws foes back.',
    rushou: 'Hurls his axe at the farthest foe.',
    xuanming: 'Freezes the unfed foes around him.',
  } as Record<string, string>,
  cycles: (feeds: string, overcomes: string): string => `Feeds ${feeds}, overcomes ${overcomes}.`,
  unit: (name: string, line: string): string => `${name}: ${line}`,
  /** Joins sentences. */
  gap: ' ',
  preview: {
    merge: (name: string): string => `Merges into ${name}.`,
    lights: (from: string, to: string): string => `${from} feeds ${to}: an arc lights.`,
    darkens: 'An arc goes dark.',
    feeds: (from: string, to: string): string => `${from} feeds ${to}.`,
  },
  news: {
    merged: (name: string, trick: string): string => `${name}! ${trick}`,
    lit: (from: string, to: string, percent: number): string =>
      `${from} feeds ${to}! The ring now gives everyone ${percent}% more health.`,
    dark: (percent: number): string => `An arc went dark. The ring now gives ${percent}% more health.`,
    sentHome: (name: string, bagua: number): string => `${name} goes home, and leaves ${bagua} bagua.`,
    undone: 'Step taken back.',
    again: 'One lantern the less, and the same foe waits.',
    placed: (name: string, next: string, steps: number): string =>
      `${name} is in camp. In hand: ${next}. ${counted(steps, 'step')} left.`,
  },
  prompt: {
    daily: 'Today’s road is the same for everyone. Only your first try counts.',
    place: (name: string, steps: number): string =>
      `Where shall the ${name} stand? ${counted(steps, 'step')} left.`,
    gather: (name: string): string => `Drag the marked ${name} to the empty frame, and it merges!`,
    full: 'The camp is full. Tap a stray unit, and send it home.',
    freeMove: 'No steps left, but one move is free. Or fight!',
    fight: 'The camp is ready. Sound the drums!',
  },
  lessons: {
    place: 'This half is your camp. Tap a square to place a spirit.',
    gather: 'Each takes a step. Keep like beside like: three will merge.',
    merge: 'Three alike make one stronger. Tap a golden square!',
    feed: (from: string, to: string): string => `${from} feeds ${to}. Side by side, they light the ring.`,
    foe: 'Tap a banner to pick your foe. The mightier pays more.',
    fight: 'No steps left. Tap Fight, and your camp does the rest.',
    charm: 'Your charms hang at the top. Every unit in camp carries them.',
    front: 'The top row is hit first. Earth and Metal bear it best.',
    move: 'Drag a unit to move it, for a step. It can merge there.',
    plate: 'No place for this one? Tap the plate to keep it, free.',
    home: 'Crowded? Tap a unit to send it home. It costs no step.',
    guardian: 'A guardian bars the road. Tap it to learn what it fears.',
  },
  hints: {
    thinking: 'Thinking…',
    failed: 'The hint did not come. Tap Hint to try again.',
    place: (row: number, column: number): string =>
      `Place it in the gold frame: row ${row}, column ${column}.`,
    move: (name: string, row: number, column: number): string =>
      `Drag the marked ${name} to row ${row}, column ${column}.`,
    sendHome: (name: string): string => `Tap the marked ${name}, and send it home.`,
    plate: 'Tap the plate: it keeps this one for later, free.',
    choose: (name: string): string => `Take on the ${name} instead.`,
    swap: 'Tap the plate: the piece on it is better now.',
    arrange: (trigram: string, place: string): string => `In your charms, move ${trigram} to “${place}”.`,
    fight: 'Nothing to better. Fight!',
  },
  refusals: {
    cellTaken: 'Someone is standing there.',
    noSteps: 'No steps left today. Fight, or undo the last.',
    lastUnit: 'Someone must stay to fight.',
    nothingToUndo: 'Only today’s last step can be taken back.',
    samePiece: 'The plate holds just the same.',
    emptyCamp: 'Place a spirit first.',
    tooManyChanges: 'That is all the changes of mind that one day allows.',
  } as Partial<Record<string, string>>,
  refused: 'That cannot be done just now.',
  early: {
    title: 'Fight already?',
    line: (steps: number): string => `${counted(steps, 'step')} will go unused.`,
  },
  gift: {
    title: 'A gift for the road',
    line: 'The market’s cat runs after you with two trigrams. Together they make a charm, and every unit carries it.',
    take: 'Take it',
  },
  result: {
    toMarket: 'To market',
    toEnd: 'Journey’s end',
    pay: (bagua: number): string => `+${bagua} bagua`,
    coins: (coins: number): string =>
      `The run has earned ${counted(coins, 'coin')} for your village, paid at its end.`,
    lanternOut: 'A lantern goes out.',
    lastLantern: 'The last lantern goes out.',
  },
  restart: {
    own: 'This run is given up, and pays no coins. Your book and records stay.',
    firstTry: 'This ends today’s first try where it stands. Later tries do not count.',
    again: 'The journey goes back to its first day.',
  },
};
