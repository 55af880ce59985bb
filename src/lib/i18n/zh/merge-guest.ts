import type en from '../en/merge-guest';

export default {
  brush: { notYet: '还没到日子', yourTurn: '你先来一局' },
  badMode: (name, modes) => `没有“${name}”这种模式。可选的有 ${modes.join('、')}。`,
  badPosition: (cause) => `这个局面打不开：${cause}。`,
  fault: {
    tooLong: ({ found, limit }) => `共有 ${found} 个字符，最多只能有 ${limit} 个`,
    parts: ({ found }) => `应有棋盘、手中棋子、步数 3 段，这里是 ${found} 段`,
    rows: ({ found, rows }) => `棋盘应有 ${rows} 行，这里是 ${found} 行`,
    rowLength: ({ found, row, columns }) => `第 ${row} 行应有 ${columns} 格，这里是 ${found} 格`,
    symbol: ({ found, row }) => `第 ${row} 行的“${found}”不是棋子`,
    handOnly: ({ found, row }) => `第 ${row} 行的“${found}”只能在手中或盘子里`,
    hole: ({ found, row }) => `第 ${row} 行的“${found}”和棋盘对不上，缺口处才写“~”`,
    hand: ({ found }) => `手中应是一个棋子，而不是“${found}”`,
    steps: ({ found }) => `步数应是 0 到 999999 或“-”，而不是“${found}”`,
  },
  opensAfterTry: (day) => `这是${day}的每日一局。先下完你自己的首次挑战，再回来应战，链接已经替你收好了。`,
  opensLater: (day) =>
    `这是${day}的每日一局，你这里还没到那一天。到时先下完自己的首次挑战，就能打开。链接已经替你收好了。`,
  playDaily: '去玩每日一局',
  playClassic: '玩一局经典',
} satisfies typeof en;
