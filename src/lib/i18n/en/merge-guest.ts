/** `found` is the count or the text at fault. `rows` and `columns` are the board's. */
interface Fault {
  found: string;
  row: number;
  rows: number;
  columns: number;
  limit: number;
}

export default {
  brush: { notYet: 'Not open yet', yourTurn: 'Your try comes first' },
  badMode: (name: string, modes: readonly string[]): string =>
    `There is no mode called “${name}”. The modes are ${modes.join(', ')}.`,
  badPosition: (cause: string): string => `This position cannot be opened: ${cause}.`,
  fault: {
    tooLong: ({ found, limit }: Fault): string => `it has ${found} characters, and the limit is ${limit}`,
    parts: ({ found }: Fault): string => `it needs 3 parts (board, hand and steps), and has ${found}`,
    rows: ({ found, rows }: Fault): string => `the board needs ${rows} rows, and has ${found}`,
    rowLength: ({ found, row, columns }: Fault): string =>
      `row ${row} needs ${columns} cells, and has ${found}`,
    symbol: ({ found, row }: Fault): string => `“${found}” in row ${row} is not a piece`,
    handOnly: ({ found, row }: Fault): string =>
      `“${found}” in row ${row} can only be in hand or on the plate`,
    hole: ({ found, row }: Fault): string =>
      `“${found}” in row ${row} does not fit the board, where “~” marks each hole`,
    hand: ({ found }: Fault): string => `the hand needs one piece, not “${found}”`,
    steps: ({ found }: Fault): string => `the steps must be 0 to 999999, or “-”, not “${found}”`,
  },
  opensAfterTry: (day: string): string =>
    `This is the daily board of ${day}. The link opens once your own first try of that day is over, and you will be led back to it.`,
  opensLater: (day: string): string =>
    `This is the daily board of ${day}, a day that has not begun where you are. The link opens on that day, after your own first try. It is kept for you until then.`,
  playDaily: 'Play the daily board',
  playClassic: 'Play a classic game',
};
