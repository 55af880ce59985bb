export default {
  score: 'Score',
  steps: 'Steps',
  hand: (name: string): string => `In hand: ${name}`,
  waiting: (name: string): string => `Next: ${name}`,
  board: 'Board',
  cell: (place: string, holds: string, makes?: string): string =>
    `${place}: ${holds}${makes ? `, makes ${makes}` : ''}`,
  nextStar: 'Next star',
  toBeat: 'Score to beat',
  menu: 'Menu',
  restart: 'Restart',
  undo: 'Undo',
  hint: 'Hint',
  shop: 'Shop',
  result: 'See the result',
  stakes: {
    own: 'First try: this one counts',
    laterTry: 'Just for fun: the first try counted',
    shared: 'A shared board pays no coins',
  },
  notLoaded: 'Part of the game did not load. Tap to reload.',
};
