import type en from '../en/home';
import { grouped } from '../numbers';

export default {
  brush: { mark: '合战', seal: '玩' },
  underMark: '一合一战',
  merge: '三个凑一起，小草变天宫',
  battle: '排兵布阵，看五行相生相克',
  best: (score) => `最高 ${grouped(score)}`,
  pieces: '已合成',
  stars: '星星',
} satisfies typeof en;
