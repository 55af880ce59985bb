import type en from '../en/merge-play';

export default {
  score: '得分',
  steps: '步数',
  hand: (name) => `手中：${name}`,
  waiting: (name) => `下一个：${name}`,
  board: '棋盘',
  cell: (place, holds, makes) => `${place}：${holds}${makes ? `，可合成${makes}` : ''}`,
  nextStar: '下一颗星',
  toBeat: '目标分数',
  menu: '菜单',
  restart: '重来',
  undo: '悔棋',
  hint: '提示',
  shop: '商店',
  result: '查看结果',
  stakes: { own: '首次挑战，这局算数', laterTry: '成绩已记下，这局随便玩', shared: '分享的棋局不给金币' },
  notLoaded: '有些内容没加载出来，点此重新载入。',
} satisfies typeof en;
