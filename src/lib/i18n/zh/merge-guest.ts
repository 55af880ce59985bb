import type en from '../en/merge-guest';

export default {
  badMode: (name, modes) => `没有“${name}”这种模式。可选的有 ${modes.join('、')}。`,
  badPosition: (cause) => `这个局面打不开：${cause}。`,
  fault: {
    tooLong: (found, _row, limit) => `共有 ${found} 个字符，最多只能有 ${limit} 个`,
    parts: (found) => `应有棋盘、手中棋子、步数 3 段，这里是 ${found} 段`,
    rows: (found) => `棋盘应有 6 行，这里是 ${found} 行`,
    rowLength: (found, row) => `第 ${row} 行应有 6 格，这里是 ${found} 格`,
    symbol: (found, row) => `第 ${row} 行的“${found}”不是棋子`,
    handOnly: (found, row) => `第 ${row} 行的“${found}”只能在手中或盘子里`,
    hand: (found) => `手中应是一个棋子，而不是“${found}”`,
    steps: (found) => `步数应是 0 到 999999 或“-”，而不是“${found}”`,
  },
  spoils: (day) => `这是 ${day} 的每日一局。等你自己那天的首次挑战结束，才能打开这个链接。`,
  playDaily: '去玩每日一局',
  playClassic: '玩一局经典',
} satisfies typeof en;
