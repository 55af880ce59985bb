export default {
  score: 'Score',
  steps: 'Steps left',
  hand: (name: string): string => `In hand: ${name}`,
  waiting: (name: string): string => `Next: ${name}`,
  board: 'Board',
  cell: (place: string, holds: string, makes?: string): string =>
    `${place}: ${holds}${makes ? `, makes ${makes}` : ''}`,
  restart: 'Restart',
  notLoaded: 'Part of the game did not load. Tap to reload.',
};
