import type en from '../en/merge-review';
import { grouped } from '../numbers';

export default {
  brush: { shared: '战书' },
  title: '复盘',
  step: (step, all) => `第 ${grouped(step)} / ${grouped(all)} 步`,
  freeMove: { plate: '换盘子', buy: '买棋子' },
  steps: (count) => `${grouped(count)} 步`,
  chart: (score, steps) => `得分走势：${grouped(steps)} 步共得 ${grouped(score)} 分`,
  thinking: '老先生正在看你的棋……',
  failed: '老先生看到一半，走神了。',
  flawless: '下得漂亮！老先生捋捋胡子，挑不出什么毛病。',
  choose: '选一步，看看老先生会怎么下。',
  lesson: (step) => `第 ${grouped(step)} 步`,
  yours: '你下的',
  gain: (points) => `下在这里，约多得 ${grouped(points)} 分`,
  fromPlate: '先和盘子交换。',
  boast: (score, bought) =>
    `我在求合体拿了 ${grouped(score)} 分${bought ? `（在商店买了 ${bought} 个棋子）` : ''}。同一盘棋，你能超过我吗？`,
  bought: (count) => `对方在商店买了 ${count} 个棋子，你应战时没有商店。`,
  tooLong: (moves) => `这局太长，一封战书写不下，最多只能记 ${grouped(moves)} 手。`,
  toBeat: '对方的成绩',
  tryBoard: '同盘应战',
  watch: '观战',
} satisfies typeof en;
