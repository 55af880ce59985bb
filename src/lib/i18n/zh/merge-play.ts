import type en from '../en/merge-play';

export default {
  score: '得分',
  steps: '剩余步数',
  hand: (name) => `手中：${name}`,
  waiting: (name) => `下一个：${name}`,
  board: '棋盘',
  cell: (place, holds, makes) => `${place}：${holds}${makes ? `，可合成${makes}` : ''}`,
  restart: '重来',
  notLoaded: '有些内容没加载出来，点此重新载入。',
} satisfies typeof en;
