import { counted } from '../numbers';

export default {
  brush: {
    book: 'Book of Changes',
    guide: 'How to play',
    schools: 'Schools',
    shared: 'A friend’s road',
    won: 'Won',
    lost: 'Lost',
  },
  tagline: 'Merge your army, then watch it fight.',
  camp: (units: string[]): string => `The camp: ${units.join(', ')}`,
  streak: (days: number): string => `Daily streak: ${days}`,
  /** How far a run got. */
  reached: (day: number, won: boolean): string => (won ? 'Won' : `Day ${day}`),
  start: {
    setOut: 'Set out',
    resume: 'Continue',
    ways: 'More of the Expedition',
    daily: 'Daily',
    today: 'New today',
    book: 'Charms',
    guide: 'How to play',
    friend: 'Friend’s road',
  },
  schools: {
    change: 'Schools and trials',
    school: 'Who marches?',
    trial: 'By which trial?',
    locked: (before: string): string => `Win ${before} to open it.`,
    noSchool: (id: string): string => `There is no school “${id}”.`,
    adds: 'Each trial keeps the hardships of those before it.',
    abandon: 'Leave the run in hand?',
    abandonMeans: (day: number): string => `It has reached day ${day}. A run that is left pays no coins.`,
  },
  records: {
    title: 'Records',
    none: 'Nothing is written here yet. Finish a run!',
    columns: ['School', 'Runs', 'Wins', 'Best'],
    daily: 'Daily expeditions',
    last: { own: 'Your last run', daily: 'Your last daily run', friend: 'Your last try at a friend’s road' },
  },
  book: {
    found: (count: number, all: number): string => `${count} of ${all} charms have fired for you.`,
    unfired: 'Not yet fired',
    number: (place: number): string => `No. ${place}`,
  },
  end: {
    won: 'The road is won!',
    lost: (day: number): string => `The last lantern went out on day ${day}`,
    best: (times: number): string => `Best charm, ×${times}`,
    paid: (coins: number): string => `+${counted(coins, 'coin')}`,
    unpaid: (day: number): string => `Reach day ${day} to bring coins home.`,
    opened: (trial: string): string => `New trial: ${trial}`,
    firsts: (count: number): string => `${counted(count, 'charm')} new to your book`,
    practice: 'Only the day’s first try counts',
    against: ['Your friend went farther', 'Level with your friend', 'You went farther than your friend!'],
    again: 'Play again',
    nextTrial: 'Next trial',
    practise: 'Practise',
    share: 'Share the whole run',
    days: 'days',
    boast: (day: number, won: boolean): string =>
      `${won ? 'I won the Expedition' : `My Expedition reached day ${day}`}. Watch it, or try the same road!`,
  },
  shared: {
    checking: 'Retracing the road…',
    outcome: (day: number, over: string | null): string =>
      over === 'won' ? 'This run won the whole road.' : `This run reached day ${day}.`,
    fights: 'Fights',
    watch: 'Watch this fight',
    play: 'Play the same road',
    resume: (day: number): string => `Your own try: day ${day}`,
    same: 'The same draws, foes and stalls. It pays no coins.',
    next: 'Next day',
    back: 'The road',
    locked: 'This is today’s daily expedition. Finish your own first, then come back to watch.',
    playDaily: 'Play today’s',
  },
  guide: {
    road: {
      title: 'The road',
      line: (days: number, lanterns: number): string =>
        `${days} days, and each is build, fight, market. A lost fight puts out one of your ${lanterns} lanterns. Win the last day to win the road.`,
      foes: (easier: number, harder: number, loss: number): string =>
        `Choose between two foes: the easier pays ${easier} bagua, the harder ${harder}, and a loss ${loss}.`,
      guardians: (days: number[], notice: number): string =>
        `Guardians bar days ${days.join(', ')}. Each is named ${notice} days ahead, and overcomes your strongest element.`,
    },
    camp: {
      title: 'The camp',
      names: { steps: 'Place', merge: 'Merge', feed: 'Feed', overcome: 'Overcome' },
      steps: (first: number, then: number): string =>
        `A step places your hand or moves a unit. You have ${first} on the first day, then ${then}. The plate keeps one piece for later.`,
      merge: (bagua: number): string =>
        `Three alike that share edges merge where you play. Each one more pays ${bagua} bagua.`,
      feed: (hit: number, health: number): string =>
        `Wood feeds Fire, and so on round the ring. A fed neighbour hits ${hit}% harder, and each of the five pairs gives the whole camp ${health}% more health.`,
      overcome: (more: number): string =>
        `Each element overcomes another, and hits it ${more}% harder. The top row meets the foe first, so put the sturdy there.`,
    },
    ranks: { title: 'Ranks', line: 'Health and attack grow with each merge.' },
    charms: {
      title: 'Charms',
      line: (slots: number): string =>
        `Two trigrams make a charm, which works for every unit in your camp. You have ${slots} slots. The rarer its moment, the stronger it is.`,
    },
    market: {
      title: 'The market',
      trigram: 'Half of a charm.',
      keys: 'Keys: 1 to 4 pick a stall, H gives a hint, and Esc puts a ware back.',
    },
  },
};
