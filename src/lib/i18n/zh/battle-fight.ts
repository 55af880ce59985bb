import type en from '../en/battle-fight';

export default {
  pause: '暂停',
  paused: '已暂停',
  resume: '继续',
  skip: '跳过',
  skipToResult: '直接看结果',
  leave: '离开',
  speed: '速度',
  numbers: '伤害数字',
  closeReplay: '关闭回放',
  seconds: (seconds) => `${seconds} 秒`,
  begun: '战鼓已响，且看胜负。',
  over: (time) => `鸣金收兵，用时 ${time}。`,
  remarks: {
    overcome: (from, to, factor) => `${from}克${to}！伤害 ×${factor}`,
    feed: (from, to, factor) => `${from}生${to}！攻击 ×${factor}，还能回血`,
  },
  lessons: {
    overcome: (from, to, factor) => `红印是“克”：${from}克${to}，伤害 ×${factor}`,
    feed: (from, to, factor) => `绿线是“生”：${from}生${to}，回血且攻击 ×${factor}`,
  },
  power: ({ name, power }) => `留神光圈，${name}要施展“${power}”了！`,
  rage: '狂暴！不再回血，出手越来越重。',
  standing: (name, alive, percent) => `${name}还剩 ${alive} 个，生命 ${percent}%。`,
  failure: {
    title: '战斗中断了',
    cause: '浏览器没能让战斗继续运行。进度都还在，重试就会接着打。',
  },
  report: {
    health: (most) => `全军生命（最高 ${most}）`,
    course: (name, from, to) => `${name}的生命从 ${from} 变为 ${to}。`,
    dealt: '输出',
    taken: '承伤',
  },
} satisfies typeof en;
