export default {
  badMode: (name: string, modes: readonly string[]): string =>
    `There is no mode called “${name}”. The modes are ${modes.join(', ')}.`,
  badPosition: (cause: string): string => `This position cannot be opened: ${cause}.`,
  fault: {
    tooLong: (found: string, _row: number, limit: number): string =>
      `it has ${found} characters, and the limit is ${limit}`,
    parts: (found: string): string => `it needs 3 parts (board, hand and steps), and has ${found}`,
    rows: (found: string): string => `the board needs 6 rows, and has ${found}`,
    rowLength: (found: string, row: number): string => `row ${row} needs 6 cells, and has ${found}`,
    symbol: (found: string, row: number): string => `“${found}” in row ${row} is not a piece`,
    handOnly: (found: string, row: number): string =>
      `“${found}” in row ${row} can only be in hand or on the plate`,
    hand: (found: string): string => `the hand needs one piece, not “${found}”`,
    steps: (found: string): string => `the steps must be 0 to 999999, or “-”, not “${found}”`,
  },
  spoils: (day: string): string =>
    `This is the daily board of ${day}. The link opens once your own first try of that day is over.`,
  playDaily: 'Play the daily board',
  playClassic: 'Play a classic game',
};
