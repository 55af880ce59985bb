import { counted, grouped } from '../numbers';

export default {
  brush: { win: '胜', loss: '负', draw: '和', feat: '奇' },
  you: 'You',
  enemy: 'Enemy',
  fight: 'Fight',
  clear: 'Clear all',
  restore: 'Bring back the last line-up',
  unclear: 'Undo: bring the army back',
  cleared: (count: number): string =>
    `${counted(count, 'unit')} stood down. The curved arrow calls them back.`,
  sentences: (sentences: string[]): string => sentences.join(' '),
  takeBack: 'Take back',
  yourHalf: 'Your half',
  arena: 'Arena',
  howTo: 'Choose from the shelf, then tap the stage.',
  units: (count: number, most?: number): string =>
    most ? `${count} / ${counted(most, 'unit')}` : counted(count, 'unit'),
  keys: { choose: 'Choose', fine: 'Small steps', place: 'Place, lift' },
  refusal: {
    outside: 'Keep to your own half.',
    onUnit: 'Someone already stands there.',
    onRock: 'A rock is in the way.',
    tooDear: 'Not enough bagua left for that one.',
    tooMany: 'Your army is full.',
    empty: 'Send someone onto the stage first.',
    noElement: 'Choose an element first.',
  },
  outsideZones: 'Here you may stand only inside the red lines.',
  overBudget: (by: number): string => `Your purse is ${grouped(by)} bagua short. Take someone back.`,
  picked: 'Drag it, or take it back.',
  goesFor: (name: string, isOurs: boolean): string =>
    `It goes for ${isOurs ? 'their' : 'your'} ${name} first.`,
  holds: 'It waits at its post.',
  /** By kind, where the full name is too long for a place on the shelf. */
  onShelf: { herbalist: 'Herbalist', firecracker: 'Cracker', lion: 'Lion', blade: 'Blade' } as Record<
    string,
    string
  >,
  keepsAway: 'Keeps its distance.',
  blowCap: (most: number): string => `Until late in the fight, no blow takes more than ${most} from it.`,
  newcomer: (name: string): string => `The ${name} is a specialist. Tap it to see its trick.`,
  tips: {
    card: 'Tap an element to choose it.',
    place: 'Now tap your half of the arena to place it.',
    overcome: 'Foes marked 克 fear it: it hits them harder.',
    feed: '生 Beside a friend who feeds it, it heals and hits harder.',
    move: 'Drag a unit to move it. Tap it for a Take back button.',
    sight: 'The arrow shows whom it goes for. Tap a foe to see theirs.',
  },
  alone: 'It hits foes marked 克 harder. Add more: one alone is too few.',
  suggest: (name: string, foe: string): string => `Tap ${name}: it overcomes ${foe}.`,
  foe: (name: string, counter: string): string => `Enemy ${name}. ${counter} overcomes it.`,
  ground: (name: string): string => `${name} hits harder on its own ground.`,
  rocks: 'Everyone must walk round the rocks.',
  /** By feature. `spared` is the element that it does nothing to. */
  features: {
    thicket: (spared) => `Brambles slow all but ${spared} to a crawl.`,
    embers: (spared) => `Embers burn all but ${spared}.`,
    terrace: () => 'On a terrace they stand fast, reach farther and take less harm.',
    ice: (spared) => `On ice all but ${spared} slither, and their blows go soft.`,
  } as Record<string, (spared: string) => string>,
  spoken: {
    zone: (column: number, row: number): string =>
      `${['front', 'middle', 'back'][row]} ${['left', 'centre', 'right'][column]}`,
    lineUp: (name: string, units: string[]): string => `${name}: ${units.join('; ')}.`,
    placed: (unit: string): string => `Placed ${unit}.`,
    moved: (unit: string): string => `Moved ${unit}.`,
    removed: (unit: string): string => `Took back ${unit}.`,
    left: (bagua: number): string => `${grouped(bagua)} bagua left.`,
  },

  level: (id: number): string => `Level ${id}`,
  label: (name: string): string => `${name}: `,
  /** Each stands beside the stars that it is for. */
  goal: {
    upTo: (bagua: number): string => `Spend up to ${grouped(bagua)}`,
    spare: (bagua: number): string => (bagua ? `${grouped(bagua)} to spare` : 'None to spare'),
    anyWin: 'Any win will do',
    coached: 'Coach’s line-up',
  },
  nextStar: (bagua: number): string => `Spend ${grouped(bagua)} less for another star.`,
  feat: (feat: string): string => `Extra, for a seal: ${feat.toLowerCase()}.`,
  featDone: (feat: string): string => `Seal won: ${feat.toLowerCase()}.`,
  nothingAtStake: 'You have won here before, so your purse is safe.',
  atStake: (win: number, loss: number): string => `A win adds ${win} bagua, and a loss costs ${loss}.`,
  noLevel: 'This address names no level.',
  badLevel: (asked: string, last: number): string =>
    `There is no level “${asked}”. Levels run from 1 to ${last}.`,
  lockedChapter: (id: number, chapter: string): string => `Level ${id} is locked. Clear “${chapter}” first.`,
  lockedLevel: (id: number, first: number): string => `Level ${id} is locked. Win level ${first} first.`,
  stillUnderWay: (id: number): string => `Level ${id}’s fight was still under way. It comes first.`,
  map: 'Map',

  outcome: { win: 'Victory', loss: 'Defeat', draw: 'Draw' },
  purse: (balance: number, isPast: boolean): string =>
    `${grouped(balance)} ${isPast ? 'after this fight' : 'in the purse'}`,
  leftStanding: 'left standing',
  nextLevel: 'Next level',
  playAgain: 'Play again',
  report: 'Report',
  replay: 'Replay',
  runOver: 'The purse is empty',
  runOverNote: (start: number): string =>
    `The chapter starts afresh with ${grouped(start)} bagua. Your stars stay.`,
  purseShrinks: 'Each loss leaves less for your next army.',
  purseUnspent: (cost: number): string => `This army cost only ${grouped(cost)}. Bring more.`,
  purseLow: (full: number): string =>
    `Your purse may be too light. Start the chapter again to bring ${grouped(full)} here.`,
  startAgain: 'Start again',
  chapterCleared: 'Chapter cleared!',
  campaignCleared: 'The five are at peace',
  joins: (name: string): string => `The ${name} joins you!`,
  joinsForGood: (name: string): string =>
    `The ${name} is yours for good: a specialist, with a trick of its own.`,
  bows: (name: string): string => `${name} bows to you`,
  allBow: 'All five bow to you',
  finale: (stars: number, all: number): string =>
    `Winter melts into spring, and the year turns again. You carry home ${stars} of the ${all} stars.`,
  opened: (chapter: string, freeBattle: boolean): string =>
    freeBattle ? `“${chapter}” and free battle are open.` : `The road to “${chapter}” is open.`,
  runAfresh: (start: number): string =>
    `If you replay levels 1 and 2, they start afresh with ${grouped(start)} bagua.`,
  freeBattle: 'Free battle',
  nextChapter: 'Next chapter',
  share: { watch: 'Share fight', beat: 'Share army' },
  invite: { watch: 'Watch this fight in Element War.', beat: 'Can you beat my line-up in Element War?' },

  coach: {
    name: 'The coach',
    ask: 'A hint',
    tryMyself: 'Let me try',
    oneStar: 'I can draw up your army for you, but a win with it earns only one star.',
    lineUp: 'Show me a line-up',
    stop: 'Stop',
    searching: 'Hmm. Let me think…',
    tooLittle: (bagua: number, perWin: number): string =>
      `${grouped(bagua)} bagua is too little for any win I know here. Start the chapter again: each win adds ${grouped(perWin)} to your purse, and your stars stay.`,
    failed: 'I lost my thread. Ask me again.',
    earnedOne: 'The coach’s line-up earns one star. Find your own for more.',
    advice: (changes: string[]): string => `This wins: ${changes.join(', ')}.`,
    many: (count: number): string => `${count} changes, marked in gold`,
    moved: (name: string): string => `move ${name}`,
    added: (name: string): string => `add ${name}`,
    removed: (name: string): string => `drop ${name}`,
    swapped: (name: string, other: string): string => `swap ${name} for ${other}`,
  },
};
