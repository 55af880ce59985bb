import type en from '../en/home';
import { grouped } from '../numbers';

export default {
  brush: { mark: '合战', seal: '玩' },
  underMark: '一合一战',
  games: '游戏',
  village: '我的村子',
  play: '开始',
  resume: '继续',
  merge: '三个凑一起',
  battle: '五行斗阵',
  expedition: '先合后战',
  firstGame: '三个凑一起，小草变天宫',
  best: (score) => `最高 ${grouped(score)}`,
  stars: (count, of) => `星星 ${count}/${of}`,
  hexagrams: (count) => `已得 ${count} 卦`,
  points: (score) => `已得 ${grouped(score)} 分`,
  level: (level) => `第 ${level} 关`,
  day: (day) => `第 ${day} 天`,
  dailyBoard: '每日一局',
  dailyRun: '每日远征',
  daily: { unplayed: '等你来', underWay: '进行中', over: '已完成' },
  finishFirst: (day) => `${day}的还没下完`,
  streak: (days) => `连续 ${days} 天`,
} satisfies typeof en;
